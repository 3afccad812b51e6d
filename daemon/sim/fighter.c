#include "sim/fighter.h"

#include "sim/animation.h"
#include "sim/arithmetic.h"
#include "sim/states.h"

/* The push box, in percent of the fighter's height. In the air it is drawn in, so that a jump clears a head.
 */
enum {
    STANDING_TOP = 85,
    CROUCHING_TOP = 55,
    LYING_TOP = 25,
    AIRBORNE_BOTTOM = 20,
    AIRBORNE_TOP = 75,
};

bool sim_is_free(const sim_fighter *fighter) {
    return fighter->countdown_ticks == 0 && sim_state_is_within(fighter->state, SIM_STATE_FREE);
}

bool sim_is_guarding(const sim_fighter *fighter) {
    return fighter->state == ARENA_STATE_GUARD || fighter->state == ARENA_STATE_BLOCK_STUN;
}

bool sim_is_crouching(const sim_kit *kit, const sim_fighter *fighter) {
    if (!sim_is_grounded(fighter)) {
        return false;
    }
    if (fighter->move != SIM_NONE) {
        return kit->moves[fighter->move].crouching;
    }
    if (sim_is_guarding(fighter)) {
        return fighter->input & ARENA_DOWN;
    }
    if (fighter->state == ARENA_STATE_HIT_STUN) {
        return fighter->flags & SIM_HURT_CROUCHING;
    }
    return fighter->state == ARENA_STATE_CROUCH || fighter->state == ARENA_STATE_SLIDE;
}

const sim_window *sim_window_of(const sim_kit *kit, const sim_fighter *fighter, int32_t kind,
                                uint32_t against) {
    const sim_move *move = sim_move_of(kit, fighter);
    for (int32_t i = 0; move && i < move->window_count; i++) {
        const arena_window *window = &move->windows[i].table;
        int32_t age = fighter->move_tick - window->first_tick;
        bool applies = kind > ARENA_PARRY || (window->against & against);
        if (window->kind == kind && applies && age >= 0 && age < window->ticks) {
            return &move->windows[i];
        }
    }
    return NULL;
}

bool sim_is_invulnerable(const sim_kit *kit, const sim_fighter *fighter, uint32_t against) {
    return fighter->state == ARENA_STATE_DOWN || fighter->state == ARENA_STATE_RISING ||
           fighter->state == ARENA_STATE_KO || fighter->partner != SIM_NONE ||
           (fighter->flags & SIM_COMBO_SPENT) || (against && fighter->shield_ticks > 0) ||
           sim_window_of(kit, fighter, ARENA_INVULNERABLE, against);
}

bool sim_is_armored(const sim_kit *kit, const sim_fighter *fighter, uint32_t against) {
    const sim_window *armor = sim_window_of(kit, fighter, ARENA_ARMOR, against);
    return armor && fighter->armor_spent < armor->table.hits;
}

bool sim_is_solid(const sim_kit *kit, const sim_fighter *fighter) {
    return fighter->state != ARENA_STATE_KO && fighter->partner == SIM_NONE &&
           !sim_window_of(kit, fighter, ARENA_PASS_THROUGH, 0);
}

sim_box sim_push_box(const sim_kit *kit, const sim_fighter *fighter) {
    int32_t bottom = 0;
    int32_t top = STANDING_TOP;
    if (!sim_is_grounded(fighter)) {
        bottom = AIRBORNE_BOTTOM;
        top = AIRBORNE_TOP;
    } else if (fighter->state == ARENA_STATE_DOWN || fighter->state == ARENA_STATE_KO) {
        top = LYING_TOP;
    } else if (sim_is_crouching(kit, fighter)) {
        top = CROUCHING_TOP;
    }
    int32_t half_width = kit->table.body.half_width_mm * SIM_UNITS_PER_MM;
    int32_t one_percent = kit->height_mm * SIM_UNITS_PER_MM / SIM_PERCENT;
    return (sim_box){fighter->x - half_width, fighter->y + bottom * one_percent, fighter->x + half_width,
                     fighter->y + top * one_percent};
}

void sim_skeleton_of(const sim_setup *setup, const sim_fighter *fighter, sim_skeleton *skeleton) {
    sim_frame frame = animation_frame(setup, fighter);
    sim_skeleton_solve(skeleton, &sim_kit_of(setup, fighter)->table.body, &frame);
}

int32_t sim_nearest_opponent(const sim_state *state, int32_t slot, arena_point from) {
    const int64_t knocked_out = (int64_t)1 << 40;
    int32_t nearest = SIM_NONE;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < SIM_MAX_FIGHTERS; i++) {
        const sim_fighter *other = &state->fighters[i];
        if (!other->present || other->team == state->fighters[slot].team) {
            continue;
        }
        bool is_behind = (other->x - from.x) * state->fighters[slot].facing < 0;
        int64_t distance = 2 * ((int64_t)sim_abs(other->x - from.x) + sim_abs(other->y - from.y)) + is_behind;
        distance += other->health > 0 ? 0 : knocked_out;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}
