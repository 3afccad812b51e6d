/* Links hits, and the projectiles that carry them. */
#include "sim/arithmetic.h"
#include "sim/linker.h"

enum {
    MAX_STUN_TICKS = 120,
    MAX_RADIUS_MM = 3000,
    MAX_PHASE_TICKS = 1800,
    MAX_ACCELERATION = 200000
};

static void link_hit(linker *link, sim_hit *hit, int32_t first_tick, int32_t ticks) {
    arena_hit *table = &hit->table;
    LINK_RANGE(link, table, limb, ARENA_FRONT_HAND, ARENA_HELD_VICTIM);
    LINK_RANGE(link, table, weight, ARENA_LIGHT, ARENA_HEAVY);
    LINK_RANGE(link, table, level, ARENA_HIGH, ARENA_UNBLOCKABLE);
    LINK_RANGE(link, table, damage, 0, 1000);
    LINK_RANGE(link, table, on_hit, -MAX_STUN_TICKS, MAX_STUN_TICKS);
    LINK_RANGE(link, table, on_block, -MAX_STUN_TICKS, MAX_STUN_TICKS);
    LINK_RANGE(link, table, delay_ticks, 0, ticks - 1);
    LINK_RANGE(link, table, active_ticks, 0, ticks - table->delay_ticks);
    LINK_RANGE(link, table, radius_mm, 0, MAX_RADIUS_MM);
    LINK_RANGE(link, table, offset.x, -MAX_RADIUS_MM, MAX_RADIUS_MM);
    LINK_RANGE(link, table, offset.y, -MAX_RADIUS_MM, MAX_RADIUS_MM);
    LINK_RANGE(link, table, push_mm, -MAX_RADIUS_MM, MAX_RADIUS_MM);
    LINK_RANGE(link, table, launch.x, -SIM_MAX_SPEED / 2, SIM_MAX_SPEED / 2);
    LINK_RANGE(link, table, launch.y, -SIM_MAX_SPEED / 2, SIM_MAX_SPEED / 2);
    link_bits(link, "flags", table->flags,
              ARENA_HARD_KNOCKDOWN | ARENA_WALL_BOUNCE | ARENA_GROUND_BOUNCE | ARENA_ONE_TARGET |
                  ARENA_BREAKS_ARMOR,
              "made of a hit's flags, such as ARENA_WALL_BOUNCE");
    hit->first_tick = first_tick + table->delay_ticks;
    hit->end_tick = table->active_ticks ? hit->first_tick + table->active_ticks : first_tick + ticks;
    hit->status = link_name(link, "status", SIM_TABLE_STATUSES, table->status);
    hit->grab = SIM_NONE;
}

sim_hit *link_hits(linker *link, const char *field, arena_list hits, int32_t first_tick, int32_t ticks,
                   int32_t *count) {
    sim_kit *kit = link->kit;
    sim_hit *linked = kit->hits + kit->hit_count;
    *count = link_count(link, field, hits, sim_min(SIM_MAX_HITS_A_MOVE, SIM_MAX_HITS - kit->hit_count));
    kit->hit_count += *count;
    for (int32_t i = 0; i < *count; i++) {
        size_t mark = link_enter(link, "%s[%d]", field, i);
        link_item(&linked[i].table, sizeof linked[i].table, hits, i);
        link_hit(link, &linked[i], first_tick, ticks);
        link_leave(link, mark);
    }
    return linked;
}

