#include "check/check.h"

#include "check/duel.h"
#include "check/isolate.h"
#include "plugin/guard.h"
#include "plugin/imports.h"
#include "plugin/lineup.h"
#include "plugin/statics.h"

#include <dlfcn.h>

enum {
    READING_SECONDS = 2,
    PLAYING_SECONDS = 60,
};

typedef struct job {
    check_subject *subject;
    check_stage *stage;
    check_topic topic;
} job;

static bool open_entry(check_subject *subject, failure *why) {
    file_path copy;
    if (!library_find_copy(&copy, subject->folder, &subject->hash, why)) {
        return false;
    }
    /* Lazily, so that an import that nothing supplies does not hide the tables. */
    subject->handle = dlopen(copy.text, RTLD_LAZY | RTLD_LOCAL);
    if (!subject->handle) {
        return FAIL(why, "it cannot be loaded: %s", dlerror());
    }
    subject->entry = dlsym(subject->handle, "arena_plugin_entry");
    return subject->entry || FAIL(why, "it exports no arena_plugin_entry; end its source with "
                                       "ARENA_EXPORT_FIGHTER or ARENA_EXPORT_BRAIN");
}

static void try_unloading(check_subject *subject) {
    dlclose(subject->handle);
    report_done(subject->report, CHECK_LOADING);
}

static void read_in_child(void *context) {
    const job *given = context;
    failure why;
    if (open_entry(given->subject, &why)) {
        given->stage(given->subject);
    } else {
        report_mistake(given->subject->report, given->topic, "%s", why.text);
    }
}

static void run_stage(void *context) {
    const job *given = context;
    given->stage(given->subject);
}

static void play_in_child(void *context) {
    const job *given = context;
    check_subject *subject = given->subject;
    failure why;
    guard_fault fault;
    subject->library = library_load(subject->folder, &subject->hash, &why);
    if (!subject->library) {
        report_mistake(subject->report, given->topic, "%s", why.text);
        return;
    }
    subject->library->brain.memory_bytes += CHECK_SPARE_BYTES;
    if (!guard_run(run_stage, context, &fault)) {
        duel_report_fault(subject, &fault);
    }
}

static bool read_with(check_subject *subject, check_stage *stage, check_topic topic) {
    failure why;
    bool returned = isolate_run(read_in_child, &(job){subject, stage, topic}, READING_SECONDS, &why);
    if (!returned) {
        report_mistake(subject->report, topic,
                       topic == CHECK_LOADING ? "it %s as it was loaded or unloaded; a plugin needs no "
                                                "constructor or destructor"
                                              : "the process that read it %s",
                       why.text);
    }
    return report_passed(subject->report, topic);
}

/* True when play can go on to the next stage. */
static bool play_with(check_subject *subject, check_stage *stage, check_topic topic) {
    failure why;
    if (!isolate_run(play_in_child, &(job){subject, stage, topic}, PLAYING_SECONDS, &why)) {
        report_mistake(subject->report, CHECK_CRASHES, "while its %s check ran, it %s",
                       check_topic_name(topic), why.text);
    }
    return subject->report->results[CHECK_CRASHES].mistakes == 0;
}

static void play(check_subject *subject) {
    const check_report *report = subject->report;
    /* Speed comes first, since a slow hook would make the others take minutes. */
    if (!play_with(subject, check_speed, CHECK_SPEED) || !report_passed(report, CHECK_SPEED) ||
        !play_with(subject, check_crashes, CHECK_CRASHES) ||
        !play_with(subject, check_rewind, CHECK_REWIND) || !report_passed(report, CHECK_REWIND) ||
        !play_with(subject, check_seats, CHECK_SEATS)) {
        return;
    }
    if (report->kind == ARENA_FIGHTER_PLUGIN && play_with(subject, check_combos, CHECK_COMBOS) &&
        report_passed(report, CHECK_MODULE)) {
        play_with(subject, check_module_in_play, CHECK_MODULE);
    }
}

static void note_static(void *context, const char *mistake) {
    report_mistake(context, CHECK_STATICS, "%s", mistake);
}

static void read_symbols(void *context) {
    const check_subject *subject = context;
    check_report *report = subject->report;
    failure why;
    if (!imports_check(&subject->file, &why)) {
        report_mistake(report, CHECK_IMPORTS, "%s", why.text);
    }
    report_done(report, CHECK_IMPORTS);
    statics_find(&subject->file, note_static, report);
    report_done(report, CHECK_STATICS);
}

static void inspect(check_subject *subject) {
    check_report *report = subject->report;
    failure why;
    if (!isolate_run(read_symbols, subject, READING_SECONDS, &why)) {
        report_mistake(report, CHECK_LOADING, "the process that read its symbols %s", why.text);
        return;
    }
    if (!read_with(subject, try_unloading, CHECK_LOADING) || !read_with(subject, check_abi, CHECK_ABI)) {
        return;
    }
    bool can_play = read_with(subject, check_tables, CHECK_TABLES) && report_passed(report, CHECK_IMPORTS);
    if (report->kind == ARENA_FIGHTER_PLUGIN) {
        can_play &= read_with(subject, check_module, CHECK_MODULE);
    }
    if (can_play) {
        play(subject);
    }
}

static bool prepare(check_subject *subject, failure *why) {
    const lineup_request request = {
        .rounds = SIM_MAX_ROUNDS, .round_seconds = SIM_MAX_ROUND_SECONDS, .seat_count = 2};
    lineup any;
    file_path engine;
    if (!lineup_from_request(&any, subject->partners, &request, why)) {
        return false;
    }
    subject->descriptor = any.setup.descriptor;
    lineup_release(&any);
    return file_find_bundled(&engine, BUNDLED_ENGINE, why) &&
           file_read(engine.text, LIBRARY_MAX_BYTES, &subject->engine, why);
}

bool check_file(const char *path, const char *folder, const plugin_registry *partners, check_report *report,
                failure *why) {
    check_subject subject = {.report = report, .folder = folder, .partners = partners};
    failure unread;
    bool able = prepare(&subject, why);
    if (able && !library_read(path, &subject.file, &unread)) {
        report_mistake(report, CHECK_LOADING, "%s", unread.text);
    } else if (able) {
        able = library_keep_copy(&subject.file, folder, &subject.hash, why);
        if (able) {
            inspect(&subject);
        }
    }
    report_mend(report);
    buffer_free(&subject.file);
    buffer_free(&subject.engine);
    return able;
}
