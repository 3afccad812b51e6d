/* The supervisor's workers: starts them, hands them connections, and replaces those that die or hang. */
#pragma once

#include "base/child.h"
#include "node/shared/board.h"

typedef struct crew crew;

typedef struct crew_handlers {
    void *context;
    void (*on_ready)(void *context);
    void (*on_fault)(void *context, const digest *plugin_file, const char *cause, bool overran);
    /* It has ended, or could not be started. Unless crew_stop is called, it is then started again. */
    void (*on_end)(void *context, int index, bool clean, const char *cause);
} crew_handlers;

/* Each worker holds `lock` for as long as it lives. */
crew *crew_new(uv_loop_t *loop, board *shared, int board_descriptor, int lock, const crew_handlers *handlers);
void crew_start(crew *workers);

/* Starts no more workers, and sends the signal to those that are running. */
void crew_stop(crew *workers, int signal_number);
void crew_free(crew *workers);

/* Call on SIGCHLD. */
void crew_reap(crew *workers);

int crew_running_count(const crew *workers);
bool crew_is_ready(const crew *workers, int index);
pid_t crew_pid(const crew *workers, int index);

/* Whether it is ready, and its loop has been running. */
bool crew_is_responsive(const crew *workers, int index);

/* Has every worker look at the board. */
void crew_announce(crew *workers);

/* Whether every worker that is ready has loaded it. */
bool crew_has_roster(const crew *workers);

/* False when that worker cannot take it now. The descriptor is still the caller's to close. */
bool crew_hand_over(crew *workers, int index, int descriptor, const net_ip *sender);
