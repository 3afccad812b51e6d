#include "plugin/trial.h"

#include "plugin/bot.h"
#include "plugin/guard.h"
#include "plugin/sparring.h"
#include "sim/arithmetic.h"

enum {
    GAP_MM = 1000,
    CHANGE_ONE_IN = 6, /* ticks */
    REFILL_TICKS = 40, /* between two chances to afford a move */
};

typedef struct trial {
    sparring bout;
    bot *thinker; /* in seat 0, or NULL */
    int32_t ticks;
    uint32_t chance;
} trial;

static uint32_t roll(trial *self, uint32_t sides) {
    self->chance = sim_mix(self->chance + 1);
    return self->chance % sides;
}

/* A direction, and mostly no button or one. */
static arena_input any_input(trial *self) {
    arena_input input = roll(self, ARENA_DIRECTIONS + 1);
    for (int i = 0; i < 2; i++) {
        input |= (1U << roll(self, 16)) & ARENA_BUTTONS;
    }
    return input;
}

static void play(void *context) {
    trial *self = context;
    sparring *bout = &self->bout;
    while (bout->state.tick < self->ticks && !sim_is_finished(&bout->state)) {
        for (int32_t seat = 0; seat < 2; seat++) {
            bout->held[seat] = roll(self, CHANGE_ONE_IN) == 0 ? any_input(self) : bout->held[seat];
            if (roll(self, REFILL_TICKS) == 0 && sim_is_free(&bout->state.fighters[seat])) {
                sparring_equip(bout, seat, (int32_t)roll(self, (uint32_t)bout->setup.kits[seat]->move_count));
            }
        }
        bout->held[0] = self->thinker ? bot_think(self->thinker, &bout->state) : bout->held[0];
        sparring_step(bout);
    }
}

static bool duel(const plugin *tried, const plugin *partner, uint32_t seed, int32_t ticks, failure *why) {
    trial self = {.ticks = ticks, .chance = seed};
    sparring_begin(&self.bout, tried->kit ? tried->kit : partner->kit, partner->kit, GAP_MM);
    self.bout.setup.descriptor.seed = seed;
    self.thinker = tried->brain ? bot_new(tried, &self.bout.setup, 0) : NULL;
    guard_fault fault;
    bool survived = guard_run(play, &self, &fault);
    if (!survived) {
        guard_describe(&fault, self.bout.state.tick, why);
        failure_add_context(why, "in random play against \"%s\"", partner->id);
    }
    bot_free(self.thinker);
    return survived;
}

bool trial_play(const plugin *tried, const plugin_registry *partners, uint32_t seed, int32_t ticks,
                failure *why) {
    bool survived = !tried->kit || duel(tried, tried, seed, ticks, why);
    for (size_t i = 0; survived && i < plugin_registry_count(partners); i++) {
        const plugin *partner = plugin_registry_at(partners, i);
        survived = !partner->kit || duel(tried, partner, sim_mix(seed + (uint32_t)i), ticks, why);
    }
    return survived;
}
