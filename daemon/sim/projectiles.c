#include "sim/projectiles.h"

#include "sim/terrain.h"

enum {
    HOMING_HEIGHT_MM = 1000,
    PAST_WALL_MM = 1500,
    FAR_APART_MM = 10000,
    /* Of a phase that has not had its first tick yet. */
    NOT_BEGUN = -1,
};

const sim_projectile_phase *sim_phase_of(const sim_kit *kit, const sim_projectile *projectile) {
    return &kit->projectiles[projectile->kind].phases[projectile->phase];
}

const sim_hit *sim_projectile_hit(const sim_kit *kit, const sim_projectile *projectile) {
    const sim_hit *hit = projectile->key ? sim_phase_of(kit, projectile)->hit : NULL;
    return hit && sim_hit_is_active(hit, projectile->phase_ticks) ? hit : NULL;
}

void sim_puppet_skeleton(sim_skeleton *skeleton, const sim_kit *kit, const sim_projectile_phase *phase,
                         int32_t tick) {
    sim_frame frame = sim_clip_frame(phase->clip, sim_max(tick, 0));
    sim_skeleton_solve(skeleton, &kit->table.body, &frame);
}

sim_capsule sim_projectile_capsule(const sim_kit *kit, const sim_projectile *projectile) {
    const sim_projectile_phase *phase = sim_phase_of(kit, projectile);
    if (phase->clip) {
        sim_skeleton skeleton;
        sim_puppet_skeleton(&skeleton, kit, phase, projectile->phase_ticks);
        return sim_hit_capsule(&skeleton, &kit->table.body, &phase->hit->table);
    }
    arena_point behind = {sim_mm(-projectile->vx * projectile->facing), sim_mm(-projectile->vy)};
    return (sim_capsule){behind, {0, 0}, phase->table.radius_mm};
}

bool projectiles_have_room(const sim_kit *kit, const sim_state *state, int32_t slot, int32_t kind) {
    int32_t all = 0;
    int32_t same = 0;
    FOR_EACH_OWN_PROJECTILE(projectile, state, slot) {
        all += projectile->key != 0;
        same += projectile->key != 0 && projectile->kind == kind;
    }
    return all < SIM_PROJECTILES_EACH && same < kit->projectiles[kind].table.limit;
}

static void begin_phase(const sim_kit *kit, sim_projectile *projectile, int32_t phase) {
    if (phase == kit->projectiles[projectile->kind].phase_count) {
        *projectile = (sim_projectile){0};
        return;
    }
    projectile->phase = phase;
    projectile->phase_ticks = NOT_BEGUN;
    projectile->hits_spent = 0;
    arena_point speed = sim_phase_of(kit, projectile)->table.speed;
    projectile->vx = projectile->facing * speed.x;
    projectile->vy = speed.y;
}

void projectiles_next_phase(const sim_kit *kit, sim_projectile *projectile) {
    begin_phase(kit, projectile, sim_phase_of(kit, projectile)->next);
}

static void emit_at(sim_world *world, sim_event_type type, int32_t owner, arena_point place) {
    world_emit(
        world,
        (sim_event){
            .type = type, .from = owner, .to = SIM_NONE, .x_mm = sim_mm(place.x), .y_mm = sim_mm(place.y)});
}

void projectiles_spawn(sim_actor *owner, int32_t kind, arena_point offset_mm) {
    sim_state *state = owner->world->state;
    const sim_fighter *fighter = owner->fighter;
    if (!world_is_fighting(owner->world) || !projectiles_have_room(owner->kit, state, owner->slot, kind)) {
        return;
    }
    sim_projectile *projectile = FIRST_PROJECTILE(state, owner->slot);
    while (projectile->key) {
        projectile++;
    }
    *projectile = (sim_projectile){
        .key = 1 + state->tick * SIM_MAX_PROJECTILES + (int32_t)(projectile - state->projectiles),
        .kind = kind,
        .x = fighter->x + fighter->facing * sim_units(offset_mm.x),
        .y = fighter->y + sim_units(offset_mm.y),
        .facing = fighter->facing,
        .strength = owner->kit->projectiles[kind].table.strength,
        .move_flags = fighter->move_flags & SIM_MOVE_INHERITED,
    };
    begin_phase(owner->kit, projectile, 0);
    emit_at(owner->world, SIM_EVENT_PROJECTILE, owner->slot, (arena_point){projectile->x, projectile->y});
}