static void link_phase(linker *link, sim_projectile_phase *phase) {
    arena_phase *table = &phase->table;
    LINK_RANGE(link, table, ticks, 1, MAX_PHASE_TICKS);
    LINK_RANGE(link, table, speed.x, -SIM_MAX_SPEED, SIM_MAX_SPEED);
    LINK_RANGE(link, table, speed.y, -SIM_MAX_SPEED, SIM_MAX_SPEED);
    int32_t clip = link_clip(link, "poses", table->poses);
    phase->clip = clip == SIM_NONE ? NULL : &link->kit->clips[clip];
    LINK_RANGE(link, table, radius_mm, table->poses.count > 0 ? 0 : 10, MAX_RADIUS_MM);
    LINK_RANGE(link, table, shape, ARENA_ORB, ARENA_BURST);
    LINK_RANGE(link, table, gravity, -MAX_ACCELERATION, MAX_ACCELERATION);
    LINK_RANGE(link, table, homing, 0, MAX_ACCELERATION);
    LINK_RANGE(link, table, trigger_mm, 0, MAX_RADIUS_MM);
    link_bits(link, "flags", table->flags,
              ARENA_ENDS_ON_GROUND | ARENA_PIERCES | ARENA_STAYS_ON_STAGE | ARENA_FACES_OPPONENT,
              "made of a phase's flags, such as ARENA_PIERCES");

    int32_t count = 0;
    sim_hit *hit = link_hits(link, "hit", table->hit, 0, table->ticks, &count);
    if (count == 0) {
        return;
    }
    if (count > 1) {
        link_mistake(link, "hit has %d items, but a phase has one hit; add phases for more", count);
    }
    size_t mark = link_enter(link, "hit[0]");
    if (hit->table.grab) {
        link_mistake(link, "grab is set, but a projectile cannot grab");
    }
    if (phase->clip && hit->table.limb == ARENA_HELD_VICTIM) {
        link_mistake(link, "limb is ARENA_HELD_VICTIM, but a puppet holds nobody");
    }
    if (phase->clip && hit->table.limb == ARENA_AREA && hit->table.radius_mm == 0) {
        link_mistake(link, "radius_mm is missing, which ARENA_AREA needs");
    }
    LINK_RANGE(link, &hit->table, stun_ticks, sim_hit_launches(hit) ? 0 : 1, MAX_STUN_TICKS);
    LINK_RANGE(link, &hit->table, block_stun_ticks, hit->table.level == ARENA_UNBLOCKABLE ? 0 : 1,
               MAX_STUN_TICKS);
    link_leave(link, mark);
    hit->stun_ticks = hit->table.stun_ticks;
    hit->block_stun_ticks = hit->table.block_stun_ticks;
    phase->hit = hit;
}

static void link_phase_names(linker *link, int32_t kind, int32_t index) {
    sim_projectile_phase *phase = &link->kit->projectiles[kind].phases[index];
    if (phase->table.name) {
        link_own_name(link, SIM_TABLE_PHASES, kind * SIM_MAX_PHASES + index, phase->table.name);
    }
    int32_t then = sim_kit_find(link->kit, SIM_TABLE_PHASES, phase->table.then);
    if (phase->table.then && (then == SIM_NONE || then / SIM_MAX_PHASES != kind)) {
        link_mistake(link, "then is %q, but this projectile has no phase of that name", phase->table.then);
    }
    phase->next = then == SIM_NONE ? index + 1 : then % SIM_MAX_PHASES;
}

static void link_projectile(linker *link, int32_t index) {
    sim_projectile_kind *kind = &link->kit->projectiles[index];
    LINK_COLOR(link, &kind->table, color);
    LINK_RANGE(link, &kind->table, strength, 1, 100);
    LINK_RANGE(link, &kind->table, limit, 1, SIM_PROJECTILES_EACH);
    kind->phase_count = link_count(link, "phases", kind->table.phases, SIM_MAX_PHASES);
    if (kind->table.phases.count == 0) {
        link_mistake(link, "phases is missing");
    }
    for (int32_t i = 0; i < kind->phase_count; i++) {
        link_item(&kind->phases[i].table, sizeof kind->phases[i].table, kind->table.phases, i);
    }
    for (int32_t i = 0; i < kind->phase_count; i++) {
        size_t mark = link_enter_item(link, "phases", i, "phase", kind->phases[i].table.name);
        link_phase_names(link, index, i);
        link_phase(link, &kind->phases[i]);
        link_leave(link, mark);
    }
    for (int32_t i = 0; i < kind->phase_count && !kind->phases[i].is_unprompted; i = kind->phases[i].next) {
        kind->phases[i].is_unprompted = true;
    }
}

void link_projectiles(linker *link) {
    sim_kit *kit = link->kit;
    kit->projectile_count = link_count(link, "projectiles", kit->table.projectiles, SIM_MAX_PROJECTILE_KINDS);
    for (int32_t i = 0; i < kit->projectile_count; i++) {
        sim_projectile_kind *kind = &kit->projectiles[i];
        link_item(&kind->table, sizeof kind->table, kit->table.projectiles, i);
        size_t mark = link_enter_item(link, "projectiles", i, "projectile", kind->table.name);
        link_own_name(link, SIM_TABLE_PROJECTILES, i, kind->table.name);
        link_projectile(link, i);
        link_leave(link, mark);
    }
}
