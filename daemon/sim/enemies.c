#include "sim/enemies.h"

#include "sim/round.h"
#include "sim/twists.h"

enum {
    WAKE_MM = 10000,
    SLEEP_MM = 15000,
    SLEEP_TICKS = 60,
    DOWN_TICKS = 70,
    ARRIVAL_SHIELD_TICKS = 20,
    ENEMY_TEAM = 1,
    TWO_PLAYER_HEALTH_PERCENT = 150,
};

const sim_enemy_kind *enemies_kind_in_slot(const sim_level *level, const sim_state *state, int32_t slot) {
    int32_t index = enemies_in_slot(state, slot);
    return index == SIM_NONE ? NULL : &level->kinds[level->enemies[index].kind];
}

int32_t enemies_count_left(const sim_level *level, const sim_state *state) {
    return level->enemy_count - __builtin_popcount((uint32_t)state->defeated);
}

int32_t enemies_wave(const sim_level *level, const sim_state *state) {
    int32_t wave = SIM_MAX_WAVES;
    for (int32_t i = 0; i < level->enemy_count; i++) {
        wave = enemies_is_defeated(state, i) ? wave : sim_min(wave, level->enemies[i].wave);
    }
    return wave;
}

static int32_t slot_of(const sim_state *state, int32_t index) {
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        if (enemies_in_slot(state, slot) == index) {
            return slot;
        }
    }
    return SIM_NONE;
}

static sim_spawn place_in_slot(const sim_state *state, int32_t slot) {
    return (sim_spawn){sim_mm(state->fighters[slot].x), sim_mm(state->fighters[slot].y)};
}

sim_spawn enemies_place_of(const sim_level *level, const sim_state *state, int32_t index) {
    int32_t slot = slot_of(state, index);
    return slot == SIM_NONE ? level->enemies[index].post : place_in_slot(state, slot);
}

static int32_t distance_from_players(const sim_world *world, sim_spawn place) {
    int32_t least = INT32_MAX;
    for (int32_t seat = 0; seat < world->setup->descriptor.seat_count; seat++) {
        sim_spawn player = place_in_slot(world->state, seat);
        if (world->state->fighters[seat].present) {
            least =
                sim_min(least, sim_max(sim_abs(player.x_mm - place.x_mm), sim_abs(player.y_mm - place.y_mm)));
        }
    }
    return least;
}

static void tend(sim_actor *actor) {
    sim_world *world = actor->world;
    sim_entrant *entrant = &world->state->entrants[actor->slot];
    bool far = distance_from_players(world, place_in_slot(world->state, actor->slot)) > SLEEP_MM;
    entrant->far_ticks = far && actor->fighter->health > 0 ? entrant->far_ticks + 1 : 0;
    if (actor->fighter->health == 0 && entrant->down_ticks++ == 0) {
        world->state->defeated |= 1 << enemies_in_slot(world->state, actor->slot);
        actor_emit(actor, SIM_EVENT_DOWN, ARENA_MEDIUM);
        twists_reward_defeat(world);
    }
    if (entrant->down_ticks > DOWN_TICKS || entrant->far_ticks >= SLEEP_TICKS) {
        round_remove(world, actor->slot);
    }
}

/* The nearest of those that may wake, or SIM_NONE. */
static int32_t find_waking(const sim_world *world) {
    const sim_level *level = &world->setup->descriptor.level;
    int32_t wave = enemies_wave(level, world->state);
    int32_t nearest = SIM_NONE;
    int32_t least = WAKE_MM + 1;
    for (int32_t i = 0; i < level->enemy_count; i++) {
        if (level->enemies[i].wave != wave || enemies_is_defeated(world->state, i)) {
            continue;
        }
        int32_t distance = distance_from_players(world, level->enemies[i].post);
        if (distance < least && slot_of(world->state, i) == SIM_NONE) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void wake(sim_world *world, int32_t slot, int32_t index) {
    const sim_descriptor *descriptor = &world->setup->descriptor;
    const sim_enemy *enemy = &descriptor->level.enemies[index];
    const sim_enemy_kind *kind = &descriptor->level.kinds[enemy->kind];
    round_respawn(world, slot, (sim_seat){kind->cast, ENEMY_TEAM}, enemy->post);
    sim_fighter *fighter = &world->state->fighters[slot];
    int32_t percent = descriptor->seat_count > 1 ? TWO_PLAYER_HEALTH_PERCENT : SIM_PERCENT;
    fighter->max_health = twists_health(&descriptor->level, sim_percent(kind->health, percent));
    fighter->health = fighter->max_health;
    fighter->shield_ticks = ARRIVAL_SHIELD_TICKS;
    world->state->entrants[slot].enemy = index + 1;
}

void enemies_run(sim_world *world) {
    /* One a tick, and before any slot is freed, so that a host sees a slot empty between two enemies. */
    for (int32_t slot = world->setup->descriptor.seat_count; slot < SIM_MAX_FIGHTERS; slot++) {
        if (!world->state->fighters[slot].present) {
            int32_t index = find_waking(world);
            if (index != SIM_NONE) {
                wake(world, slot, index);
            }
            break;
        }
    }
    FOR_EACH_ACTOR(actor, world) {
        if (enemies_in_slot(world->state, actor->slot) != SIM_NONE) {
            tend(actor);
        }
    }
}
