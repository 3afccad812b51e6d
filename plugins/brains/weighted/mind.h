/* The weighted brain. It decides by weighted chance, keeps to that for a while, and knows a fighter only
 * through the facts that the host shows it. This is what its parts share. */
#pragma once

#include "../common/travel.h"
#include "plan.h"
#include "temperament.h"

enum {
    SHUNNED_PLACES = 8
};

/* What it has noticed of its opponent. Each answer is decided once, as the thing begins. */
typedef struct notes {
    int32_t move; /* as last seen, or NONE */
    int32_t move_tick;
    int32_t habit;   /* the last move that they began */
    int32_t repeats; /* of it, in a row */
    int32_t habit_tick;
    bool expects_habit;
    int32_t guard_ticks; /* rises while they guard, and falls while they do not */
    bool was_airborne;
    bool had_shot;
    bool owes_guard; /* a decision about the attack that is coming */
    bool answers_jump;
    bool punishes;
} notes;

/* Where it is going when it is not fighting. */
typedef struct errand {
    int32_t foe_slot;
    int32_t review_tick;
    bool has_item;
    arena_item item;
    int32_t item_tick;                   /* on which it set out */
    arena_point shunned[SHUNNED_PLACES]; /* a ring of those that it found no way to */
    int32_t shunned_count;
} errand;

typedef struct mind {
    plan intended;
    stick_history history;
    notes noticed;
    errand task;
    uint32_t frozen_ticks; /* a bit for each of the last, newest lowest */
    int32_t last_state;
    int32_t cancelled_from; /* the move whose contact it has already answered, or NONE */
    int32_t rest_tick;      /* on which it may next pause on a journey */
    bool is_jumping_in;
    bool was_out_of_range;

    /* Of its own moves in `stance`, once known. */
    bool knows_moves;
    int32_t stance;
    int32_t melee_mm;
    int32_t shot_mm;
    bool charges;

    travel trip;
} mind;

/* An attack on its way. */
typedef struct threat {
    bool exists;
    bool is_shot;
    bool grabs;
    int32_t level;
    int32_t in_ticks;
    int32_t for_ticks; /* from now until it is over */
} threat;

/* One tick's reading of the fight. */
typedef struct moment {
    const arena_observation *seen;
    temperament mood; /* at its skill */
    mind *memory;
    const arena_figure *self;
    uint32_t chance;

    const arena_figure *foe; /* or NULL */
    int32_t side;            /* on which the foe is */
    int32_t gap_mm;          /* between the two middles, by now as best it can tell */
    int32_t lag_ticks;       /* that the foe has had since it was seen, less any freeze */
} moment;

/* What a move is wanted for. */
typedef enum purpose {
    FOR_NEUTRAL,
    FOR_PUNISH, /* to land within the given ticks */
    FOR_COMBO,  /* likewise, as a cancel */
    FOR_STRING, /* as a cancel, on a guard */
    FOR_JUMPER,
    FOR_JUMP_IN,
    FOR_COUNTER, /* to go through or turn back what lands in the given ticks */
    FOR_SHOT,    /* likewise, for a projectile */
} purpose;

static inline int32_t roll(moment *now, int32_t sides) {
    now->chance = now->chance * 1664525U + 1013904223U;
    return (int32_t)((uint64_t)now->chance * (uint32_t)sides >> 32);
}

static inline bool happens(moment *now, int32_t percent) {
    return roll(now, PERCENT) < percent;
}

static inline const arena_move_facts *facts_of(const arena_figure *figure, int32_t move) {
    return ARENA_AT(arena_move_facts, figure->moves, move);
}

/* weighted.c */
arena_input weighted_think(const arena_observation *seen, const void *settings, void *memory);

/* errands.c: whom to fight, and what to fetch. */
const arena_figure *errands_choose(moment *now);
arena_input errands_run(moment *now);

/* reading.c: what the foe is doing by now. */
void reading_update(moment *now);
threat reading_threat(const moment *now);
int32_t reading_open_ticks(const moment *now);        /* for which they can do nothing */
int32_t reading_untouchable_ticks(const moment *now); /* for which nothing lands on them */
arena_point reading_place_in(const moment *now, int32_t ticks);
const arena_move_facts *reading_habit(const moment *now); /* a move too quick to see that keeps coming */
bool reading_trap_ahead(const moment *now);

/* moves.c: which move suits. True when it has made one the plan. */
void moves_study(moment *now);
bool moves_try(moment *now, purpose wanted, int32_t ticks);

/* tactics.c: the weighted choice. */
int32_t tactics_range_mm(const moment *now);
void tactics_decide(moment *now);
void tactics_guard(moment *now, threat coming);
bool tactics_jump(moment *now, int32_t side); /* 1: at the foe; 0: straight up. False for want of room */

/* reflexes.c: what cuts a plan short, on the ground, in the air, in a move, and when helpless. */
void reflexes_on_ground(moment *now);
void reflexes_in_air(moment *now);
void reflexes_in_move(moment *now);
void reflexes_when_helpless(moment *now);
