/* Stages as plain data. Lengths are millimetres, x from the centre and y up from the main floor. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SIM_ID_BYTES = 32, /* of a stage, fighter or brain, with its final zero */
    SIM_MAX_PLATFORMS = 48,
    SIM_MAX_PICKUPS = 8,
    SIM_MAX_SPAWNS = 4,
};

typedef enum sim_surface {
    SIM_SURFACE_PLAIN,
    SIM_SURFACE_ICE,
    SIM_SURFACE_MUD,
    SIM_SURFACE_SPRING, /* `strength` is the launch speed in mm/s */
    SIM_SURFACE_HAZARD, /* `strength` is the damage */
    SIM_SURFACE_COUNT
} sim_surface;

typedef struct sim_platform {
    int32_t left_mm;
    int32_t right_mm;
    int32_t top_mm;
    int32_t bottom_mm;
    int32_t one_way; /* 1: only its top stops a fighter, who can drop through */
    int32_t surface;
    int32_t strength;
    /* A moving platform goes this far and back, at an even speed, once a period. A period of 0 is still. */
    int32_t travel_x_mm;
    int32_t travel_y_mm;
    int32_t period_ticks;
} sim_platform;

typedef struct sim_spawn {
    int32_t x_mm;
    int32_t y_mm;
} sim_spawn;

typedef enum sim_pickup_kind {
    SIM_PICKUP_HEALTH,
    SIM_PICKUP_METER,
    SIM_PICKUP_KIND_COUNT
} sim_pickup_kind;

/* In a brawl it appears after a period, and again a period after it is taken. In the gauntlet it is there
 * from the start, once. A duel has none. */
typedef struct sim_pickup {
    int32_t kind;
    int32_t amount;
    int32_t period_ticks;
    sim_spawn place; /* its centre */
} sim_pickup;

typedef struct sim_stage {
    char id[SIM_ID_BYTES];
    char theme[SIM_ID_BYTES]; /* names a look, for clients */
    int32_t left_mm;          /* the walls */
    int32_t right_mm;
    int32_t pit_mm; /* a fighter who falls below this is knocked out */
    sim_spawn spawns[SIM_MAX_SPAWNS];
    int32_t platform_count;
    sim_platform platforms[SIM_MAX_PLATFORMS];
    int32_t pickup_count;
    sim_pickup pickups[SIM_MAX_PICKUPS];
} sim_stage;

const char *sim_surface_name(int32_t surface);
const char *sim_pickup_kind_name(int32_t kind);

/* Whether the place is between its walls and above its pit. */
bool sim_stage_holds(const sim_stage *stage, sim_spawn place);

/* NULL when the rules can run on it; otherwise the cause, as a static string. */
const char *sim_stage_check(const sim_stage *stage);
