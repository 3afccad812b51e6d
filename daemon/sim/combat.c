#include "sim/combat.h"

#include "sim/machine.h"
#include "sim/moves.h"
#include "sim/projectiles.h"
#include "sim/status.h"
#include "sim/throws.h"

enum {
    COUNTER_DAMAGE_PERCENT = 120,
    COUNTER_STUN_TICKS = 2,
    COUNTER_STOP_TICKS = 3,
    KO_STOP_TICKS = 16,
    SHORTCUT_DAMAGE_PERCENT = 80,
    CHIP_PERCENT = 25,
    LEAST_SCALING_PERCENT = 10,
    LEAST_SUPER_SCALING_PERCENT = 40,
    METER_DEALT_PERCENT = 70,
    METER_TAKEN_PERCENT = 60,
    LUNGE_MM = 40,
    GUARD_ESCAPE_MM = 1500,
    PARRIER_STOP_TICKS = 6,
    PARRIED_STOP_TICKS = 18,
    LOW_FLINCH_PERCENT = 65, /* of the victim's height */
};

static const struct {
    int32_t stop_ticks;
    int32_t push_mm;
} weights[] = {[ARENA_LIGHT] = {3, 100}, [ARENA_MEDIUM] = {4, 200}, [ARENA_HEAVY] = {6, 320}};

/* For a hit with no launch of its own, on a victim who must fall all the same. */
static const arena_point topple_speed = {1800, 6500};
static const arena_point ko_speed = {3800, 8500};

int32_t sim_hit_stop_ticks(int32_t weight) {
    return weights[weight].stop_ticks;
}

/* 100, 100, 80, 70 and so on. */
static int32_t scaling_percent(const contact *made) {
    int32_t before = made->victim->fighter->combo_hits;
    int32_t least = made->move_flags & SIM_MOVE_SUPER ? LEAST_SUPER_SCALING_PERCENT : LEAST_SCALING_PERCENT;
    return before < 2 ? SIM_PERCENT : sim_max(SIM_PERCENT - 10 * before, least);
}

/* Rounds once, and never to nothing. */
static int32_t damage_of(const contact *made, int32_t percent) {
    int64_t damage = (int64_t)made->hit->table.damage * percent * made->damage_percent;
    damage *= made->move_flags & SIM_MOVE_SHORTCUT ? SHORTCUT_DAMAGE_PERCENT : SIM_PERCENT;
    damage *= made->is_counter_hit ? COUNTER_DAMAGE_PERCENT : SIM_PERCENT;
    return damage == 0
               ? 0
               : sim_max((int32_t)(damage / SIM_PERCENT / SIM_PERCENT / SIM_PERCENT / SIM_PERCENT), 1);
}

/* Returns the damage done. */
static int32_t deal(const contact *made, int32_t percent, bool can_ko) {
    sim_fighter *victim = made->victim->fighter;
    int32_t damage = damage_of(made, percent);
    damage = can_ko ? damage : sim_clamp(victim->health - 1, 0, damage);
    victim->health = sim_max(victim->health - damage, 0);
    actor_add_meter(made->attacker, sim_percent(damage, METER_DEALT_PERCENT));
    actor_add_meter(made->victim, sim_percent(damage, METER_TAKEN_PERCENT));
    return damage;
}

static void announce(const contact *made, sim_event_type type, int32_t damage, int32_t scaling) {
    world_emit(made->victim->world,
               (sim_event){type, made->attacker->slot, made->victim->slot, made->place_mm.x, made->place_mm.y,
                           damage, made->hit->table.weight, made->victim->fighter->combo_hits,
                           made->is_counter_hit, scaling});
}

/* Only those involved freeze, and a projectile's owner is not. */
static void stop(const contact *made, int32_t ticks) {
    actor_freeze(made->victim, ticks);
    if (!made->projectile) {
        actor_freeze(made->attacker, ticks);
    }
}

static void knock_back(const contact *made, bool within_combo) {
    const arena_hit *hit = &made->hit->table;
    int32_t distance_mm = hit->push_mm ? hit->push_mm : weights[hit->weight].push_mm;
    actor_push(made->victim, made->direction * (within_combo ? distance_mm / 2 : distance_mm),
               made->projectile ? SIM_NONE : made->attacker->slot);
}

