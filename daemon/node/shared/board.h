/* The memory that a supervisor shares with its workers: their settings, roster and atlas, and everybody's
 * metrics.
 */
#pragma once

#include "hall/hall.h"
#include "node/settings/options.h"
#include "node/shared/address_counts.h"
#include "node/shared/metrics.h"
#include "node/shared/roster.h"
#include "node/shared/seqlock.h"
#include "store/store.h"

enum {
    BOARD_CROWD_SLOTS = 61 /* a prime, so that every byte of a key counts */
};

/* What the supervisor knows of one worker without asking it. */
typedef struct board_post {
    char id[STORE_WORKER_ID_BYTES];     /* new at each start */
    char stepping[MATCH_ID_LENGTH + 1]; /* read only once the worker is dead */
    _Atomic int64_t heard_ns;           /* when its loop last ran its timer */
} board_post;

typedef struct board {
    node_options options;     /* complete: the name is chosen, and `redis` is set for a private server too */
    digest home;              /* of the machine's name and the data folder's */
    _Atomic hall_drain drain; /* of the whole node */
    board_post posts[NODE_MAX_WORKERS];
    metrics blocks[NODE_MAX_WORKERS + 1]; /* one a worker, and then the supervisor's */
    address_counts address_counts;
    seqlock roster_seqlock;
    roster roster;
    _Atomic uint32_t loaded_editions[NODE_MAX_WORKERS]; /* of the roster */
    _Atomic uint64_t crowds[NODE_MAX_WORKERS][BOARD_CROWD_SLOTS];
    seqlock atlas_seqlock;
    atlas atlas;
} board;

/* A zeroed board, and the descriptor by which a worker maps it. */
board *board_create(int *descriptor, failure *why);
board *board_map(int descriptor, failure *why);

metrics *board_supervisor_block(board *shared);
int64_t board_sum(const board *shared, metric which);

/* A worker's part of what is split evenly among them. */
int64_t board_share(const board *shared, int64_t total, int worker);

/* How many more matches the node may take. Its own exhibitions do not count. */
int64_t board_free_places(const board *shared);

/* A hint that a match on this worker has a crowd already. Another match's may displace it. */
void board_note_crowd(board *shared, int worker, uint64_t match_key);
bool board_has_crowd(const board *shared, int worker, uint64_t match_key);

metrics_totals board_add_up(const board *shared);
void board_print_metrics(const board *shared, buffer *text);
