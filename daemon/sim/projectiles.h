/* Projectiles, traps and puppets: their making, their phases, their flight, and their clashes with each
 * other. */
#pragma once

#include "sim/skeleton.h"
#include "sim/world.h"

#define FIRST_PROJECTILE(state, slot) (&(state)->projectiles[(size_t)(slot)*SIM_PROJECTILES_EACH])
#define FOR_EACH_OWN_PROJECTILE(projectile, state, slot)                                     \
    for (__typeof__(FIRST_PROJECTILE(state, 0))(projectile) = FIRST_PROJECTILE(state, slot); \
         (projectile) < FIRST_PROJECTILE(state, (slot) + 1); (projectile)++)

static inline bool sim_has_projectiles(const sim_state *state, int32_t slot) {
    int32_t keys = 0;
    for (int32_t i = 0; i < SIM_PROJECTILES_EACH; i++) {
        keys |= FIRST_PROJECTILE(state, slot)[i].key;
    }
    return keys != 0;
}

static inline int32_t sim_projectile_birth_tick(const sim_projectile *projectile) {
    return (projectile->key - 1) / SIM_MAX_PROJECTILES;
}

const sim_projectile_phase *sim_phase_of(const sim_kit *kit, const sim_projectile *projectile);

/* Its hit, if that is active now; otherwise NULL. */
const sim_hit *sim_projectile_hit(const sim_kit *kit, const sim_projectile *projectile);

/* A puppet's figure at that tick of its phase. */
void sim_puppet_skeleton(sim_skeleton *skeleton, const sim_kit *kit, const sim_projectile_phase *phase,
                         int32_t tick);

/* What it swept through on this tick, in millimetres, in a frame where it is at (0, 0) and faces right. For a
 * puppet, whose phase must have a hit, it is the box of that. */
sim_capsule sim_projectile_capsule(const sim_kit *kit, const sim_projectile *projectile);

bool projectiles_have_room(const sim_kit *kit, const sim_state *state, int32_t slot, int32_t kind);

/* Does nothing when there is no room. */
void projectiles_spawn(sim_actor *owner, int32_t kind, arena_point offset_mm);
void projectiles_trigger(sim_actor *owner, int32_t kind);

/* Each acts on all of the owner's of that kind, with x toward the way that the owner faces. */
void projectiles_steer(sim_actor *owner, int32_t kind, arena_point speed);
void projectiles_place(sim_actor *owner, int32_t kind, arena_point offset_mm);
void projectiles_start_phase(sim_actor *owner, int32_t kind, int32_t phase);

/* Ends its phase, or its life when that was the last. */
void projectiles_next_phase(const sim_kit *kit, sim_projectile *projectile);

/* Moves them all, and lets those that meet cancel each other. */
void projectiles_run(sim_world *world);
