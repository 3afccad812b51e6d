/* The stages that read a plugin's header and its tables. */
#include "base/memory.h"
#include "base/text.h"
#include "check/pointers.h"
#include "plugin/brain_tables.h"
#include "sim/text.h"

#include <stdlib.h>

void check_abi(check_subject *subject) {
    check_report *report = subject->report;
    const arena_plugin *entry = subject->entry;
    failure why;
    if (sim_entry_check(entry, why.text, sizeof why.text)) {
        report->kind = entry->kind;
        failure_set(&report->results[CHECK_ABI].summary, "%d.%d", entry->abi_major, entry->abi_minor);
    } else {
        report_mistake(report, CHECK_ABI, "%s", why.text);
    }
    report_done(report, CHECK_ABI);
}

static void note_mistake(void *context, const char *mistake) {
    report_mistake(context, CHECK_TABLES, "%s", mistake);
}

static void check_fighter(const arena_plugin *entry, check_report *report) {
    sim_kit *kit = memory_new(sizeof *kit);
    if (sim_kit_link(kit, entry, note_mistake, report)) {
        failure_set(&report->results[CHECK_TABLES].summary, "%d move%s", kit->move_count,
                    kit->move_count == 1 ? "" : "s");
    }
    TEXT_COPY(report->id, sim_text_is_id(kit->table.id) ? kit->table.id : "");
    free(kit);
}

static void check_brain(const arena_plugin *entry, check_report *report) {
    arena_brain brain;
    if (brain_tables_read(&brain, entry, note_mistake, report)) {
        TEXT_COPY(report->id, brain_tables_profile(&brain, 0).id);
        failure_set(&report->results[CHECK_TABLES].summary, "%u profile%s", brain.profiles.count,
                    brain.profiles.count == 1 ? "" : "s");
    }
}

void check_tables(check_subject *subject) {
    check_report *report = subject->report;
    if (!pointers_check(subject, note_mistake, report)) {
        report_warning(report, CHECK_TABLES, "the other fields are checked once these are mended");
    } else if (subject->entry->kind == ARENA_FIGHTER_PLUGIN) {
        check_fighter(subject->entry, report);
    } else {
        check_brain(subject->entry, report);
    }
    report_done(report, CHECK_TABLES);
}
