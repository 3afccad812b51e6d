#include "sim/items.h"

bool items_touch(const sim_actor *actor, sim_spawn place, int32_t radius_mm) {
    const sim_fighter *fighter = actor->fighter;
    int32_t above_feet_mm = place.y_mm - sim_mm(fighter->y);
    return fighter->present && fighter->health > 0 &&
           sim_abs(place.x_mm - sim_mm(fighter->x)) <= actor->kit->table.body.half_width_mm + radius_mm &&
           sim_within(above_feet_mm, -radius_mm, actor->kit->height_mm + radius_mm);
}

int32_t items_count_coins_taken(const sim_state *state) {
    int32_t count = 0;
    for (int32_t i = 0; i < SIM_COUNT_OF(state->coins_taken); i++) {
        count += __builtin_popcount((uint32_t)state->coins_taken[i]);
    }
    return count;
}

/* Enemies take nothing. */
static bool takes(sim_actor *actor, sim_spawn place, sim_event_type type, int32_t amount) {
    if (actor->slot >= actor->world->setup->descriptor.seat_count ||
        !items_touch(actor, place, ITEM_RADIUS_MM)) {
        return false;
    }
    world_emit(actor->world, (sim_event){type, actor->slot, SIM_NONE, place.x_mm, place.y_mm, amount});
    return true;
}

static void run_pickup(sim_world *world, const sim_pickup *pickup, int32_t *ticks) {
    if (*ticks != 0) {
        *ticks -= *ticks > 0 && !world->frozen;
        return;
    }
    bool heals = pickup->kind == SIM_PICKUP_HEALTH;
    FOR_EACH_ACTOR(actor, world) {
        if (takes(actor, pickup->place, heals ? SIM_EVENT_HEALTH : SIM_EVENT_METER, pickup->amount)) {
            (heals ? actor_add_health : actor_add_meter)(actor, pickup->amount);
            *ticks = world->setup->descriptor.mode == SIM_MODE_GAUNTLET ? ITEM_GONE : pickup->period_ticks;
        }
    }
}

static void run_coin(sim_world *world, int32_t index) {
    bool taken = false;
    FOR_EACH_ACTOR(actor, world) {
        taken |= takes(actor, world->setup->descriptor.level.coins[index], SIM_EVENT_COIN, 1);
    }
    world->state->coins_taken[index / SIM_COINS_A_WORD] |= taken << index % SIM_COINS_A_WORD;
}

void items_run(sim_world *world) {
    const sim_descriptor *descriptor = &world->setup->descriptor;
    for (int32_t i = 0; i < descriptor->stage.pickup_count; i++) {
        run_pickup(world, &descriptor->stage.pickups[i], &world->state->pickup_ticks[i]);
    }
    for (int32_t i = 0; i < descriptor->level.coin_count; i++) {
        if (items_has_coin(world->state, i)) {
            run_coin(world, i);
        }
    }
}
