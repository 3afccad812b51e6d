/* Works out, from a linked move, what a brain wants to know about it. */
#include "sim/arithmetic.h"
#include "sim/linker.h"
#include "sim/projectiles.h"

/* Where root motion has taken the fighter, in units, on a flat floor. */
typedef struct root_motion {
    int32_t next_tick;
    arena_point place;
    arena_point speed;
} root_motion;

static void follow_root(const sim_kit *kit, const sim_move *move, root_motion *root, int32_t last_tick) {
    for (; root->next_tick <= last_tick; root->next_tick++) {
        for (int32_t i = 0; i < move->action_count; i++) {
            const arena_action *action = &move->actions[i].table;
            if (action->tick == root->next_tick && action->type == ARENA_ACTION_SPEED) {
                root->speed = action->point;
            } else if (action->tick == root->next_tick && action->type == ARENA_ACTION_TELEPORT) {
                root->place = sim_add(root->place, sim_scale_point(action->point, SIM_UNITS_PER_MM, 1));
            }
        }
        root->place = sim_add(root->place, root->speed);
        root->place.y = sim_max(root->place.y, 0);
        root->speed.y -= root->place.y > 0 ? kit->gravity : 0;
    }
}

static void note_hit(arena_move_facts *facts, const sim_hit *hit) {
    facts->level = facts->damage == 0 ? hit->table.level : facts->level;
    facts->stun_ticks = hit->stun_ticks;
    facts->damage += hit->table.damage;
    facts->traits |= sim_hit_launches(hit) ? ARENA_TRAIT_LAUNCHES : 0;
}

static void note_box(arena_move_facts *facts, sim_capsule box) {
    facts->reach_mm = sim_max(facts->reach_mm, sim_max(box.from.x, box.to.x) + box.radius);
    facts->height_mm = sim_max(facts->height_mm, sim_max(box.from.y, box.to.y) + box.radius);
    facts->depth_mm = sim_min(facts->depth_mm, sim_min(box.from.y, box.to.y) - box.radius);
}

static void note_reach(const sim_kit *kit, const sim_move *move, const sim_hit *hit,
                       arena_move_facts *facts) {
    root_motion motion = {0};
    for (int32_t tick = hit->first_tick; tick < hit->end_tick; tick++) {
        sim_frame frame = sim_clip_frame(&kit->clips[move->clip], tick);
        sim_skeleton skeleton;
        sim_skeleton_solve(&skeleton, &kit->table.body, &frame);
        follow_root(kit, move, &motion, tick);
        arena_point root = sim_scale_point(motion.place, 1, SIM_UNITS_PER_MM);
        sim_capsule box =
            sim_capsule_placed(sim_hit_capsule(&skeleton, &kit->table.body, &hit->table), root, 1);
        note_box(facts, box);
        facts->first_reach_mm = facts->first_reach_mm ? facts->first_reach_mm : facts->reach_mm;
    }
}

static void note_hits(const sim_kit *kit, const sim_move *move, arena_move_facts *facts) {
    for (int32_t i = 0; i < move->hit_count; i++) {
        const sim_hit *hit = &move->hits[i];
        note_reach(kit, move, hit, facts);
        facts->traits |= hit->grab == SIM_NONE ? ARENA_TRAIT_STRIKES : ARENA_TRAIT_GRABS;
        facts->on_block = hit->table.on_block;
        if (hit->grab == SIM_NONE) {
            note_hit(facts, hit);
            continue;
        }
        const sim_move *hold = &kit->moves[hit->grab];
        for (int32_t j = 0; j < hold->hit_count; j++) {
            note_hit(facts, &hold->hits[j]);
        }
    }
}

/* How long a phase lasts when nothing is in its way: one that is thrown ends on coming back down. */
static int32_t flight_ticks(const arena_phase *phase, int32_t height_mm) {
    bool walks_on = (phase->flags & ARENA_STAYS_ON_STAGE) && !(phase->flags & ARENA_ENDS_ON_GROUND);
    if (phase->gravity <= 0 || walks_on) {
        return phase->ticks;
    }
    int64_t up = phase->speed.y;
    int32_t down = sim_square_root(up * up + 2 * (int64_t)phase->gravity * height_mm);
    return sim_min(phase->ticks, sim_scale(phase->speed.y + down, SIM_TICKS_PER_SECOND, phase->gravity));
}

/* Where the phase's hit begins, seen from the projectile's place. */
static sim_capsule first_box(const sim_kit *kit, const sim_projectile_phase *phase) {
    if (!phase->clip) {
        return (sim_capsule){.radius = phase->table.radius_mm};
    }
    sim_skeleton skeleton;
    sim_puppet_skeleton(&skeleton, kit, phase, phase->hit->first_tick);
    return sim_hit_capsule(&skeleton, &kit->table.body, &phase->hit->table);
}

