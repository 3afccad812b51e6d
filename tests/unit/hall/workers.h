/* The cluster's processes. A worker drives its hall and its outbox as daemon/node does, and a supervisor
 * revokes those that die. */
#pragma once

#include "hall/hall.h"
#include "hall/wire.h"

enum {
    MAX_WORKERS = 128, /* that ever run under one seed */
    NODES = 3,
};

/* The fighter that some workers lack. */
#define RARE_FIGHTER "wisp"

typedef struct worker_plan {
    int node; /* its workers share a spool */
    int number;
    int64_t places;
    bool lacks_fighter;
} worker_plan;

typedef struct worker {
    wire wire;
    worker_plan plan;
    hall *hall; /* NULL once it is dead */
    outbox *outbox;
    hall_drain drain;
    int64_t counts[HALL_JOURNAL_BYTES + 1];
    int64_t stale_results;
    int64_t disk_fails_until;
    int64_t next_job_at; /* the next work for its thread pool is not done before this */

    int64_t revoke_at;  /* 0: never, or done */
    int64_t replace_at; /* likewise */
    bool is_being_revoked;
    char suspect[MATCH_ID_LENGTH + 1];

    char node[8];
    char stepping[MATCH_ID_LENGTH + 1];
    list jobs; /* of its thread pool */
    uv_timer_t *timer;
    uv_timer_cb on_timer;
    int64_t timer_at; /* 0: it is not running */
} worker;

extern worker workers[MAX_WORKERS];
extern int worker_count;

void workers_open(void);
void workers_close(void);
void workers_begin(void);
void workers_beat(void);

/* Ends their faults and drains, and adds to each node a worker that can run anything. */
void workers_heal(void);
void workers_stop(void);
bool workers_are_idle(void);
bool workers_are_gone(void);
int workers_count_spooled(void);

worker *worker_start(worker_plan plan);

/* NULL for an id that no worker has had. */
worker *worker_named(const char *id);

/* `suspect` is what its supervisor reports: a match's id, or "". NULL: the supervisor has died too. */
void worker_crash(worker *self, const char *suspect);

/* From HALL_STOPPING on, it exits once it has no match. */
void worker_drain(worker *self, hall_drain drain, bool whole_node);

/* Call before anything that may reach its outbox. */
void worker_enter(worker *self);

/* NULL if it is dead, too. */
match *worker_find(const worker *self, const char *id);
