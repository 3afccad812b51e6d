/* Finds every hit that touches a body on this tick, and what would come of it, before any is applied. */
#pragma once

#include "sim/world.h"

/* In the order in which they are applied. */
typedef enum contact_outcome {
    CONTACT_PARRY,
    CONTACT_BLOCK,
    CONTACT_ARMOR,
    CONTACT_HIT,
    CONTACT_GRAB,

} contact_outcome;

typedef struct contact {
    contact_outcome outcome;
    sim_actor *attacker;
    sim_actor *victim;
    const sim_hit *hit;
    sim_projectile *projectile; /* NULL for a limb's */
    int32_t spent_bits;         /* for the attacker's or the projectile's hits_spent */
    int32_t move_flags;
    int32_t direction;      /* in which it pushes */
    int32_t damage_percent; /* from the attacker's statuses */
    int32_t counter_move;   /* that a parry starts */
    bool is_counter_hit;
    arena_point place_mm;
} contact;

enum {
    MAX_CONTACTS = (SIM_MAX_FIGHTERS + SIM_MAX_PROJECTILES) * (SIM_MAX_FIGHTERS - 1)
};

typedef struct contact_list {
    int32_t count;
    contact items[MAX_CONTACTS];
} contact_list;

void contacts_gather(sim_world *world, contact_list *contacts);
