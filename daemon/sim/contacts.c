#include "sim/contacts.h"

#include "sim/projectiles.h"
#include "sim/states.h"
#include "sim/status.h"

enum {
    EVERY_TARGET = (1 << SIM_MAX_FIGHTERS) - 1,
    JUGGLE_HITS_FOR_NORMALS = 3,
    JUGGLE_HITS_FOR_SPECIALS = 7,
};

/* One active hit. Boxes are compared in its own frame, where it faces right, so that both seats get the very
 * same numbers. */
typedef struct strike {
    sim_actor *attacker;
    const sim_hit *hit;
    sim_projectile *projectile;
    arena_point origin;
    int32_t facing;
    int32_t spent_shift;
    uint32_t category; /* as in a window's `against` */
    sim_capsule box;
} strike;

static int32_t move_flags_of(const strike *blow) {
    return blow->projectile ? blow->projectile->move_flags : blow->attacker->fighter->move_flags;
}

static bool can_be_grabbed(const sim_fighter *fighter) {
    return sim_is_grounded(fighter) && !sim_state_is_within(fighter->state, SIM_STATE_STUNNED) &&
           fighter->input_clock >= fighter->grabbable_stamp;
}

/* A grab needs the trunk: a limb that sticks out is not enough. */
static bool grab_touches(const strike *blow, const sim_actor *victim, arena_point place, arena_point *where) {
    int32_t radius = victim->kit->table.body.half_width_mm;
    sim_capsule trunk = {place, {place.x, place.y + victim->kit->height_mm}, radius};
    return can_be_grabbed(victim->fighter) && sim_capsules_touch(&blow->box, &trunk, where);
}

static bool is_out_of_reach(const strike *blow, const sim_actor *victim, arena_point place) {
    /* No pose reaches further from where its figure stands than this. */
    int32_t reach = blow->box.radius + 2 * victim->kit->height_mm;
    return place.x > sim_max(blow->box.from.x, blow->box.to.x) + reach ||
           place.x < sim_min(blow->box.from.x, blow->box.to.x) - reach ||
           sim_abs(place.y - blow->box.to.y) > 2 * reach;
}

/* A juggle stops taking normals first, and then specials. Supers are limited by meter. */
static bool is_juggled_out(const strike *blow, const sim_fighter *victim) {
    int32_t flags = move_flags_of(blow);
    int32_t limit = flags & SIM_MOVE_SPECIAL ? JUGGLE_HITS_FOR_SPECIALS : JUGGLE_HITS_FOR_NORMALS;
    return victim->juggle_hits >= limit && !(flags & SIM_MOVE_SUPER);
}

static bool touches(const strike *blow, const sim_actor *victim, arena_point *where) {
    const sim_fighter *fighter = victim->fighter;
    arena_point place = {sim_mm((fighter->x - blow->origin.x) * blow->facing),
                         sim_mm(fighter->y - blow->origin.y)};
    if (is_out_of_reach(blow, victim, place) || is_juggled_out(blow, fighter) ||
        sim_is_invulnerable(victim->kit, fighter, blow->category)) {
        return false;
    }
    if (blow->category == ARENA_GRABS) {
        return grab_touches(blow, victim, place, where);
    }
    sim_skeleton skeleton;
    sim_skeleton_of(victim->world->setup, fighter, &skeleton);
    /* Torso and head first, since they decide how the victim flinches. */
    for (int32_t limb = SIM_LIMB_COUNT - 1; limb >= 0; limb--) {
        sim_capsule own = sim_limb_capsule(&skeleton, &victim->kit->table.body, limb);
        sim_capsule hurt_box = sim_capsule_placed(own, place, fighter->facing * blow->facing);
        if (sim_capsules_touch(&blow->box, &hurt_box, where)) {
            return true;
        }
    }
    return false;
}

static bool guard_stops(const sim_actor *victim, int32_t level) {
    if (!sim_is_guarding(victim->fighter) || level == ARENA_UNBLOCKABLE) {
        return false;
    }
    bool is_low = sim_is_crouching(victim->kit, victim->fighter);
    return !sim_is_grounded(victim->fighter) || level != (is_low ? ARENA_OVERHEAD : ARENA_LOW);
}

static int32_t level_of(const contact *made) {
    const sim_fighter *attacker = made->attacker->fighter;
    bool is_too_soon = !made->projectile && sim_move_of(made->attacker->kit, attacker)->in_air &&
                       attacker->air_ticks < SIM_OVERHEAD_AIR_TICKS;
    return is_too_soon && made->hit->table.level == ARENA_OVERHEAD ? ARENA_HIGH : made->hit->table.level;
}

static void judge(contact *made, uint32_t category) {
    const sim_actor *victim = made->victim;
    const arena_hit *hit = &made->hit->table;
    const sim_window *parry = sim_window_of(victim->kit, victim->fighter, ARENA_PARRY, category);
    if (category == ARENA_GRABS) {
        made->outcome = CONTACT_GRAB;
    } else if (parry) {
        made->outcome = CONTACT_PARRY;
        made->counter_move = parry->move;
    } else if (guard_stops(victim, level_of(made))) {
        made->outcome = CONTACT_BLOCK;
    } else if (sim_is_armored(victim->kit, victim->fighter, category) && !(hit->flags & ARENA_BREAKS_ARMOR)) {
        made->outcome = CONTACT_ARMOR;
    } else {
        int32_t state = victim->fighter->state;
        made->is_counter_hit = state == ARENA_STATE_STARTUP || state == ARENA_STATE_ACTIVE;
    }
}