void projectiles_trigger(sim_actor *owner, int32_t kind) {
    int32_t last = owner->kit->projectiles[kind].phase_count - 1;
    FOR_EACH_OWN_PROJECTILE(projectile, owner->world->state, owner->slot) {
        if (projectile->key && projectile->kind == kind && projectile->phase != last) {
            begin_phase(owner->kit, projectile, last);
        }
    }
}

void projectiles_steer(sim_actor *owner, int32_t kind, arena_point speed) {
    FOR_EACH_OWN_PROJECTILE(projectile, owner->world->state, owner->slot) {
        if (projectile->key && projectile->kind == kind) {
            projectile->vx = owner->fighter->facing * speed.x;
            projectile->vy = speed.y;
        }
    }
}

void projectiles_place(sim_actor *owner, int32_t kind, arena_point offset_mm) {
    const sim_fighter *fighter = owner->fighter;
    FOR_EACH_OWN_PROJECTILE(projectile, owner->world->state, owner->slot) {
        if (projectile->key && projectile->kind == kind) {
            projectile->x = fighter->x + fighter->facing * sim_units(offset_mm.x);
            projectile->y = fighter->y + sim_units(offset_mm.y);
        }
    }
}

void projectiles_start_phase(sim_actor *owner, int32_t kind, int32_t phase) {
    FOR_EACH_OWN_PROJECTILE(projectile, owner->world->state, owner->slot) {
        if (projectile->key && projectile->kind == kind) {
            begin_phase(owner->kit, projectile, phase);
        }
    }
}

static const sim_actor *nearest_opponent(const sim_actor *owner, const sim_projectile *projectile) {
    int32_t slot =
        sim_nearest_opponent(owner->world->state, owner->slot, (arena_point){projectile->x, projectile->y});
    return slot == SIM_NONE ? NULL : owner->world->by_slot[slot];
}

static bool is_set_off(const sim_actor *owner, const sim_projectile *projectile, int32_t trigger_mm) {
    const sim_actor *opponent = trigger_mm ? nearest_opponent(owner, projectile) : NULL;
    if (!opponent || sim_is_invulnerable(opponent->kit, opponent->fighter, ARENA_SHOTS)) {
        return false;
    }
    sim_box box = sim_push_box(opponent->kit, opponent->fighter);
    arena_point gap = {projectile->x - sim_clamp(projectile->x, box.left, box.right),
                       projectile->y - sim_clamp(projectile->y, box.bottom, box.top)};
    return sim_length(gap) <= sim_units(trigger_mm);
}

/* Homing turns a projectile, and never makes it faster than its phase began. */
static void home(const sim_actor *owner, sim_projectile *projectile, const arena_phase *phase) {
    const sim_actor *opponent = nearest_opponent(owner, projectile);
    if (!opponent) {
        return;
    }
    arena_point toward = {sim_mm(opponent->fighter->x - projectile->x),
                          sim_mm(opponent->fighter->y - projectile->y) + HOMING_HEIGHT_MM};
    arena_point speed = sim_add((arena_point){projectile->vx, projectile->vy},
                                sim_with_length(toward, phase->homing / SIM_TICKS_PER_SECOND));
    int32_t limit = sim_length(phase->speed);
    speed = sim_length(speed) > limit ? sim_with_length(speed, limit) : speed;
    projectile->vx = speed.x;
    projectile->vy = speed.y;
    projectile->facing = speed.x ? sim_sign(speed.x) : projectile->facing;
}

static void face_opponent(const sim_actor *owner, sim_projectile *projectile) {
    const sim_actor *opponent = nearest_opponent(owner, projectile);
    if (opponent && opponent->fighter->x != projectile->x) {
        projectile->facing = sim_sign(opponent->fighter->x - projectile->x);
    }
}

/* One made at a cornered opponent starts beyond the wall, and must still have time to hit. */
static bool has_left(const sim_stage *stage, arena_point place) {
    return place.x < sim_units(stage->left_mm - PAST_WALL_MM) ||
           place.x > sim_units(stage->right_mm + PAST_WALL_MM) || place.y < sim_units(stage->pit_mm) ||
           place.y > sim_units(TERRAIN_CEILING_MM);
}