static void note_projectile(const sim_kit *kit, const sim_projectile_kind *kind, arena_point place,
                            arena_move_facts *facts) {
    facts->traits |= ARENA_TRAIT_SHOOTS;
    const sim_projectile_phase *first = &kind->phases[0];
    int32_t limb_mm = first->clip && first->hit ? first_box(kit, first).to.x : 0;
    facts->first_reach_mm = facts->first_reach_mm ? facts->first_reach_mm : place.x + limb_mm;
    for (int32_t i = 0; i < kind->phase_count; i++) {
        const sim_projectile_phase *phase = &kind->phases[i];
        if (!phase->is_unprompted) {
            continue;
        }
        facts->shot_speed = sim_max(facts->shot_speed, phase->table.speed.x);
        place.x +=
            sim_scale(phase->table.speed.x, flight_ticks(&phase->table, place.y), SIM_TICKS_PER_SECOND);
        if (phase->hit) {
            note_hit(facts, phase->hit);
            note_box(facts, sim_capsule_placed(first_box(kit, phase), place, 1));
        }
    }
}

/* It adds no reach, since the projectile could be anywhere. */
static void note_ordered_phase(const sim_kit *kit, int32_t index, arena_move_facts *facts) {
    const sim_hit *hit = kit->projectiles[index / SIM_MAX_PHASES].phases[index % SIM_MAX_PHASES].hit;
    if (hit) {
        note_hit(facts, hit);
    }
}

static uint32_t window_traits(const arena_window *window) {
    bool reversal = window->first_tick == 0 && (window->against & ARENA_GROUND_STRIKES);
    return window->kind == ARENA_INVULNERABLE && reversal ? ARENA_TRAIT_INVULNERABLE
           : window->kind == ARENA_ARMOR                  ? ARENA_TRAIT_ARMORED
           : window->kind == ARENA_PARRY                  ? ARENA_TRAIT_PARRIES
                                                          : 0;
}

static uint32_t evasion_traits(const arena_window *window, int32_t first_active_tick) {
    bool is_open =
        window->first_tick <= first_active_tick && first_active_tick < window->first_tick + window->ticks;
    uint32_t missed = is_open && window->kind == ARENA_INVULNERABLE ? window->against : 0;
    uint32_t absorbed = is_open && window->kind == ARENA_ARMOR ? window->against : 0;
    return (missed & ARENA_AIR_STRIKES ? ARENA_TRAIT_BEATS_JUMPS : 0) |
           ((missed | absorbed) & ARENA_SHOTS ? ARENA_TRAIT_BEATS_SHOTS : 0);
}

static uint32_t action_traits(const arena_action *action) {
    bool gives =
        action->type == ARENA_ACTION_STATUS ||
        ((action->type == ARENA_ACTION_HEAL || action->type == ARENA_ACTION_METER) && action->amount > 0);
    bool triggers = action->type == ARENA_ACTION_TRIGGER || action->type == ARENA_ACTION_START_PHASE;
    return gives                                 ? ARENA_TRAIT_EMPOWERS
           : action->type == ARENA_ACTION_STANCE ? ARENA_TRAIT_CHANGES_STANCE
           : triggers                            ? ARENA_TRAIT_TRIGGERS
                                                 : 0;
}

static uint64_t cancel_bits(const sim_kit *kit, const sim_move *move, uint32_t traits) {
    uint64_t bits = 0;
    for (int32_t i = 0; i < move->cancel_count; i++) {
        bits |= (uint64_t)1 << move->cancels[i].move;
    }
    bool can_connect = traits & (ARENA_TRAIT_STRIKES | ARENA_TRAIT_SHOOTS);
    for (int32_t i = 0; can_connect && i < kit->move_count; i++) {
        const sim_move *next = &kit->moves[i];
        if (next->table.command && next->in_air == move->in_air && sim_move_cancels_freely(move, next)) {
            bits |= (uint64_t)1 << i;
        }
    }
    return bits;
}

static arena_move_facts facts_of(const sim_kit *kit, const sim_move *move) {
    root_motion whole = {0};
    follow_root(kit, move, &whole, move->total_ticks - 1);
    arena_move_facts facts = {
        .name = move->table.name,
        .kind = move->table.kind,
        .traits = move->in_air ? ARENA_TRAIT_AIR : 0,
        .startup_ticks = move->table.startup_ticks,
        .total_ticks = move->busy_ticks,
        .active_ticks = move->table.active_ticks,
        .meter_cost = move->table.meter_cost,
        .depth_mm = kit->height_mm,
        .travel_mm = whole.place.x / SIM_UNITS_PER_MM,
    };
    note_hits(kit, move, &facts);
    for (int32_t i = 0; i < move->action_count; i++) {
        const sim_action *action = &move->actions[i];
        facts.traits |= action_traits(&action->table);
        if (action->table.type == ARENA_ACTION_SPAWN) {
            note_projectile(kit, &kit->projectiles[action->target], action->table.point, &facts);
        } else if (action->table.type == ARENA_ACTION_START_PHASE) {
            note_ordered_phase(kit, action->target, &facts);
        }
    }
    for (int32_t i = 0; i < move->window_count; i++) {
        facts.traits |= window_traits(&move->windows[i].table) |
                        evasion_traits(&move->windows[i].table, move->table.startup_ticks - 1);
    }
    facts.cancels = cancel_bits(kit, move, facts.traits);
    return facts;
}

void link_facts(sim_kit *kit) {
    for (int32_t i = 0; i < kit->move_count; i++) {
        kit->facts[i] = facts_of(kit, &kit->moves[i]);
    }
    for (int32_t i = 0; i < kit->binding_count; i++) {
        const sim_binding *binding = &kit->bindings[i];
        arena_move_facts *facts = &kit->facts[binding->move];
        *(binding->is_shortcut ? &facts->shortcut : &facts->command) = binding->command.recipe;
    }
}
