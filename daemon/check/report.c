#include "check/report.h"

#include "sim/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

check_report *report_new(failure *why) {
    void *shared =
        mmap(NULL, sizeof(check_report), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        failure_set(why, "cannot get memory for the report: %s", strerror(errno));
        return NULL;
    }
    return shared;
}

void report_free(check_report *report) {
    if (report) {
        munmap(report, sizeof *report);
    }
}

static void add(check_report *report, check_topic topic, bool is_mistake, const char *format,
                va_list arguments) {
    report->results[topic].mistakes += is_mistake;
    if (report->finding_count < REPORT_MAX_FINDINGS) {
        check_finding *finding = &report->findings[report->finding_count++];
        finding->topic = topic;
        finding->is_mistake = is_mistake;
        vsnprintf(finding->line.text, sizeof finding->line.text, format, arguments);
    }
}

void report_mistake(check_report *report, check_topic topic, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(report, topic, true, format, arguments);
    va_end(arguments);
}

void report_warning(check_report *report, check_topic topic, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(report, topic, false, format, arguments);
    va_end(arguments);
}

void report_done(check_report *report, check_topic topic) {
    report->results[topic].was_run = true;
}

bool report_passed(const check_report *report, check_topic topic) {
    return report->results[topic].was_run && report->results[topic].mistakes == 0;
}

uint32_t report_mistake_count(const check_report *report) {
    uint32_t count = 0;
    for (int topic = 0; topic < CHECK_TOPIC_COUNT; topic++) {
        count += report->results[topic].mistakes;
    }
    return count;
}

static void mend_text(char *text, size_t bytes, bool has_lines) {
    text[bytes - 1] = 0;
    while (*text) {
        size_t length = sim_text_character(text);
        if (length == 0 && !(has_lines && *text == '\n')) {
            *text = '?';
        }
        text += length ? length : 1;
    }
}

void report_mend(check_report *report) {
    mend_text(report->id, sizeof report->id, false);
    if (report->finding_count > REPORT_MAX_FINDINGS) {
        report->finding_count = REPORT_MAX_FINDINGS;
    }
    for (uint32_t i = 0; i < report->finding_count; i++) {
        report->findings[i].topic %= CHECK_TOPIC_COUNT;
        mend_text(report->findings[i].line.text, sizeof(failure), false);
    }
    for (int topic = 0; topic < CHECK_TOPIC_COUNT; topic++) {
        check_result *result = &report->results[topic];
        mend_text(result->summary.text, sizeof(failure), false);
        mend_text(result->flags, sizeof result->flags, false);
        mend_text(result->script, sizeof result->script, true);
    }
}

const char *check_topic_name(check_topic topic) {
    static const char *const names[CHECK_TOPIC_COUNT] = {"loading", "imports", "statics", "abi",
                                                         "tables",  "module",  "speed",   "crashes",
                                                         "rewind",  "seats",   "combos"};
    return names[topic];
}
