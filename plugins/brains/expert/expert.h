/* The expert brain. It tries tactics out on copies of the match, and plays the one that comes out best. */
#pragma once

#include "../common/travel.h"

enum {
    MAX_MOVES = 64,
    SHUNNED_PLACES = 16,
    WORTHLESS = -1000000, /* the value of a tactic that could not be tried to its end */
};

/* The copies that it uses. */
enum {
    COPY_PRESENT,
    COPY_TRIAL,
    COPY_COUNT
};

typedef enum tactic_kind {
    TACTIC_GUARD,
    TACTIC_HOLD,
    TACTIC_MOVE,
    TACTIC_GO_ON, /* with its errand. A trial takes that to mean keeping `held` */
} tactic_kind;

/* A short way of playing. It steers by the figures, so it runs alike in a copy and in the match. */
typedef struct tactic {
    int32_t kind;
    int32_t ticks; /* played so far */
    int32_t length;
    arena_input held; /* by TACTIC_HOLD, as seen on the screen */
    int32_t move;
    bool by_shortcut;
} tactic;

/* How a move has fared of late when its victim could answer. Each count is in hundredths, and fades. */
typedef struct record {
    int32_t tried;
    int32_t landed;
    int32_t beaten; /* by a blow before it was over */
} record;

/* The move that an opponent has used last, and how many times in a row. */
typedef struct habit {
    int32_t move;
    int32_t uses;
    int32_t move_tick; /* as last seen, or NONE */
    int32_t hesitation_ticks;
} habit;

typedef struct experience {
    record records[MAX_MOVES];
    int32_t gamble;       /* the move whose outcome it is waiting to see, */
    int32_t gamble_ticks; /* for so much longer */
    habit habits[ARENA_SLOTS];
} experience;

/* One decision. */
typedef struct moment {
    const arena_observation *seen;
    const experience *learned;
    const arena_outlook *present; /* its best guess at the match now */
    const arena_figure *self;     /* in `present` */
    const arena_figure *foe;      /* the nearest, or NULL */
    int32_t reserve;              /* steps that this decision must leave */
    int32_t danger_ticks;         /* until it is struck if it does nothing, or 0 */
    arena_input onward;           /* what its errand would have it hold */
    bool is_near_edge;
    uint32_t chance;
} moment;

static inline int32_t roll(moment *now, int32_t sides) {
    now->chance = now->chance * 1664525U + 1013904223U;
    return (int32_t)((uint64_t)now->chance * (uint32_t)sides >> 32);
}

static inline const arena_move_facts *facts_of(const arena_figure *figure, int32_t move) {
    return ARENA_AT(arena_move_facts, figure->moves, move);
}

static inline bool is_foe(const arena_figure *self, const arena_figure *other) {
    return other && other->team != self->team && other->health > 0;
}

static inline bool is_reeling(const arena_figure *figure) {
    return figure->state == ARENA_STATE_HIT_STUN || figure->state == ARENA_STATE_JUGGLED ||
           figure->state == ARENA_STATE_THROWN || figure->state == ARENA_STATE_KO;
}

/* tactic.c */
const arena_figure *nearest_foe(const arena_figure *self, const arena_figure *const figures[ARENA_SLOTS]);
int32_t busy_ticks(const arena_figure *figure);
arena_input guard_input(const arena_figure *self, const arena_figure *const figures[ARENA_SLOTS]);
tactic tactic_of_move(const arena_figure *self, int32_t move, bool by_shortcut);
arena_input tactic_advance(tactic *played, const arena_figure *self,
                           const arena_figure *const figures[ARENA_SLOTS]);

static inline bool tactic_is_done(const tactic *played) {
    return played->ticks >= played->length;
}

/* experience.c */
void experience_grow(experience *learned, const arena_observation *seen,
                     const arena_figure *const figures[ARENA_SLOTS]);
void experience_note_gamble(experience *learned, const arena_observation *seen, int32_t move);
bool experience_has_habit(const experience *learned, const arena_figure *other);
arena_input experience_guess(const experience *learned, const arena_outlook *outlook, int32_t slot,
                             const arena_figure *self);

/* worth.c */
int32_t worth_of_hit(const moment *now, int32_t move, bool by_shortcut, int32_t combo_hits);
int32_t worth_of_block(const moment *now, int32_t move);
int32_t worth_expected(const moment *now, int32_t move, int32_t trial_worth, int32_t warning_ticks);

/* trial.c */
/* Recalls the match, and steps it to now with its own inputs and a guess at the others'. May be NULL. */
const arena_outlook *trial_find_present(const arena_observation *seen, const experience *learned);
int32_t trial_find_danger(const moment *now);
/* In points of health, or WORTHLESS. */
int32_t trial_run(const moment *now, tactic tried);

/* errand.c: where it goes between blows. */
typedef struct errand {
    travel trip;
    bool has_item;
    arena_item item;
    int32_t item_ticks;                  /* spent on the way to it */
    arena_point shunned[SHUNNED_PLACES]; /* items to which it has found no way */
    int32_t shunned_count;
} errand;

arena_input errand_advance(errand *task, const arena_observation *seen, const arena_figure *foe);

/* choice.c */
tactic choose(moment *now);
