/* The arenad that `arena plugin dev` runs, and the handing of each build to it. */
#pragma once

#include "base/child.h"
#include "base/file.h"
#include "net/listener.h"

#define DEV_SERVER_DEFAULT_ADDRESS "127.0.0.1:8080"

typedef struct dev_server {
    child process;
    int output; /* a pipe with all that it prints */
    buffer unread;
    file_path plugin_dir;
    net_address_text address; /* both empty until it is ready */
    net_address_text admin_address;
    file_path serving; /* the copy of the last build that it took; empty before the first */
    file_path offered; /* the copy of the newest build */
} dev_server;

/* What is being served. */
typedef struct dev_plugin {
    char id[32];
    char kind[16];
    char module[80]; /* empty for a brain */
} dev_plugin;

typedef enum dev_verdict {
    DEV_PENDING,
    DEV_IN_PLAY,
    DEV_REFUSED
} dev_verdict;

/* Takes a zeroed server. Its files go into `scratch`. With no `address`, it takes the default or a free port.
 */
bool dev_server_start(dev_server *self, uv_loop_t *loop, const char *scratch, const char *status_path,
                      const char *address, failure *why);

/* Call when `output` is readable. Learns the addresses, and passes on its warnings. False at the end. */
bool dev_server_read(dev_server *self);

bool dev_server_is_ready(const dev_server *self);

/* Hands it a copy of the file. `number` must differ from every earlier one. */
bool dev_server_offer(dev_server *self, const char *path, int number, failure *why);

/* Asks what has become of the newest offer. Fills `served` when it is in play, and `why` when it is refused;
 * the one before then stays in play. */
dev_verdict dev_server_review(dev_server *self, dev_plugin *served, failure *why);

/* Waits for it to end. */
void dev_server_stop(dev_server *self);
