/* Looking ahead: a brain steps copies of the match by the real rules, and sees what comes of it.
 * Since ABI 1.2. A brain asks for it with `copies` in its arena_brain.
 *
 * A copy starts from the match as it was `delay_ticks` ago. It holds none of the others' buttons, waiting
 * presses, motions or charge, and fighters' hooks get other random numbers in it than in the match. The brain
 * brings it up to the present with `own_inputs`, and with its own guess at what the others hold.
 *
 * The budget is in steps, so a brain plays the same on any machine. Each call of `recall`, `copy` or `step`
 * costs one. They return NULL, and change nothing, when none is left or a number names no copy in use. */
#pragma once

#include <arena/view.h>

enum {
    ARENA_SLOTS = 4,
    ARENA_MAX_COPIES = 8,
    ARENA_STEPS_A_TICK = 48,     /* earned before each call of `think` */
    ARENA_MAX_SAVED_STEPS = 216, /* what is not spent is kept, up to this many */
};

/* What there is to see in a copy. It lasts until that copy changes. */
typedef struct arena_outlook {
    int32_t tick; /* the next to run */
    bool fighting;
    bool won;                                 /* the round is decided, for the brain's side */
    int32_t coins;                            /* picked up so far, in the gauntlet */
    const arena_figure *figures[ARENA_SLOTS]; /* by slot; NULL for an empty one */
    /* For each slot, the input that keeps up what the figure is seen to do: walk, crouch, guard or rise. */
    arena_input carrying_on[ARENA_SLOTS];
} arena_outlook;

typedef struct arena_lookahead arena_lookahead;

struct arena_lookahead {
    int32_t steps_left;    /* kept up to date */
    arena_list own_inputs; /* arena_input: what the brain has held on the last `delay_ticks`, oldest first */

    /* Makes a copy, numbered from 0, the match as it was. NULL too until the brain has seen one that old. */
    const arena_outlook *(*recall)(arena_lookahead *host, int32_t copy);

    /* Makes one copy the same as another. Copies last from one call of `think` to the next. */
    const arena_outlook *(*copy)(arena_lookahead *host, int32_t to, int32_t from);

    /* Runs one tick of a copy, with what each slot holds. */
    const arena_outlook *(*step)(arena_lookahead *host, int32_t copy, const arena_input inputs[ARENA_SLOTS]);
};
