/* From a request in names to everything that playing it needs: the descriptor, and the plugins, pinned. */
#pragma once

#include "plugin/registry.h"

typedef struct lineup_seat_request {
    const char *fighter; /* NULL or "": one chosen by the seed, if possible one that no other seat has */
    const char *brain;   /* NULL or "": a person or a script */
    int32_t purse;       /* in the gauntlet */
} lineup_seat_request;

/* NULL, "" and 0 ask for the defaults. */
typedef struct lineup_request {
    const char *mode;
    const char *stage;
    uint32_t seed;
    int32_t rounds;
    int32_t round_seconds;
    int32_t seat_count;
    lineup_seat_request seats[SIM_MAX_FIGHTERS];
    int32_t level; /* of the gauntlet, which also gives its stage and its time; by default the first */
    const level_plan *plan; /* in place of `level`; or in other modes, its stage in place of `stage` */
} lineup_request;

/* Holds a reference to each of its plugins until lineup_release. It may be moved by assignment. */
typedef struct lineup {
    sim_setup setup;
    const plugin *cast[SIM_MAX_CAST];
    const plugin *brains[SIM_MAX_FIGHTERS]; /* NULL for a seat without one */
    const plugin *enemy_brains[SIM_MAX_ENEMY_KINDS];
} lineup;

bool lineup_from_request(lineup *made, const plugin_registry *registry, const lineup_request *request,
                         failure *why);

/* For a match that has been played: needs those very fighter modules, and seats no brain. */
bool lineup_from_descriptor(lineup *made, const plugin_registry *registry, const sim_descriptor *descriptor,
                            failure *why);

/* For a match that is under way: the same, with these brains in its seats ("" for none) and those that its
 * enemies name. Any version of a brain will do, since the log has what the last one pressed. */
bool lineup_resume(lineup *made, const plugin_registry *registry, const sim_descriptor *descriptor,
                   const char *const brains[SIM_MAX_FIGHTERS], failure *why);

/* Another lineup of the same plugins, to be released by itself. */
lineup lineup_copy(const lineup *original);

void lineup_release(lineup *released);
