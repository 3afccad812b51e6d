#include "store/matches.h"

#include "store/pages.h"

#include <assert.h>
#include <inttypes.h>

enum {
    PROGRESS_BYTES = 48
};

static store_command lease_arguments(const store *self) {
    store_command arguments = COMMAND(store_worker_id(self));
    command_add_number(&arguments, STORE_LEASE_MS);
    return arguments;
}

void store_announce_match(store *self, const store_match *live, bool listed, store_answer_handler *on_answer,
                          void *context) {
    store_command arguments = lease_arguments(self);
    command_add(&arguments, live->id);
    command_add_number(&arguments, live->tick);
    command_add(&arguments, live->facts);
    command_add(&arguments, live->socket);
    command_add_number(&arguments, listed);
    store_run(self, SCRIPT_ANNOUNCE, arguments, store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_beat(store *self, const store_progress *matches, size_t count, store_answer_handler *on_answer,
                void *context) {
    store_command arguments = lease_arguments(self);
    for (size_t i = 0; i < count; i++) {
        command_add(&arguments, matches[i].id);
        char progress[PROGRESS_BYTES];
        snprintf(progress, sizeof progress, "%" PRId64 " %" PRId64, matches[i].tick, matches[i].viewers);
        command_add(&arguments, progress);
    }
    store_run(self, SCRIPT_BEAT, arguments, store_report_answer, store_new_answer_relay(on_answer, context));
}

void store_finish_match(store *self, const store_match *result, const void *replay_file, size_t size,
                        store_answer_handler *on_answer, void *context) {
    store_command arguments = COMMAND(result->id, result->status);
    command_add_number(&arguments, result->tick);
    command_add(&arguments, result->facts);
    command_add_bytes(&arguments, replay_file, size);
    store_run(self, SCRIPT_FINISH, arguments, store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_revoke_worker(store *self, const char *worker) {
    store_run(self, SCRIPT_REVOKE, COMMAND(worker), NULL, NULL);
}

void store_prune(store *self, store_retention retention, store_answer_handler *on_answer, void *context) {
    store_command arguments = {0};
    command_add_number(&arguments, retention.replay_age_ms);
    command_add_number(&arguments, retention.exhibitions);
    store_run(self, SCRIPT_PRUNE, arguments, store_report_answer, store_new_answer_relay(on_answer, context));
}

void store_read_match(store *self, const char *id, store_page_handler *on_page, void *context) {
    store_command arguments = store_reading_arguments(self);
    command_add(&arguments, id);
    store_read_page(self, SCRIPT_READ_MATCH, arguments, on_page, context);
}

void store_read_best_match(store *self, store_page_handler *on_page, void *context) {
    store_read_page(self, SCRIPT_BEST_MATCH, store_reading_arguments(self), on_page, context);
}

void store_read_watched_match(store *self, const char *watch, store_page_handler *on_page, void *context) {
    store_command arguments = store_reading_arguments(self);
    command_add(&arguments, watch);
    store_read_page(self, SCRIPT_WATCHED_MATCH, arguments, on_page, context);
}

void store_list_matches(store *self, store_range range, store_page_handler *on_page, void *context) {
    assert(range.limit >= 1 && range.limit <= STORE_MAX_PAGE);
    store_command arguments = store_reading_arguments(self);
    command_add_number(&arguments, range.cursor);
    command_add_number(&arguments, range.limit);
    store_read_page(self, SCRIPT_LIST_MATCHES, arguments, on_page, context);
}
