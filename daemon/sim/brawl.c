/* The brawl, free for all or in teams: one round, in which a KO costs a life. */
#include "sim/items.h"
#include "sim/modes.h"
#include "sim/round.h"

enum {
    DOWN_TICKS = 90,
    LIFE_POINTS = 1000000, /* so that two shares of health differ if they are not equal */
};

static void begin(const sim_setup *setup, sim_state *state) {
    const sim_descriptor *descriptor = &setup->descriptor;
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        state->entrants[seat].lives = descriptor->rounds;
    }
    for (int32_t i = 0; i < descriptor->stage.pickup_count; i++) {
        state->pickup_ticks[i] = descriptor->stage.pickups[i].period_ticks;
    }
}

/* From the nearest other fighter who is on their feet. Teammates count, so that two do not share a spot. */
static int32_t clearance(const sim_state *state, int32_t seat, sim_spawn where) {
    int32_t least = INT32_MAX;
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        const sim_fighter *other = &state->fighters[slot];
        if (slot != seat && other->present && other->health > 0) {
            least = sim_min(least,
                            sim_abs(sim_mm(other->x) - where.x_mm) + sim_abs(sim_mm(other->y) - where.y_mm));
        }
    }
    return least;
}

/* Between equals, the seat's own. */
static sim_spawn quietest_spawn(const sim_world *world, int32_t seat) {
    const sim_spawn *spawns = world->setup->descriptor.stage.spawns;
    sim_spawn best = spawns[seat];
    for (int32_t i = 0; i < SIM_MAX_SPAWNS; i++) {
        best =
            clearance(world->state, seat, spawns[i]) > clearance(world->state, seat, best) ? spawns[i] : best;
    }
    return best;
}

static void tend_the_fallen(sim_world *world) {
    sim_state *state = world->state;
    sim_spawn returns[SIM_MAX_FIGHTERS];
    unsigned returning = 0;
    FOR_EACH_ACTOR(actor, world) {
        sim_entrant *entrant = &state->entrants[actor->slot];
        if (!actor->fighter->present || actor->fighter->health > 0) {
            continue;
        }
        if (entrant->down_ticks++ == 0) {
            entrant->lives--;
            actor_emit(actor, SIM_EVENT_DOWN, ARENA_HEAVY);
        } else if (entrant->down_ticks > DOWN_TICKS && entrant->lives == 0) {
            round_remove(world, actor->slot);
        } else if (entrant->down_ticks > DOWN_TICKS) {
            returns[actor->slot] = quietest_spawn(world, actor->slot);
            returning |= 1U << actor->slot;
        }
    }
    /* Those who come back on one tick would all choose one spot, so each takes their own. */
    bool alone = (returning & (returning - 1)) == 0;
    const sim_descriptor *descriptor = &world->setup->descriptor;
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        if (returning >> seat & 1) {
            round_respawn(world, seat, descriptor->seats[seat],
                          alone ? returns[seat] : descriptor->stage.spawns[seat]);
        }
    }
}

/* Lives in hand, and the share of the present one. */
static int32_t points_of(const sim_state *state, int32_t seat) {
    const sim_fighter *fighter = &state->fighters[seat];
    int32_t points = state->entrants[seat].lives * LIFE_POINTS;
    return fighter->health > 0
               ? points - sim_scale(LIFE_POINTS, fighter->max_health - fighter->health, fighter->max_health)
               : points;
}

static void judge(sim_world *world) {
    sim_state *state = world->state;
    const sim_descriptor *descriptor = &world->setup->descriptor;
    tend_the_fallen(world);
    items_run(world);

    int32_t points[SIM_MAX_FIGHTERS] = {0};
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        points[descriptor->seats[seat].team] += points_of(state, seat);
    }
    int32_t teams_left = 0;
    int32_t best = 0;
    bool tied = false;
    for (int32_t team = 0; team < SIM_MAX_FIGHTERS; team++) {
        teams_left += points[team] > 0;
        tied = team > 0 && (points[team] == points[best] || (tied && points[team] < points[best]));
        best = points[team] > points[best] ? team : best;
    }
    if (teams_left >= 2 && state->timer_ticks > 0) {
        return;
    }
    int32_t winner = SIM_NONE;
    for (int32_t seat = descriptor->seat_count - 1; !tied && seat >= 0; seat--) {
        winner = descriptor->seats[seat].team == best && state->entrants[seat].lives > 0 ? seat : winner;
    }
    round_decide(world,
                 teams_left == 0   ? SIM_ROUND_DOUBLE_KO
                 : teams_left == 1 ? SIM_ROUND_KO
                                   : SIM_ROUND_TIME,
                 winner);
}

const sim_mode_rules brawl_rules = {begin, judge};