static contact contact_of(const strike *blow, sim_actor *victim, arena_point where) {
    return (contact){
        .outcome = CONTACT_HIT,
        .attacker = blow->attacker,
        .victim = victim,
        .hit = blow->hit,
        .projectile = blow->projectile,
        .spent_bits = (int32_t)(1U << victim->slot << blow->spent_shift),
        .move_flags = move_flags_of(blow),
        .direction = blow->facing,
        .damage_percent = status_damage_percent(blow->attacker),
        .place_mm = {sim_mm(blow->origin.x) + blow->facing * where.x, sim_mm(blow->origin.y) + where.y},
    };
}

static void add(contact_list *contacts, contact made) {
    if (contacts->count < MAX_CONTACTS) {
        contacts->items[contacts->count++] = made;
    }
}

static void gather_strike(const strike *blow, contact_list *contacts) {
    const sim_fighter *attacker = blow->attacker->fighter;
    uint32_t spent = (uint32_t)(blow->projectile ? blow->projectile->hits_spent : attacker->hits_spent) >>
                     blow->spent_shift;
    bool one_target = (blow->hit->table.flags & ARENA_ONE_TARGET) || blow->category == ARENA_GRABS;
    contact nearest = {0};
    FOR_EACH_ACTOR(victim, blow->attacker->world) {
        arena_point where;
        if (victim->fighter->team == attacker->team || (spent & 1U << victim->slot) ||
            !touches(blow, victim, &where)) {
            continue;
        }
        contact made = contact_of(blow, victim, where);
        judge(&made, blow->category);
        if (!one_target) {
            add(contacts, made);
        } else if (!nearest.victim || sim_abs(victim->fighter->x - blow->origin.x) <
                                          sim_abs(nearest.victim->fighter->x - blow->origin.x)) {
            nearest = made;
        }
    }
    if (nearest.victim) {
        nearest.spent_bits = (int32_t)((uint32_t)EVERY_TARGET << blow->spent_shift);
        add(contacts, nearest);
    }
}

static uint32_t category_of(const sim_hit *hit, const sim_fighter *attacker) {
    if (hit->grab != SIM_NONE) {
        return ARENA_GRABS;
    }
    if (!sim_is_grounded(attacker)) {
        return ARENA_AIR_STRIKES;
    }
    return hit->table.level == ARENA_LOW ? ARENA_LOW_STRIKES : ARENA_GROUND_STRIKES;
}

static void gather_held(const strike *blow, contact_list *contacts) {
    const sim_fighter *holder = blow->attacker->fighter;
    if (holder->partner != SIM_NONE && holder->move_tick == blow->hit->first_tick) {
        sim_actor *victim = blow->attacker->world->by_slot[holder->partner];
        sim_skeleton skeleton;
        sim_skeleton_of(victim->world->setup, victim->fighter, &skeleton);
        arena_point neck = skeleton.joints[SIM_JOINT_NECK];
        contact made = contact_of(blow, victim, neck);
        made.place_mm = (arena_point){sim_mm(victim->fighter->x) + victim->fighter->facing * neck.x,
                                      sim_mm(victim->fighter->y) + neck.y};
        add(contacts, made);
    }
}

static void gather_move(sim_actor *attacker, contact_list *contacts) {
    const sim_fighter *fighter = attacker->fighter;
    const sim_move *move = sim_move_of(attacker->kit, fighter);
    for (int32_t i = 0; i < move->hit_count; i++) {
        const sim_hit *hit = &move->hits[i];
        if (!sim_hit_is_active(hit, fighter->move_tick)) {
            continue;
        }
        strike blow = {attacker,
                       hit,
                       NULL,
                       {fighter->x, fighter->y},
                       fighter->facing,
                       i * SIM_MAX_FIGHTERS,
                       category_of(hit, fighter)};
        if (hit->table.limb == ARENA_HELD_VICTIM) {
            gather_held(&blow, contacts);
            continue;
        }
        sim_skeleton skeleton;
        sim_skeleton_of(attacker->world->setup, fighter, &skeleton);
        blow.box = sim_hit_capsule(&skeleton, &attacker->kit->table.body, &hit->table);
        gather_strike(&blow, contacts);
    }
}

static void gather_projectiles(sim_actor *owner, contact_list *contacts) {
    FOR_EACH_OWN_PROJECTILE(projectile, owner->world->state, owner->slot) {
        const sim_hit *hit = projectile->key ? sim_projectile_hit(owner->kit, projectile) : NULL;
        if (hit) {
            strike blow = {owner,
                           hit,
                           projectile,
                           {projectile->x, projectile->y},
                           projectile->facing,
                           0,
                           ARENA_SHOTS,
                           sim_projectile_capsule(owner->kit, projectile)};
            /* One just thrown sweeps from its owner, so it cannot appear on the far side of someone who is
             * close. */
            if (projectile->vx != 0 && sim_projectile_birth_tick(projectile) == owner->world->state->tick &&
                !sim_phase_of(owner->kit, projectile)->clip) {
                blow.box.from.x = sim_mm((owner->fighter->x - projectile->x) * projectile->facing);
            }
            gather_strike(&blow, contacts);
        }
    }
}

void contacts_gather(sim_world *world, contact_list *contacts) {
    contacts->count = 0;
    FOR_EACH_ACTOR(actor, world) {
        if (actor->fighter->state == ARENA_STATE_ACTIVE && !actor->frozen) {
            gather_move(actor, contacts);
        }
        if (!world->frozen && sim_has_projectiles(world->state, actor->slot)) {
            gather_projectiles(actor, contacts);
        }
    }
}
