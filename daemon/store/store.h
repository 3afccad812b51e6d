/* One process's access to Redis. Nothing here blocks. Each call's handler runs exactly once: later, or
 * before the call returns when Redis is away. What a handler is given lasts only for that call. */
#pragma once

#include "store/link.h"

typedef struct store store;

enum {
    STORE_WORKER_ID_BYTES = 64,
};

typedef enum store_answer {
    STORE_YES,
    STORE_NO,
    STORE_STALE,   /* another worker has taken the match over, and nothing was written */
    STORE_UNKNOWN, /* Redis is away or refused: the command may have run, or not */
} store_answer;

typedef void store_answer_handler(void *context, store_answer answer);
typedef void store_bytes_handler(void *context, store_answer found, const void *bytes, size_t size);

typedef struct store_module {
    const char *hash;
    const void *bytes;
    size_t size;
} store_module;

typedef struct store_modules {
    const store_module *items;
    size_t count;
} store_modules;

/* What these point to must outlive the store. */
typedef struct store_options {
    const store_address *address;
    const char *worker;           /* an id that no process had before; NULL for one that runs no matches */
    const store_modules *modules; /* stored before each on_ready, so no replay can lack them; or NULL */
    const char *schema_script;    /* NULL, but for a test that plays a later version */

    void *context;
    void (*on_ready)(void *context);
    void (*on_down)(void *context, store_trouble trouble, const char *cause); /* and each failed attempt */
    void (*on_mail)(void *context, const char *bytes, size_t size);
    void (*on_latency)(void *context, int64_t duration_ns); /* of each answered command; may be NULL */
} store_options;

store *store_open(uv_loop_t *loop, const store_options *options);

/* Calls that are pending get STORE_UNKNOWN. Not from inside a handler. */
void store_close(store *self);

bool store_is_ready(const store *self);
const char *store_worker_id(const store *self);

/* Rises with each connection that is made. */
int64_t store_connection_number(const store *self);

/* STORE_YES once Redis has run everything that was sent before. */
void store_ping(store *self, store_answer_handler *on_answer, void *context);

/* For one that has joined the options' modules. It is stored before any command that is sent later. */
void store_add_module(store *self, const store_module *module);

void store_read_module(store *self, const char *hash, store_bytes_handler *on_bytes, void *context);
void store_read_replay(store *self, const char *match_id, store_bytes_handler *on_bytes, void *context);
