#include "node/worker/fault_report.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "node/shared/data_folder.h"
#include "plugin/library.h"
#include "replay/script.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define INPUTS_NAME "inputs.txt"
#define REPLAY_NAME "match.replay"
#define COMMAND_NAME "reproduce"

enum {
    OWNER_ONLY = 0700
};

typedef struct report {
    uv_work_t job;
    failure fault;
    char match_id[REPLAY_ID_BYTES];
    int64_t started_at_ms;
    lineup plugins;
    buffer inputs;
    buffer replay_file; /* for its stage and level, whose files may change */
    buffer command;
    file_path data_dir;
    file_path folder;
    bool saved;
    failure why;
} report;

static void write_inputs(report *self, const replay *record, const match_fault *fault) {
    buffer_printf(&self->inputs, "# %s\n", self->fault.text);
    replay_cursor cursor = {.record = record};
    for (replay_change change; replay_next_change(&cursor, &change);) {
        if (change.seat < record->descriptor->seat_count && !self->plugins.brains[change.seat]) {
            script_write_line(&self->inputs, &change);
        }
    }
    for (int32_t seat = 0; seat < record->descriptor->seat_count; seat++) {
        if (!self->plugins.brains[seat] && fault->inputs[seat] != cursor.held[seat]) {
            script_write_line(&self->inputs, &(replay_change){record->ticks, seat, fault->inputs[seat]});
        }
    }
}

/* Ids hold only letters, digits, - and _, so they need no quotes. */
static void write_command(report *self, const replay *record) {
    const sim_descriptor *descriptor = record->descriptor;
    buffer *text = &self->command;
    buffer_printf(text, "#!/bin/sh\n# Plays the match up to its fault. For a debugger: ./" COMMAND_NAME
                        " gdb --args\ncd \"$(dirname \"$0\")\" || exit\n"
                        "exec \"$@\" \"${ARENA:-arena}\" sim --plugin-dir . --inputs " INPUTS_NAME " \\\n ");
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        const plugin *brain = self->plugins.brains[seat];
        buffer_printf(text, " --seat %s%s%s", descriptor->cast[descriptor->seats[seat].cast].id,
                      brain ? ":" : "", brain ? brain->id : "");
    }
    buffer_printf(text,
                  " \\\n  --stage-from " REPLAY_NAME " --seed %u --rounds %d --round-seconds %d --ticks %d\n",
                  descriptor->seed, descriptor->rounds, descriptor->round_seconds, record->ticks + 1);
}

static bool put(report *self, const char *name, const buffer *contents) {
    file_path path;
    return file_join(&path, self->folder.text, name, &self->why) &&
           file_write(path.text, contents->data, contents->size, &self->why) &&
           chmod(path.text, OWNER_ONLY) == 0;
}

static bool put_plugin(report *self, const plugin *used) {
    if (!used) {
        return true;
    }
    char source[32];
    char name[PLUGIN_VERSION_LENGTH + sizeof ".so"];
    snprintf(source, sizeof source, "/proc/self/fd/%d", used->library->descriptor);
    snprintf(name, sizeof name, "%s.so", used->version);
    buffer file = {0};
    bool copied = file_read(source, LIBRARY_MAX_BYTES, &file, &self->why) && put(self, name, &file);
    buffer_free(&file);
    return copied;
}

static int is_report(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Their names start with the time. */
static void drop_oldest(const char *all) {
    struct dirent **names = NULL;
    int count = scandir(all, &names, is_report, alphasort);
    for (int i = 0; i < count; i++) {
        file_path old;
        failure too_long;
        if (i < count - FAULT_REPORTS_KEPT && file_join(&old, all, names[i]->d_name, &too_long)) {
            file_remove_tree(old.text);
        }
        free(names[i]);
    }
    free(names);
}

static void write_folder(uv_work_t *job) {
    report *self = job->data;
    file_path all;
    char name[REPLAY_ID_BYTES + 24];
    snprintf(name, sizeof name, "%" PRId64 "-%s", self->started_at_ms, self->match_id);
    self->saved = file_join(&all, self->data_dir.text, DATA_FAULTS, &self->why) &&
                  file_join(&self->folder, all.text, name, &self->why) &&
                  (mkdir(self->folder.text, OWNER_ONLY) == 0 ||
                   FAIL(&self->why, "cannot make %s: %s", self->folder.text, strerror(errno))) &&
                  put(self, INPUTS_NAME, &self->inputs) && put(self, REPLAY_NAME, &self->replay_file) &&
                  put(self, COMMAND_NAME, &self->command);
    for (int i = 0; self->saved && i < SIM_MAX_CAST; i++) {
        self->saved = put_plugin(self, self->plugins.cast[i]) &&
                      (i >= SIM_MAX_FIGHTERS || put_plugin(self, self->plugins.brains[i])) &&
                      (i >= SIM_MAX_ENEMY_KINDS || put_plugin(self, self->plugins.enemy_brains[i]));
    }
    if (self->saved) {
        drop_oldest(all.text);
    }
}

static void on_written(uv_work_t *job, int status) {
    (void)status;
    report *self = job->data;
    if (self->saved) {
        log_match(LOG_LEVEL_ERROR, self->match_id,
                  "match %s is void: %s; to see it again, run %s/" COMMAND_NAME, self->match_id,
                  self->fault.text, self->folder.text);
    } else {
        log_match(LOG_LEVEL_ERROR, self->match_id, "match %s is void: %s; its inputs are not saved: %s",
                  self->match_id, self->fault.text, self->why.text);
    }
    lineup_release(&self->plugins);
    buffer_free(&self->inputs);
    buffer_free(&self->replay_file);
    buffer_free(&self->command);
    free(self);
}

void fault_report_save(uv_loop_t *loop, const char *data_dir, const match *ended) {
    const replay *record = match_replay(ended);
    const match_fault *fault = match_fault_of(ended);
    report *self = memory_new(sizeof *self);
    self->job.data = self;
    self->fault = fault->text;
    self->started_at_ms = record->started_at_ms;
    self->plugins = lineup_copy(fault->plugins);
    TEXT_COPY(self->match_id, record->match_id);
    TEXT_COPY(self->data_dir.text, data_dir);
    write_inputs(self, record, fault);
    replay_encode(record, &self->replay_file);
    write_command(self, record);
    uv_queue_work(loop, &self->job, write_folder, on_written);
}
