/* Looks for long combos by trying every move at every opening. It ignores how long a motion or a charge takes
 * to make, so it finds whatever a player could and some more. */
#pragma once

#include "plugin/sparring.h"

enum {
    COMBO_SEARCH_MAX_MOVES = 40,
    COMBO_MAX_TICKS = 2000,
};

typedef struct combo {
    int32_t hits;
    int32_t damage;
    bool is_endless; /* only the engine's budget stopped it */
    int32_t move_count;
    int32_t moves[COMBO_SEARCH_MAX_MOVES];
} combo;

/* An endless one if there is any; otherwise the most damaging that it found. */
combo combo_search(const sim_kit *attacker, const sim_kit *victim, bool in_corner);

/* What seat 0 holds on each tick. */
typedef struct combo_inputs {
    int32_t count;
    arena_input held[COMBO_MAX_TICKS];
} combo_inputs;

/* Another way to look: mashes real inputs from the best positions reached so far, and types the commands of
 * the moves in `hint`, if any. It finds the odd timings and short hops that the first misses. Gives the
 * longest that it found, with a move for each hit, and its inputs. */
combo combo_explore_from(const sparring *start, const combo *hint, int32_t attempts, combo_inputs *inputs);

/* Valid until the next call. */
const char *combo_text(const sim_kit *attacker, const combo *found);

/* Does those moves, up to a NULL, each as soon as the one before allows. The names must exist. */
combo combo_perform(const sim_kit *attacker, const sim_kit *victim, bool in_corner, const char *const *moves);
