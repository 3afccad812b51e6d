/* The stages of a check. Each runs in a fresh child, under the call guard, with the file loaded anew. */
#pragma once

#include "check/report.h"
#include "plugin/library.h"

enum {
    /* A brain gets this much more memory than it asks for, so that writing past the end harms nothing. */
    CHECK_SPARE_BYTES = ARENA_MAX_BRAIN_MEMORY_BYTES
};

typedef struct duel duel;

typedef struct check_subject {
    check_report *report;
    const char *folder;
    digest hash; /* names the copy in that folder */
    buffer file;
    buffer engine;
    const plugin_registry *partners;
    sim_descriptor descriptor; /* of a long duel on the default stage */

    /* In a child. */
    void *handle;
    const arena_plugin *entry;
    plugin_library *library; /* only in the stages that play */
    const duel *playing;     /* whose inputs are saved if the plugin faults */
} check_subject;

typedef void check_stage(check_subject *subject);

/* These have the entry. */
check_stage check_abi, check_tables, check_module;

/* These play. */
check_stage check_speed, check_crashes, check_rewind, check_seats, check_combos, check_module_in_play;
