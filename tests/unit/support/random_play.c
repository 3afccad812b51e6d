#include "support/random_play.h"

#include "base/memory.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum {
    REWIND_TICKS = 40,
    REWIND_EVERY_TICKS = 53,
    /* Longer than any move, stun, fall or knock-down. */
    STUCK_TICKS = 400,
};

static int32_t roll(masher *player, int32_t sides) {
    player->chance = sim_mix(player->chance + 1);
    return (int32_t)(player->chance % (uint32_t)sides);
}

arena_input mash(masher *player, const sparring *bout, int32_t seat) {
    const sim_fighter *fighter = &bout->state.fighters[seat];
    if (player->wait_ticks-- > 0) {
        return bout->held[seat];
    }
    if (!player->digits && roll(player, 3) == 0) {
        const sim_kit *kit = sim_kit_of(&bout->setup, fighter);
        player->recipe = kit->bindings[roll(player, kit->binding_count)].command.recipe;
        player->digits = player->recipe.directions;
    }
    if (player->digits) {
        player->wait_ticks = player->digits == player->recipe.directions ? player->recipe.charge_ticks : 0;
        arena_input input = sim_input_facing(sim_keypad_direction(*player->digits++), fighter->facing);
        player->digits = *player->digits ? player->digits : NULL;
        return input | (player->digits ? 0 : player->recipe.button);
    }
    player->wait_ticks = roll(player, 14);
    arena_input direction =
        roll(player, 2) ? sim_input_facing(ARENA_RIGHT, fighter->facing) : roll(player, 16);
    return direction | (roll(player, 2) ? 0 : ARENA_BUTTON_LIGHT << roll(player, 7));
}

long seeds_or(long usual) {
    const char *asked = getenv("ARENA_SEEDS");
    return asked ? strtol(asked, NULL, 10) : usual;
}

void check_rewind(const sparring *bout, const char *match) {
    static sim_state states[REWIND_TICKS + 1];
    static arena_input inputs[REWIND_TICKS + 1][SIM_MAX_FIGHTERS];
    int32_t tick = bout->state.tick;
    states[tick % COUNT_OF(states)] = bout->state;
    memcpy(inputs[tick % COUNT_OF(inputs)], bout->held, sizeof bout->held);
    if (tick == 0 || tick % REWIND_EVERY_TICKS != 0) {
        return;
    }
    int32_t depth = REWIND_TICKS - tick / REWIND_EVERY_TICKS % REWIND_TICKS;
    sim_state again = states[(tick - depth) % COUNT_OF(states)];
    sim_events events;
    for (int32_t step = tick - depth + 1; step <= tick; step++) {
        sim_step(&bout->setup, &again, inputs[step % COUNT_OF(inputs)], &events);
    }
    if (sim_hash(&again) != sim_hash(&bout->state)) {
        cr_assert_fail("%s: rewinding %d ticks from %d gives another state", match, depth, tick);
    }
}

bool is_stuck(const sim_fighter *fighter) {
    bool may_last = (sim_is_free(fighter) && sim_is_grounded(fighter)) || fighter->state >= ARENA_STATE_KO;
    return !may_last && fighter->state_ticks > STUCK_TICKS;
}

bool boxes_overlap(sim_box a, sim_box b) {
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}
