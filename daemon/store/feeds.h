/* The two steps by which a match's stream reaches other workers. They read it with store/tuner.h. */
#pragma once

#include "store/store.h"

/* Mails the text to whichever worker has the match now, if any does. STORE_NO unless the match is live. */
void store_mail_match(store *self, const char *id, const char *text, store_answer_handler *on_answer,
                      void *context);

/* Publishes on the match's channel. STORE_NO, and nothing is published, unless this worker has the match. */
void store_publish_frame(store *self, const char *id, const buffer *frame, store_answer_handler *on_answer,
                         void *context);
