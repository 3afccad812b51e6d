#include "sim/twists.h"

enum {
    WIND_SPEED = 1100,
    WIND_SPELL_TICKS = 180, /* calm, to the left, calm, to the right */
    LOW_GRAVITY_PERCENT = 60,
    FRAIL_HEALTH_PERCENT = 50,
    SURGE_METER_A_TICK = 4,
    DRAIN_PERIOD_TICKS = 8,    /* for a point of health */
    REGROWTH_PERIOD_TICKS = 5, /* likewise */
    DRAIN_REWARD_PERCENT = 15,
};

int32_t twists_wind(const sim_level *level, int32_t tick) {
    static const int32_t spells[] = {0, -WIND_SPEED, 0, WIND_SPEED};
    return sim_level_has_twist(level, SIM_TWIST_WIND) ? spells[tick / WIND_SPELL_TICKS % SIM_COUNT_OF(spells)]
                                                      : 0;
}

int32_t twists_gravity(const sim_level *level, int32_t gravity) {
    return sim_level_has_twist(level, SIM_TWIST_LOW_GRAVITY) ? sim_percent(gravity, LOW_GRAVITY_PERCENT)
                                                             : gravity;
}

int32_t twists_health(const sim_level *level, int32_t health) {
    return sim_level_has_twist(level, SIM_TWIST_FRAIL) ? sim_max(sim_percent(health, FRAIL_HEALTH_PERCENT), 1)
                                                       : health;
}

arena_input twists_input(const sim_level *level, arena_input held) {
    return sim_level_has_twist(level, SIM_TWIST_NO_GUARD) ? held & ~ARENA_BUTTON_BLOCK : held;
}

bool twists_allow_move(const sim_descriptor *descriptor, int32_t slot, const arena_move *move) {
    return !sim_level_has_twist(&descriptor->level, SIM_TWIST_SEALED) || slot >= descriptor->seat_count ||
           (move->kind != ARENA_SPECIAL && move->kind != ARENA_SUPER);
}

static bool is_player(const sim_actor *actor) {
    return actor->slot < actor->world->setup->descriptor.seat_count;
}

void twists_reward_defeat(sim_world *world) {
    FOR_EACH_ACTOR(actor, world) {
        if (is_player(actor) && sim_level_has_twist(&world->setup->descriptor.level, SIM_TWIST_DRAIN)) {
            actor_add_health(actor, sim_percent(actor->fighter->max_health, DRAIN_REWARD_PERCENT));
        }
    }
}

void twists_run(sim_world *world) {
    const sim_level *level = &world->setup->descriptor.level;
    int32_t tick = world->state->tick;
    FOR_EACH_ACTOR(actor, world) {
        if (world->frozen || actor->fighter->health == 0) {
            continue;
        }
        if (sim_level_has_twist(level, SIM_TWIST_SURGE)) {
            actor_add_meter(actor, SURGE_METER_A_TICK);
        }
        if (sim_level_has_twist(level, SIM_TWIST_DRAIN) && is_player(actor) &&
            tick % DRAIN_PERIOD_TICKS == 0) {
            actor_add_health(actor, -1);
        }
        if (sim_level_has_twist(level, SIM_TWIST_REGROWTH) && !is_player(actor) &&
            actor->fighter->combo_hits == 0 && tick % REGROWTH_PERIOD_TICKS == 0) {
            actor_add_health(actor, 1);
        }
    }
}