static void fly(sim_actor *owner, sim_projectile *projectile) {
    const arena_phase *phase = &sim_phase_of(owner->kit, projectile)->table;
    if (projectile->phase_ticks + 1 >= phase->ticks || is_set_off(owner, projectile, phase->trigger_mm)) {
        projectiles_next_phase(owner->kit, projectile);
        if (!projectile->key) {
            return;
        }
        phase = &sim_phase_of(owner->kit, projectile)->table;
    }
    projectile->phase_ticks++;
    projectile->vy =
        sim_clamp(projectile->vy - phase->gravity / SIM_TICKS_PER_SECOND, -SIM_MAX_SPEED, SIM_MAX_SPEED);
    if (phase->homing) {
        home(owner, projectile, phase);
    }
    if (phase->flags & ARENA_FACES_OPPONENT) {
        face_opponent(owner, projectile);
    }
    const sim_stage *stage = &owner->world->setup->descriptor.stage;
    arena_point to = {projectile->x + projectile->vx, projectile->y + projectile->vy};
    bool settles = phase->flags & (ARENA_ENDS_ON_GROUND | ARENA_STAYS_ON_STAGE);
    if (settles) {
        to.x = sim_clamp(to.x, sim_units(stage->left_mm), sim_units(stage->right_mm));
    }
    bool stopped = terrain_stops_point(stage, owner->world->state->tick + 1,
                                       (arena_point){projectile->x, projectile->y}, &to);
    bool blocked_below = to.y > projectile->y + projectile->vy;
    projectile->x = to.x;
    projectile->y = to.y;
    if (has_left(stage, to) || (stopped && !settles)) {
        *projectile = (sim_projectile){0};
    } else if (blocked_below && (phase->flags & ARENA_ENDS_ON_GROUND)) {
        projectiles_next_phase(owner->kit, projectile);
    } else if (blocked_below) {
        projectile->vy = 0;
    }
}

static bool can_clash(const sim_kit *kit, const sim_projectile *projectile) {
    return sim_projectile_hit(kit, projectile) && !sim_phase_of(kit, projectile)->clip;
}

static bool meet(const sim_actor *owner, const sim_projectile *own, const sim_actor *rival,
                 const sim_projectile *other) {
    if (sim_abs(other->x - own->x) > sim_units(FAR_APART_MM) || !can_clash(rival->kit, other)) {
        return false;
    }
    /* Seen from the other, so that two fast ones cannot pass between ticks, and both get the same answer. */
    int64_t reach = sim_units(sim_phase_of(owner->kit, own)->table.radius_mm +
                              sim_phase_of(rival->kit, other)->table.radius_mm);
    arena_point now = {own->x - other->x, own->y - other->y};
    int32_t before_x = now.x - (own->vx - other->vx);
    int64_t gap_x = sim_sign(now.x) * sim_sign(before_x) < 0 ? 0 : now.x;
    return gap_x * gap_x + (int64_t)now.y * now.y <= reach * reach;
}

static int32_t strength_met(const sim_actor *owner, const sim_projectile *own) {
    int32_t strength = 0;
    FOR_EACH_ACTOR(rival, owner->world) {
        FOR_EACH_OWN_PROJECTILE(other, owner->world->state, rival->slot) {
            if (other->key && rival->fighter->team != owner->fighter->team &&
                meet(owner, own, rival, other)) {
                strength += other->strength;
            }
        }
    }
    return strength;
}

static void clash(sim_world *world) {
    int32_t losses[SIM_MAX_PROJECTILES] = {0};
    FOR_EACH_ACTOR(owner, world) {
        FOR_EACH_OWN_PROJECTILE(own, world->state, owner->slot) {
            if (can_clash(owner->kit, own)) {
                losses[own - world->state->projectiles] = strength_met(owner, own);
            }
        }
    }
    for (int32_t i = 0; i < SIM_MAX_PROJECTILES; i++) {
        sim_projectile *projectile = &world->state->projectiles[i];
        projectile->strength -= losses[i];
        if (losses[i] > 0 && projectile->strength <= 0) {
            emit_at(world, SIM_EVENT_CLASH, i / SIM_PROJECTILES_EACH,
                    (arena_point){projectile->x, projectile->y});
            *projectile = (sim_projectile){0};
        }
    }
}

void projectiles_run(sim_world *world) {
    int32_t owners = 0;
    FOR_EACH_ACTOR(owner, world) {
        if (!sim_has_projectiles(world->state, owner->slot)) {
            continue;
        }
        FOR_EACH_OWN_PROJECTILE(projectile, world->state, owner->slot) {
            if (projectile->key) {
                fly(owner, projectile);
            }
        }
        owners++;
    }
    if (owners > 1) {
        clash(world);
    }
}
