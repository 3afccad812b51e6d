#include "store/lobby.h"

#include "store/scripts.h"

void store_take_lobby_step(store *self, const char *request, store_bytes_handler *on_answer, void *context) {
    store_run(self, SCRIPT_LOBBY,
              COMMAND(request, store_worker_id(self), store_trusts_lapses(self) ? "1" : "0"),
              store_report_answer, store_new_bytes_relay(on_answer, context));
}
