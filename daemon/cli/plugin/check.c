/* arena plugin check */
#include "check/check.h"
#include "base/file.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAFE_IN_A_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._+-"

typedef struct outcome {
    const char *path;
    check_report *report;
    file_path folder;                   /* of the plugin's copy, and of the scripts */
    buffer commands[CHECK_TOPIC_COUNT]; /* that show a mistake again */
} outcome;

static bool make_folder(file_path *folder, failure *why) {
    const char *temporary = getenv("TMPDIR");
    return file_join(folder, temporary && *temporary ? temporary : "/tmp", "arena-check-XXXXXX", why) &&
           (mkdtemp(folder->text) ||
            FAIL(why, "cannot make the folder %s: %s", folder->text, strerror(errno)));
}

static void append_path(buffer *command, const char *flag_name, const char *path) {
    const char *quote = path[strspn(path, SAFE_IN_A_SHELL)] ? "'" : "";
    buffer_printf(command, " %s %s", flag_name, quote);
    for (; *path; path++) {
        buffer_append(command, *path == '\'' ? "'\\''" : path, *path == '\'' ? strlen("'\\''") : 1);
    }
    buffer_printf(command, "%s", quote);
}

static bool save_script(outcome *self, check_topic topic, failure *why) {
    const check_result *result = &self->report->results[topic];
    char name[32];
    snprintf(name, sizeof name, "%s.txt", check_topic_name(topic));
    file_path path;
    if (!file_join(&path, self->folder.text, name, why) ||
        !file_write(path.text, result->script, strlen(result->script), why)) {
        return false;
    }
    buffer *command = &self->commands[topic];
    buffer_printf(command, "arena sim");
    append_path(command, "--plugin-dir", self->folder.text);
    append_path(command, "--inputs", path.text);
    buffer_printf(command, " %s", result->flags);
    return true;
}

/* The folder stays only when a script is in it. */
static bool run_check(outcome *self, const plugin_registry *partners, failure *why) {
    if (!make_folder(&self->folder, why)) {
        return false;
    }
    bool done = check_file(self->path, self->folder.text, partners, self->report, why);
    bool has_scripts = false;
    for (check_topic topic = 0; done && topic < CHECK_TOPIC_COUNT; topic++) {
        if (self->report->results[topic].flags[0]) {
            done = has_scripts = save_script(self, topic, why);
        }
    }
    if (!has_scripts) {
        file_remove_tree(self->folder.text);
    }
    return done;
}

static bool applies(const check_report *report, check_topic topic) {
    return report->kind != ARENA_BRAIN_PLUGIN || (topic != CHECK_MODULE && topic != CHECK_COMBOS);
}

static const char *status_of(const check_result *result) {
    return result->mistakes > 0 ? "failed" : result->was_run ? "ok" : "skipped";
}

static void print_topic(const outcome *self, check_topic topic) {
    const check_report *report = self->report;
    const check_result *result = &report->results[topic];
    const char *name = check_topic_name(topic);
    const char *status = result->mistakes > 0 ? "FAILED" : status_of(result);
    if (result->summary.text[0] && result->mistakes == 0) {
        printf("%-8s %-8s %s\n", status, name, result->summary.text);
    } else {
        printf("%-8s %s\n", status, name);
    }
    uint32_t shown = 0;
    for (const check_finding *each = report->findings; each < report->findings + report->finding_count;
         each++) {
        if (each->topic == topic) {
            printf("  %s: %s\n", each->is_mistake ? "mistake" : "warning", each->line.text);
            shown += each->is_mistake != 0;
        }
    }
    if (shown < result->mistakes) {
        printf("  and %u more\n", result->mistakes - shown);
    }
    if (self->commands[topic].size > 0) {
        printf("  to see it: %s\n", (const char *)self->commands[topic].data);
    }
    for (const char *line = result->script; topic == CHECK_COMBOS && *line;) {
        size_t length = strcspn(line, "\n");
        printf("    %.*s\n", (int)length, line);
        line += length + (line[length] != 0);
    }
}

static void print_text(const outcome *self) {
    bool has_skipped = false;
    for (check_topic topic = 0; topic < CHECK_TOPIC_COUNT; topic++) {
        const check_result *result = &self->report->results[topic];
        if (applies(self->report, topic)) {
            print_topic(self, topic);
            has_skipped |= !result->was_run && result->mistakes == 0;
        }
    }
    uint32_t mistakes = report_mistake_count(self->report);
    if (mistakes == 0) {
        printf("%s passed.\n", self->path);
    } else {
        printf("%s has %u mistake%s.%s\n", self->path, mistakes, mistakes == 1 ? "" : "s",
               has_skipped ? " The skipped checks run once the failed ones pass." : "");
    }
}

static json_t *findings_json(const check_report *report, check_topic topic, bool mistakes) {
    json_t *lines = json_array();
    for (const check_finding *each = report->findings; each < report->findings + report->finding_count;
         each++) {
        if (each->topic == topic && (each->is_mistake != 0) == mistakes) {
            json_array_append_new(lines, json_string(each->line.text));
        }
    }
    return lines;
}

static void print_json(const outcome *self) {
    const check_report *report = self->report;
    json_t *checks = json_object();
    for (check_topic topic = 0; topic < CHECK_TOPIC_COUNT; topic++) {
        const check_result *result = &report->results[topic];
        const char *command = (const char *)self->commands[topic].data;
        if (applies(report, topic)) {
            json_object_set_new(checks, check_topic_name(topic),
                                json_pack("{ss ss so so so* ss*}", "status", status_of(result), "summary",
                                          result->summary.text, "mistakes",
                                          findings_json(report, topic, true), "warnings",
                                          findings_json(report, topic, false), "command",
                                          json_string(command), "script", command ? result->script : NULL));
        }
    }
    command_print_json(json_pack("{sb ss? ss? so}", "passed", report_mistake_count(report) == 0, "kind",
                                 report->kind ? plugin_kind_name(report->kind) : NULL, "id",
                                 report->id[0] ? report->id : NULL, "checks", checks));
}

int command_plugin_check(int argc, char **argv) {
    outcome self = {0};
    bool as_json = false;
    const flag flags[] = {
        {"FILE", NULL, "the .so of a fighter or a brain", .text = &self.path},
        {"--json", NULL, "print the result as JSON", .on = &as_json},
        {0},
    };
    flags_parse(&(flag_table){"arena plugin check",
                              "Reads a plugin's file and plays it, to find its mistakes before players do.",
                              flags},
                argc, argv);
    failure why;
    plugin_registry *partners = catalog_open(&(flag_list){0}, &why);
    self.report = partners && catalog_add_stages(partners, &(flag_list){0}, &why) ? report_new(&why) : NULL;
    int status = EXIT_FAILURE;
    if (self.report && run_check(&self, partners, &why)) {
        (as_json ? print_json : print_text)(&self);
        status = report_mistake_count(self.report) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    } else {
        command_fail(&why);
    }
    for (check_topic topic = 0; topic < CHECK_TOPIC_COUNT; topic++) {
        buffer_free(&self.commands[topic]);
    }
    report_free(self.report);
    plugin_registry_free(partners);
    return status;
}
