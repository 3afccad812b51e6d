/* The duel: a round goes to the one left standing, or at time-out to the larger share of health. */
#include "sim/modes.h"
#include "sim/round.h"

static int64_t by_share_of_health(const sim_fighter *a, const sim_fighter *b) {
    return (int64_t)a->health * b->max_health - (int64_t)b->health * a->max_health;
}

static void judge(sim_world *world) {
    int32_t standing = 0;
    FOR_EACH_ACTOR(actor, world) {
        standing += actor->fighter->health > 0;
    }
    if (standing < 2 || world->state->timer_ticks == 0) {
        sim_round_end end = standing == 0   ? SIM_ROUND_DOUBLE_KO
                            : standing == 1 ? SIM_ROUND_KO
                                            : SIM_ROUND_TIME;
        round_decide(world, end, round_leader(world->state, by_share_of_health));
    }
}

const sim_mode_rules duel_rules = {.judge = judge};
