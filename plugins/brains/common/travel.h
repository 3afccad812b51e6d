/* Presses the buttons that take a fighter across a stage, and keep it out of pits and off hazards.
 *
 * Keep a zeroed `travel` in the brain's memory. On every tick call travel_begin; then, as wanted, one of
 * travel_to_item, travel_to_fighter and travel_land; and return the tick's input through travel_end. */
#pragma once

#include "route.h"
#include "stick.h"

typedef struct travel {
    route_map map;
    stick hand;
    int32_t here;   /* the ledge that it stands on or has just bounced off, or NONE */
    ledge span;     /* that ledge, now */
    footing ground; /* under its feet */

    bool has_step;
    route_goal goal;
    route_step step;
    int32_t step_tick;    /* on which that was found */
    int32_t effort_ticks; /* spent near its take-off */
    bool is_committed;    /* to a run-up, or to a step off the end */

    bool is_aimed;   /* in the air, with `aimed` as its plan */
    bool is_leaping; /* and that plan is the route's */
    flight aimed;
    int32_t last_rise; /* its upward speed on the tick before */
} travel;

void travel_begin(travel *trip, const arena_observation *seen);

/* Afterwards `step.arrives` says whether there is a way. If not, it goes as near as it can. */
arena_input travel_to_item(travel *trip, const arena_observation *seen, arena_point item);

/* To the ledge that a fighter stands on or is above, and along it. */
arena_input travel_to_fighter(travel *trip, const arena_observation *seen, const arena_figure *other);

/* In the air: steers for safe ground, with an air jump if need be. 0 when it is falling there anyway. */
arena_input travel_land(travel *trip, const arena_observation *seen);

/* The ledge that another fighter, as seen, stands on or is above; or NONE. */
int32_t travel_ledge_of(const travel *trip, const arena_observation *seen, const arena_figure *other);

/* How far it can go to that side, from a standstill there, before ground ends. A wall is no end. */
int32_t travel_room_mm(const travel *trip, const arena_observation *seen, int32_t side);

/* For an input that is not travel's own: takes out a step over the end, and leans against a slide there. */
arena_input travel_keep_footing(const travel *trip, const arena_observation *seen, arena_input input);

static inline arena_input travel_end(travel *trip, const arena_observation *seen, arena_input input) {
    return stick_steady(&trip->hand, input, seen->tick);
}