static void launch(const contact *made, arena_point speed) {
    sim_fighter *victim = made->victim->fighter;
    uint32_t flags = made->hit->table.flags;
    victim->platform = SIM_NONE;
    victim->vx = made->direction * speed.x;
    victim->vy = speed.y;
    victim->facing = speed.x < 0 ? made->direction : -made->direction;
    victim->push_ticks = 0;
    victim->flags &= ~(SIM_NO_QUICK_RISE | SIM_WILL_WALL_BOUNCE | SIM_WILL_GROUND_BOUNCE);
    victim->flags |= flags & ARENA_HARD_KNOCKDOWN ? SIM_NO_QUICK_RISE : 0;
    victim->flags |=
        (flags & ARENA_WALL_BOUNCE) && !(victim->flags & SIM_WALL_BOUNCED) ? SIM_WILL_WALL_BOUNCE : 0;
    victim->flags |=
        (flags & ARENA_GROUND_BOUNCE) && !(victim->flags & SIM_GROUND_BOUNCED) ? SIM_WILL_GROUND_BOUNCE : 0;
    machine_fire(made->victim, victim->health > 0 ? SIM_ON_LAUNCH : SIM_ON_KO);
}

static void stagger(const contact *made) {
    sim_actor *actor = made->victim;
    sim_fighter *victim = actor->fighter;
    bool is_low =
        made->place_mm.y - sim_mm(victim->y) < sim_percent(actor->kit->height_mm, LOW_FLINCH_PERCENT);
    int32_t posture =
        (sim_is_crouching(actor->kit, victim) ? SIM_HURT_CROUCHING : 0) | (is_low ? SIM_HURT_LOW : 0);
    victim->flags = (victim->flags & ~(SIM_HURT_CROUCHING | SIM_HURT_LOW)) | posture;
    victim->vx = 0;
    machine_fire(actor, SIM_ON_HIT);
    victim->countdown_ticks = made->hit->stun_ticks + (made->is_counter_hit ? COUNTER_STUN_TICKS : 0);
    knock_back(made, victim->combo_hits > 1);
}

static void react(const contact *made) {
    sim_fighter *victim = made->victim->fighter;
    const arena_hit *hit = &made->hit->table;
    if (victim->combo_hits >= SIM_COMBO_MAX_HITS || victim->combo_ticks >= SIM_COMBO_MAX_TICKS) {
        victim->flags |= SIM_COMBO_SPENT;
    }
    if (sim_hit_launches(made->hit)) {
        launch(made, victim->health > 0 ? hit->launch
                                        : (arena_point){hit->launch.x, sim_max(hit->launch.y, ko_speed.y)});
    } else if (victim->health == 0) {
        launch(made, ko_speed);
    } else if (!sim_is_grounded(victim) || (victim->flags & SIM_COMBO_SPENT)) {
        launch(made, topple_speed);
    } else {
        stagger(made);
    }
}

static void apply_hit(const contact *made) {
    sim_fighter *victim = made->victim->fighter;
    bool stays_held =
        made->hit->table.limb == ARENA_HELD_VICTIM && !made->projectile && !sim_hit_launches(made->hit);
    int32_t scaling = scaling_percent(made);
    int32_t damage = deal(made, scaling, !stays_held);
    victim->combo_hits++;
    victim->juggle_hits += victim->state == ARENA_STATE_JUGGLED;
    victim->combo_damage += damage;
    victim->happened |= ARENA_TOOK_HIT;
    made->attacker->fighter->happened |= ARENA_LANDED_HIT;
    if (made->hit->status != SIM_NONE) {
        status_add(made->victim, made->attacker->fighter->cast, made->hit->status);
    }
    announce(made, SIM_EVENT_HIT, damage, scaling);
    int32_t stop_ticks =
        sim_hit_stop_ticks(made->hit->table.weight) + (made->is_counter_hit ? COUNTER_STOP_TICKS : 0);
    stop(made, victim->health == 0 ? KO_STOP_TICKS : stop_ticks);
    if (!stays_held) {
        react(made);
    }
}

