/* What a check has found. It is plain data in memory that the check shares with its children, so whatever a
 * child has written survives its crash. */
#pragma once

#include "base/failure.h"
#include "sim/stage.h"

#include <stddef.h>
#include <stdint.h>

/* In the order in which they are shown. */
typedef enum check_topic {
    CHECK_LOADING,
    CHECK_IMPORTS,
    CHECK_STATICS,
    CHECK_ABI,
    CHECK_TABLES,
    CHECK_MODULE,
    CHECK_SPEED,
    CHECK_CRASHES,
    CHECK_REWIND,
    CHECK_SEATS,
    CHECK_COMBOS,
    CHECK_TOPIC_COUNT
} check_topic;

enum {
    REPORT_MAX_FINDINGS = 1000,
    REPORT_FLAGS_BYTES = 320,
    REPORT_SCRIPT_BYTES = 256 << 10,
};

typedef struct check_finding {
    uint32_t topic;
    uint32_t is_mistake; /* or else a warning, which fails nothing */
    failure line;
} check_finding;

typedef struct check_result {
    uint32_t was_run;
    uint32_t mistakes;              /* also those for which there was no room */
    failure summary;                /* what was tried; may be empty */
    char flags[REPORT_FLAGS_BYTES]; /* for `arena sim`, to show the mistake; or empty */
    char script[REPORT_SCRIPT_BYTES];
} check_result;

typedef struct check_report {
    uint32_t kind; /* arena_plugin_kind, or 0 while it is unknown */
    char id[SIM_ID_BYTES];
    uint32_t finding_count;
    check_finding findings[REPORT_MAX_FINDINGS];
    check_result results[CHECK_TOPIC_COUNT];
} check_report;

check_report *report_new(failure *why);
void report_free(check_report *report);

#define REPORT_FORMAT __attribute__((format(printf, 3, 4)))
void report_mistake(check_report *report, check_topic topic, const char *format, ...) REPORT_FORMAT;
void report_warning(check_report *report, check_topic topic, const char *format, ...) REPORT_FORMAT;

/* Marks the topic as run to its end. */
void report_done(check_report *report, check_topic topic);

bool report_passed(const check_report *report, check_topic topic);
uint32_t report_mistake_count(const check_report *report);

/* Makes it safe to use after a plugin has shared a process with it: in bounds, and printable UTF-8. */
void report_mend(check_report *report);

const char *check_topic_name(check_topic topic);
