#include "check/mirror.h"

#include "check/difference.h"
#include "sim/input.h"
#include "sim/projectiles.h"

#include <stdio.h>

static int32_t other_slot(int32_t slot) {
    return slot == 0 || slot == 1 ? 1 - slot : slot;
}

/* Swaps each bit under the mask with the one above it. */
static int32_t swap_bits(int32_t word, uint32_t mask) {
    uint32_t bits = (uint32_t)word;
    return (int32_t)((bits & ~(mask | mask << 1)) | (bits & mask) << 1 | (bits >> 1 & mask));
}

static void swap_first_two(int32_t *words) {
    int32_t first = words[0];
    words[0] = words[1];
    words[1] = first;
}

sim_setup mirror_setup(const sim_setup *setup) {
    sim_setup mirrored = *setup;
    const sim_stage *stage = &setup->descriptor.stage;
    sim_stage *image = &mirrored.descriptor.stage;
    image->left_mm = -stage->right_mm;
    image->right_mm = -stage->left_mm;
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        mirrored.descriptor.seats[other_slot(slot)].cast = setup->descriptor.seats[slot].cast;
        image->spawns[other_slot(slot)] = (sim_spawn){-stage->spawns[slot].x_mm, stage->spawns[slot].y_mm};
    }
    for (int32_t i = 0; i < stage->platform_count; i++) {
        image->platforms[i].left_mm = -stage->platforms[i].right_mm;
        image->platforms[i].right_mm = -stage->platforms[i].left_mm;
        image->platforms[i].travel_x_mm = -stage->platforms[i].travel_x_mm;
    }
    return mirrored;
}

static sim_fighter mirror_fighter(sim_fighter fighter) {
    const uint32_t rightward_motions = 0x555;
    const uint32_t first_target_of_each_hit = 0x11111111;
    fighter.team = other_slot(fighter.team);
    fighter.partner = other_slot(fighter.partner);
    fighter.pusher = other_slot(fighter.pusher);
    fighter.x = -fighter.x;
    fighter.vx = -fighter.vx;
    fighter.facing = -fighter.facing;
    fighter.push_speed = -fighter.push_speed;
    fighter.hits_spent = swap_bits(fighter.hits_spent, first_target_of_each_hit);
    fighter.input = swap_bits(fighter.input, ARENA_LEFT);
    for (int32_t i = 0; i < SIM_HISTORY_SLOTS; i++) {
        fighter.history[i] = swap_bits(fighter.history[i], ARENA_LEFT);
    }
    for (int32_t i = 0; i < SIM_PRESS_SLOTS; i++) {
        fighter.presses[i] =
            swap_bits(fighter.presses[i], ARENA_LEFT | rightward_motions << PRESS_MOTION_SHIFT);
    }
    swap_first_two(fighter.charge_since);
    swap_first_two(fighter.charge_until);
    return fighter;
}

sim_state mirror_state(const sim_state *state) {
    sim_state mirrored = *state;
    mirrored.winner = other_slot(state->winner);
    mirrored.round_winner = other_slot(state->round_winner);
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        if (state->fighters[slot].present) {
            mirrored.fighters[other_slot(slot)] = mirror_fighter(state->fighters[slot]);
        }
        sim_projectile *image = FIRST_PROJECTILE(&mirrored, other_slot(slot));
        FOR_EACH_OWN_PROJECTILE(projectile, state, slot) {
            *image = *projectile;
            image->key += projectile->key ? (other_slot(slot) - slot) * SIM_PROJECTILES_EACH : 0;
            image->x = -projectile->x;
            image->vx = -projectile->vx;
            image->facing = -projectile->facing;
            image->hits_spent = swap_bits(projectile->hits_spent, 1);
            image++;
        }
    }
    return mirrored;
}

void mirror_inputs(arena_input mirrored[SIM_MAX_FIGHTERS], const arena_input inputs[SIM_MAX_FIGHTERS]) {
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        mirrored[other_slot(slot)] = (arena_input)swap_bits(inputs[slot], ARENA_LEFT);
    }
}

const char *mirror_difference(const sim_state *state, const sim_state *other) {
    static char text[128];
    sim_state expected = mirror_state(state);
    int32_t word = difference_first(&expected, other);
    if (word == SIM_NONE) {
        return NULL;
    }
    char name[SIM_FIELD_NAME_BYTES];
    sim_field_name(word, name);
    snprintf(text, sizeof text, "after tick %d the mirror has %s = %d, not %d", state->tick - 1, name,
             sim_state_words(other)[word], sim_state_words(&expected)[word]);
    return text;
}