static void apply_block(const contact *made) {
    sim_fighter *victim = made->victim->fighter;
    announce(made, SIM_EVENT_BLOCK, deal(made, made->move_flags & SIM_MOVE_SPECIAL ? CHIP_PERCENT : 0, false),
             0);
    victim->happened |= ARENA_BLOCKED;
    made->attacker->fighter->happened |= ARENA_WAS_BLOCKED;
    victim->vx = 0;
    machine_fire(made->victim, SIM_ON_BLOCK);
    victim->countdown_ticks = made->hit->block_stun_ticks;
    knock_back(made, false);
    if (victim->combo_ticks >= SIM_COMBO_MAX_TICKS) {
        victim->flags |= SIM_COMBO_SPENT;
        actor_push(made->victim, made->direction * GUARD_ESCAPE_MM, made->attacker->slot);
    }
    stop(made, sim_hit_stop_ticks(made->hit->table.weight));
}

static void apply_armor(const contact *made) {
    sim_fighter *victim = made->victim->fighter;
    if (damage_of(made, SIM_PERCENT) >= victim->health) {
        apply_hit(made);
        return;
    }
    announce(made, SIM_EVENT_ARMOR, deal(made, SIM_PERCENT, false), 0);
    victim->armor_spent++;
    victim->happened |= ARENA_ABSORBED;
    stop(made, sim_hit_stop_ticks(made->hit->table.weight));
}

static void apply_parry(const contact *made) {
    announce(made, SIM_EVENT_PARRY, 0, 0);
    made->victim->fighter->happened |= ARENA_PARRIED;
    moves_follow_up(made->victim, made->counter_move,
                    (made->victim->fighter->move_flags & SIM_MOVE_INHERITED) | SIM_MOVE_PENDING);
    actor_freeze(made->victim, PARRIER_STOP_TICKS);
    if (!made->projectile) {
        actor_freeze(made->attacker, PARRIED_STOP_TICKS);
    }
}

/* The attacker's side of a contact. It comes first, while every attacker is still in its move. */
static void credit(const contact *made) {
    sim_fighter *attacker = made->attacker->fighter;
    const sim_move *move = sim_move_of(made->attacker->kit, attacker);
    *(made->projectile ? &made->projectile->hits_spent : &attacker->hits_spent) |= made->spent_bits;
    bool is_own_move = !made->projectile || (move && move->projectile == made->projectile->kind);
    if (is_own_move && made->outcome != CONTACT_PARRY && made->outcome != CONTACT_GRAB) {
        attacker->contact_tick = attacker->move_tick;
    }
}

static void lunge(const contact *made) {
    const sim_fighter *attacker = made->attacker->fighter;
    if (made->outcome == CONTACT_HIT && !made->projectile && attacker->move != SIM_NONE &&
        sim_is_grounded(attacker) && made->victim->fighter->state == ARENA_STATE_HIT_STUN) {
        actor_push(made->attacker, made->direction * LUNGE_MM, SIM_NONE);
    }
}

static void spend_projectile(const contact *made) {
    const sim_kit *kit = made->attacker->kit;
    sim_projectile *projectile = made->projectile;
    /* One that touched two fighters has moved on already when the second comes here. */
    if (!projectile || !projectile->hits_spent) {
        return;
    }
    if (!(sim_phase_of(kit, projectile)->table.flags & ARENA_PIERCES)) {
        projectiles_next_phase(kit, projectile);
    }
}

/* By outcome, then by damage: of two hits on one victim, the harder comes last and decides the reaction. */
static void sort(contact_list *contacts) {
    for (int32_t i = 1; i < contacts->count; i++) {
        contact moved = contacts->items[i];
        int32_t place = i;
        for (; place > 0; place--) {
            const contact *before = &contacts->items[place - 1];
            bool in_order = before->outcome != moved.outcome
                                ? before->outcome < moved.outcome
                                : before->hit->table.damage <= moved.hit->table.damage;
            if (in_order) {
                break;
            }
            contacts->items[place] = *before;
        }
        contacts->items[place] = moved;
    }
}

void combat_resolve(contact_list *contacts) {
    static void (*const apply[])(const contact *) = {[CONTACT_PARRY] = apply_parry,
                                                     [CONTACT_BLOCK] = apply_block,
                                                     [CONTACT_ARMOR] = apply_armor,
                                                     [CONTACT_HIT] = apply_hit};
    sort(contacts);
    contact *end = contacts->items + contacts->count;
    for (const contact *made = contacts->items; made < end; made++) {
        credit(made);
    }
    for (const contact *made = contacts->items; made < end && made->outcome < CONTACT_GRAB; made++) {
        apply[made->outcome](made);
    }
    for (const contact *made = contacts->items; made < end; made++) {
        lunge(made);
        spend_projectile(made);
    }
    throws_resolve_grabs(contacts);
}
