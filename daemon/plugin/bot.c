#include "plugin/bot.h"

#include "base/memory.h"
#include "plugin/guard.h"
#include "plugin/lookahead.h"
#include "plugin/surroundings.h"
#include "sim/hooks.h"
#include "sim/moves.h"
#include "sim/projectiles.h"

#include <arena/brain.h>

#include <stdlib.h>

enum {
    MAX_OPPONENTS = SIM_MAX_FIGHTERS - 1,
    FULL_SKILL = 100,
};

/* What there was to see of the others on one tick. */
typedef struct sight {
    uint32_t opponent_count;
    uint32_t shot_count;
    uint32_t teammate_count;
    surroundings_news news;
    arena_figure others[MAX_OPPONENTS]; /* opponents from the front, teammates from the back */
    arena_shot shots[MAX_OPPONENTS * SIM_PROJECTILES_EACH];
} sight;

struct bot {
    const plugin *brain;
    const sim_setup *setup;
    int32_t seat;
    int32_t delay_ticks;
    int32_t skill;
    int32_t sights_taken;
    surroundings around;
    void *memory;
    lookahead *ahead; /* NULL unless the brain asks for it */
    sight sights[];   /* a ring of delay_ticks + 1 */
};

static bot *make(const plugin *brain, const sim_setup *setup, int32_t seat, int32_t delay_ticks) {
    bot *made = memory_new(sizeof *made + ((size_t)delay_ticks + 1) * sizeof(sight));
    made->brain = brain;
    made->delay_ticks = delay_ticks;
    made->setup = setup;
    made->seat = seat;
    made->skill = FULL_SKILL;
    surroundings_open(&made->around, setup, seat);
    made->memory = memory_new(brain->brain->memory_bytes);
    made->ahead = brain->brain->copies ? lookahead_new(setup, seat, delay_ticks, brain->brain->copies) : NULL;
    return made;
}

bot *bot_new(const plugin *brain, const sim_setup *setup, int32_t seat) {
    return make(brain, setup, seat, brain->delay_ticks);
}

bot *bot_new_enemy(const plugin *brain, const sim_setup *setup, int32_t slot, const sim_enemy_kind *kind) {
    bot *made = make(brain, setup, slot, kind->delay_ticks ? kind->delay_ticks : brain->delay_ticks);
    made->skill = kind->skill;
    return made;
}

void bot_free(bot *freed) {
    if (freed) {
        free(freed->ahead);
        free(freed->memory);
        free(freed);
    }
}

const uint8_t *bot_memory(const bot *thinker) {
    return thinker->memory;
}

static void look(const bot *thinker, const sim_state *state, sight *seen) {
    seen->opponent_count = 0;
    seen->shot_count = 0;
    seen->teammate_count = 0;
    seen->news = surroundings_news_of(thinker->setup, state);
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        const sim_fighter *other = &state->fighters[slot];
        if (!other->present || slot == thinker->seat) {
            continue;
        }
        if (other->team == state->fighters[thinker->seat].team) {
            seen->others[MAX_OPPONENTS - ++seen->teammate_count] = sim_figure_of(thinker->setup, state, slot);
            continue;
        }
        seen->others[seen->opponent_count++] = sim_figure_of(thinker->setup, state, slot);
        FOR_EACH_OWN_PROJECTILE(projectile, state, slot) {
            if (projectile->key) {
                seen->shots[seen->shot_count++] =
                    sim_shot_of(sim_kit_of(thinker->setup, other), projectile, slot);
            }
        }
    }
}

/* One call of a brain. */
typedef struct showing {
    arena_observation observation; /* first, so that a pointer to it is a pointer to this */
    const bot *thinker;
    const sim_state *state;
} showing;

static uint64_t usable_moves(const arena_observation *observation) {
    const bot *thinker = ((const showing *)observation)->thinker;
    const sim_state *state = ((const showing *)observation)->state;
    const sim_fighter *self = &state->fighters[thinker->seat];
    const sim_kit *kit = sim_kit_of(thinker->setup, self);
    uint64_t usable = 0;
    for (int32_t i = 0; i < kit->move_count; i++) {
        const arena_move *move = &kit->moves[i].table;
        bool is_reachable = !(move->flags & ARENA_ONLY_AS_CANCEL) ||
                            (self->move != SIM_NONE && (kit->facts[self->move].cancels >> i & 1));
        if (move->command && is_reachable && moves_is_usable(thinker->setup, state, thinker->seat, i)) {
            usable |= (uint64_t)1 << i;
        }
    }
    return usable;
}

arena_input bot_think(bot *thinker, const sim_state *state) {
    if (!state->fighters[thinker->seat].present) {
        return 0;
    }
    int32_t delay_ticks = thinker->delay_ticks;
    int32_t taken = thinker->sights_taken++;
    look(thinker, state, &thinker->sights[taken % (delay_ticks + 1)]);
    /* Until there is a sight that old it sees nobody; but how a match starts is no secret. */
    static const sight nobody;
    const sight *seen = taken < delay_ticks && taken != state->tick
                            ? &nobody
                            : &thinker->sights[sim_max(taken - delay_ticks, 0) % (delay_ticks + 1)];

    const sim_descriptor *descriptor = &thinker->setup->descriptor;
    arena_figure self = sim_figure_of(thinker->setup, state, thinker->seat);
    showing shown = {.thinker = thinker,
                     .state = state,
                     .observation = {
                         .tick = state->tick,
                         .fighting = state->phase == SIM_PHASE_FIGHT,
                         .random = sim_mix(sim_mix(descriptor->seed) +
                                           (uint32_t)(state->tick * SIM_MAX_FIGHTERS + thinker->seat)),
                         .self = &self,
                         .delay_ticks = delay_ticks,
                         .opponents = {seen->others, seen->opponent_count, sizeof self},
                         .shots = {seen->shots, seen->shot_count, sizeof seen->shots[0]},
                         .left_wall_mm = descriptor->stage.left_mm,
                         .right_wall_mm = descriptor->stage.right_mm,
                         .skill = thinker->skill,
                         .teammates = {seen->others + MAX_OPPONENTS - seen->teammate_count,
                                       seen->teammate_count, sizeof self},
                         .ask_usable_moves = usable_moves,
                     }};
    arena_observation *observation = &shown.observation;
    observation->usable_moves = thinker->brain->flags & ARENA_ASKS_FOR_MOVES ? 0 : usable_moves(observation);
    surroundings_show(&thinker->around, state, seen->news, observation);
    observation->lookahead = thinker->ahead ? lookahead_open(thinker->ahead, state) : NULL;
    guard_call call;
    guard_enter(&call, thinker->brain, "think");
    arena_input held = thinker->brain->brain->think(observation, thinker->brain->profile, thinker->memory);
    guard_leave(&call);
    held &= ARENA_ANY_INPUT;
    return held == SIM_INPUT_LEAVE ? 0 : held;
}
