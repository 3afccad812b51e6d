#include "plugin/horde.h"

#include "sim/enemies.h"

void horde_muster(horde *self, const sim_state *state) {
    const sim_setup *setup = &self->players->setup;
    const sim_level *level = &setup->descriptor.level;
    for (int32_t slot = setup->descriptor.seat_count; slot < sim_input_count(&setup->descriptor); slot++) {
        const sim_enemy_kind *kind = enemies_kind_in_slot(level, state, slot);
        if (kind && !self->bots[slot]) {
            self->bots[slot] =
                bot_new_enemy(self->players->enemy_brains[kind - level->kinds], setup, slot, kind);
        } else if (!kind) {
            bot_free(self->bots[slot]);
            self->bots[slot] = NULL;
        }
    }
}

void horde_think(horde *self, const sim_state *state, arena_input inputs[SIM_MAX_FIGHTERS]) {
    for (int32_t slot = self->players->setup.descriptor.seat_count; slot < SIM_MAX_FIGHTERS; slot++) {
        inputs[slot] = self->bots[slot] ? bot_think(self->bots[slot], state) : 0;
    }
}

void horde_free(horde *self) {
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        bot_free(self->bots[slot]);
        self->bots[slot] = NULL;
    }
}
