#include "cli/bench/tactics.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    STRIKING_RANGE_MM = 1000
};

/* Written for a fighter whose opponent is on the right. One that is listed twice is twice as likely. */
static const arena_input from_afar[] = {
    ARENA_RIGHT | ARENA_UP,
    ARENA_RIGHT | ARENA_BUTTON_JUMP,
    ARENA_RIGHT | ARENA_BUTTON_LIGHT,
    ARENA_BUTTON_SPECIAL,
    0,
    0,
    0,
};

static const arena_input up_close[] = {
    ARENA_BUTTON_LIGHT,
    ARENA_BUTTON_LIGHT,
    ARENA_BUTTON_MEDIUM,
    ARENA_BUTTON_MEDIUM,
    ARENA_BUTTON_HEAVY,
    ARENA_BUTTON_SPECIAL,
    ARENA_BUTTON_BLOCK,
    ARENA_BUTTON_THROW,
    ARENA_DOWN | ARENA_BUTTON_LIGHT,
    ARENA_DOWN | ARENA_BUTTON_MEDIUM,
};

static arena_input mirror(arena_input input) {
    return input & ARENA_RIGHT ? (arena_input)((input & ~ARENA_RIGHT) | ARENA_LEFT) : input;
}

arena_input bench_tactics_next(const sim_state *state, int32_t seat, arena_input held, uint32_t roll) {
    int64_t offset = (int64_t)state->fighters[1 - seat].x - state->fighters[seat].x;
    arena_input approach = offset >= 0 ? ARENA_RIGHT : ARENA_LEFT;
    if (held != approach) {
        return approach;
    }
    bool is_close = llabs(offset) / SIM_UNITS_PER_MM <= STRIKING_RANGE_MM;
    arena_input chosen =
        is_close ? up_close[roll % COUNT_OF(up_close)] : from_afar[roll % COUNT_OF(from_afar)];
    return offset >= 0 ? chosen : mirror(chosen);
}
