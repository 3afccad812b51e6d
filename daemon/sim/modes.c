#include "sim/modes.h"

#include "sim/round.h"

const sim_mode_rules *modes_rules_of(const sim_descriptor *descriptor) {
    static const sim_mode_rules *const rules[SIM_MODE_COUNT] = {
        [SIM_MODE_DUEL] = &duel_rules,
        [SIM_MODE_BRAWL] = &brawl_rules,
        [SIM_MODE_TEAMS] = &brawl_rules,
        [SIM_MODE_GAUNTLET] = &gauntlet_rules,
    };
    return rules[descriptor->mode];
}

void modes_let_leave(sim_world *world, const arena_input inputs[SIM_MAX_FIGHTERS]) {
    const sim_descriptor *descriptor = &world->setup->descriptor;
    for (int32_t seat = 0; descriptor->mode != SIM_MODE_DUEL && seat < descriptor->seat_count; seat++) {
        if (inputs[seat] == SIM_INPUT_LEAVE && world->state->fighters[seat].present) {
            round_remove(world, seat);
        }
    }
}
