/* The admin port's routes, which the supervisor answers for the whole node (docs/http-api.md). */
#pragma once

#include "base/child.h"
#include "node/admin/reloader.h"
#include "node/content/plugin_watcher.h"
#include "node/crew/crew.h"

typedef struct admin admin;

enum {
    ADMIN_MAX_CONNECTIONS = 64
};

admin *admin_new(uv_loop_t *loop, board *shared, crew *workers, store *redis, plugin_watcher *plugins,
                 const child *private_redis, failure *why);

/* Before the first connection. */
void admin_set_reloader(admin *self, reloader *settings_reloader);

/* A net_accept_handler, whose context is the admin. */
void admin_accept(void *context, int descriptor);

/* Let the loop run dry between these two. Both take NULL. */
void admin_stop(admin *self);
void admin_free(admin *self);
