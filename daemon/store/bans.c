#include "store/bans.h"

#include "store/scripts.h"

static void run(store *self, store_command arguments, store_bytes_handler *on_answer, void *context) {
    store_run(self, SCRIPT_BANS, arguments, store_report_answer, store_new_bytes_relay(on_answer, context));
}

void store_read_bans(store *self, int64_t known_revision, store_bytes_handler *on_answer, void *context) {
    store_command arguments = COMMAND("read");
    command_add_number(&arguments, known_revision);
    run(self, arguments, on_answer, context);
}

void store_ban(store *self, const char *order, store_bytes_handler *on_answer, void *context) {
    run(self, COMMAND("ban", order), on_answer, context);
}

void store_kick(store *self, const char *order, store_bytes_handler *on_answer, void *context) {
    run(self, COMMAND("kick", order), on_answer, context);
}

void store_unban(store *self, const char *target, store_bytes_handler *on_answer, void *context) {
    run(self, COMMAND("unban", target), on_answer, context);
}
