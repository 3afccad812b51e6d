#include "store/matches.h"

#include "store/pages.h"

#include <assert.h>

void store_finish_match(store *self, const store_match *result, const void *replay_file, size_t size,
                        store_answer_handler *on_answer, void *context) {
    store_command arguments = COMMAND(result->id);
    command_add_number(&arguments, result->fence);
    command_add(&arguments, result->status);
    command_add_number(&arguments, result->tick);
    command_add(&arguments, result->facts);
    command_add_bytes(&arguments, replay_file, size);
    store_run(self, SCRIPT_FINISH, arguments, store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_stop_match(store *self, const char *id) {
    store_run(self, SCRIPT_STOP_MATCH, COMMAND(id), NULL, NULL);
}

void store_prune(store *self, store_retention retention, store_answer_handler *on_answer, void *context) {
    store_command arguments = {0};
    command_add_number(&arguments, retention.replay_age_ms);
    command_add_number(&arguments, retention.exhibitions);
    command_add_number(&arguments, retention.result_age_ms);
    command_add_number(&arguments, retention.guest_result_age_ms);
    store_run(self, SCRIPT_PRUNE, arguments, store_report_answer, store_new_answer_relay(on_answer, context));
}

void store_read_match(store *self, const char *id, store_page_handler *on_page, void *context) {
    store_read_page(self, SCRIPT_READ_MATCH, COMMAND(id), on_page, context);
}

void store_read_best_match(store *self, store_page_handler *on_page, void *context) {
    store_read_page(self, SCRIPT_BEST_MATCH, (store_command){0}, on_page, context);
}

void store_read_watched_match(store *self, const char *watch, store_page_handler *on_page, void *context) {
    store_read_page(self, SCRIPT_WATCHED_MATCH, COMMAND(watch), on_page, context);
}

void store_list_matches(store *self, store_range range, store_page_handler *on_page, void *context) {
    assert(range.limit >= 1 && range.limit <= STORE_MAX_PAGE);
    store_command arguments = {0};
    command_add_number(&arguments, range.cursor);
    command_add_number(&arguments, range.limit);
    store_read_page(self, SCRIPT_LIST_MATCHES, arguments, on_page, context);
}
