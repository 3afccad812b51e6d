/* The descriptor: everything that decides a match besides its inputs. Plain data, safe to copy. */
#pragma once

#include "sim/level.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    /* Raised whenever the same descriptor and inputs would give different states. */
    SIM_RULES_VERSION = 1,

    SIM_TICKS_PER_SECOND = 60,
    SIM_MAX_FIGHTERS = 4, /* on the stage at once; a seat drives the fighter of the same number */
    SIM_MAX_CAST = 8,     /* different fighters that may appear in one match */
    SIM_MODULE_HASH_BYTES = 65,
    SIM_DEFAULT_ROUNDS = 2, /* of a duel */
    SIM_MAX_ROUNDS = 9,
    SIM_DEFAULT_ROUND_SECONDS = 99,
    SIM_MAX_ROUND_SECONDS = 300,
    SIM_DESCRIPTOR_MAX_BYTES = 8192, /* encoded */
    SIM_MAX_PURSE = 1000000,
};

typedef enum sim_mode {
    SIM_MODE_DUEL,
    SIM_MODE_BRAWL,
    SIM_MODE_TEAMS, /* a brawl of the even seats against the odd */
    SIM_MODE_GAUNTLET,
    SIM_MODE_COUNT
} sim_mode;

typedef struct sim_mode_facts {
    const char *name;
    int32_t fewest_seats;
    int32_t most_seats;
    int32_t team_count; /* seats are dealt out among this many */
    int32_t default_rounds;
    int32_t default_round_seconds;
    const char *wrong_seats; /* says how many it has */
} sim_mode_facts;

typedef struct sim_cast_member {
    char id[SIM_ID_BYTES];
    char module[SIM_MODULE_HASH_BYTES]; /* the hash of its wasm module, in hex */
} sim_cast_member;

typedef struct sim_seat {
    int32_t cast; /* index into the cast */
    int32_t team;
    int32_t purse; /* in the gauntlet: the coins that the player brings */
} sim_seat;

typedef struct sim_descriptor {
    int32_t rules_version;
    int32_t mode;
    uint32_t seed;
    int32_t rounds; /* needed to win a duel; lives in a brawl; 1 in the gauntlet */
    int32_t round_seconds;
    int32_t seat_count;
    sim_seat seats[SIM_MAX_FIGHTERS];
    int32_t cast_count;
    sim_cast_member cast[SIM_MAX_CAST];
    sim_stage stage;
    sim_level level; /* all zeros outside the gauntlet */
} sim_descriptor;

/* How many inputs a tick has: one for each seat, and in the gauntlet one for each enemy's slot too. */
static inline int32_t sim_input_count(const sim_descriptor *descriptor) {
    return descriptor->mode == SIM_MODE_GAUNTLET ? SIM_MAX_FIGHTERS : descriptor->seat_count;
}

const sim_mode_facts *sim_mode_facts_of(int32_t mode);
const char *sim_mode_name(int32_t mode);

/* The mode of that name, or -1. */
int32_t sim_mode_find(const char *name);

/* NULL when a match can be played from it; otherwise the cause, as a static string. */
const char *sim_descriptor_check(const sim_descriptor *descriptor);

/* The form used on the wire, in replays and by engine.wasm. Returns the size. */
size_t sim_descriptor_encode(const sim_descriptor *descriptor, uint8_t bytes[SIM_DESCRIPTOR_MAX_BYTES]);

/* Takes untrusted bytes. NULL when they hold a playable descriptor; otherwise the cause. */
const char *sim_descriptor_decode(sim_descriptor *descriptor, const uint8_t *bytes, size_t size);

/* Likewise for a stage alone, which is how training is given one. */
size_t sim_stage_encode(const sim_stage *stage, uint8_t bytes[SIM_DESCRIPTOR_MAX_BYTES]);
const char *sim_stage_decode(sim_stage *stage, const uint8_t *bytes, size_t size);
