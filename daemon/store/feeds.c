#include "store/feeds.h"

#include "store/scripts.h"

void store_mail_match(store *self, const char *id, const char *text, store_answer_handler *on_answer,
                      void *context) {
    store_run(self, SCRIPT_MAIL_MATCH, COMMAND(id, text), store_report_answer,
              store_new_answer_relay(on_answer, context));
}

void store_publish_frame(store *self, const char *id, const buffer *frame, store_answer_handler *on_answer,
                         void *context) {
    store_command arguments = COMMAND(id, store_worker_id(self));
    command_add_bytes(&arguments, frame->data, frame->size);
    store_run(self, SCRIPT_PUBLISH_FRAME, arguments, store_report_answer,
              store_new_answer_relay(on_answer, context));
}
