#include "sim/motion.h"

#include "sim/animation.h"
#include "sim/machine.h"
#include "sim/terrain.h"
#include "sim/twists.h"

enum {
    COYOTE_TICKS = 6,
    TERMINAL_SPEED = 40000,
    /* Every fighter is juggled alike, so a combo works on all of them; and heavier with each hit. */
    JUGGLE_GRAVITY = 560,
    JUGGLE_GRAVITY_A_HIT = 16,
    WALL_BOUNCE_SPEED_X = 3600,
    WALL_BOUNCE_SPEED_Y = 8000,
    GROUND_BOUNCE_SPEED = 10500,
    HAZARD_POP_SPEED = 10000,
    PIT_DEPTH_MM = 3000,
};

static bool is_limp(const sim_fighter *fighter) {
    return fighter->state == ARENA_STATE_JUGGLED || fighter->state == ARENA_STATE_KO;
}

static void apply_gravity(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    if (!sim_window_of(actor->kit, fighter, ARENA_FLOAT, 0)) {
        int32_t gravity = is_limp(fighter)
                              ? JUGGLE_GRAVITY + JUGGLE_GRAVITY_A_HIT * fighter->combo_hits
                              : twists_gravity(&actor->world->setup->descriptor.level, actor->kit->gravity);
        fighter->vy = sim_max(fighter->vy - gravity, -TERMINAL_SPEED);
    }
}

static void shorten_jump(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    if ((fighter->flags & SIM_JUMP_HELD) && (fighter->vy <= 0 || !(actor->controls & ARENA_BUTTON_JUMP))) {
        fighter->vy = fighter->vy > 0 ? fighter->vy / 2 : fighter->vy;
        fighter->flags &= ~SIM_JUMP_HELD;
    }
}

/* Uses up a pending bounce of that kind. */
static bool bounces(sim_actor *actor, int32_t pending, int32_t done) {
    sim_fighter *fighter = actor->fighter;
    if (fighter->state != ARENA_STATE_JUGGLED || !(fighter->flags & pending)) {
        return false;
    }
    fighter->flags = (fighter->flags & ~pending) | done;
    animation_restart(actor, ANIMATION_BLEND_TICKS);
    actor_emit(actor, SIM_EVENT_BOUNCE, ARENA_HEAVY);
    return true;
}

static void land(sim_actor *actor, int32_t platform) {
    sim_fighter *fighter = actor->fighter;
    if (bounces(actor, SIM_WILL_GROUND_BOUNCE, SIM_GROUND_BOUNCED)) {
        fighter->vy = GROUND_BOUNCE_SPEED;
        return;
    }
    fighter->platform = platform;
    fighter->vy = 0;
    fighter->air_jumps = 0;
    fighter->air_ticks = 0;
    fighter->coyote_ticks = 0;
    fighter->flags &= ~(SIM_JUMP_HELD | SIM_AIR_JUMPED);
    fighter->move_flags &= ~SIM_MOVE_DRIVEN;
    if (fighter->state != ARENA_STATE_JUGGLED) {
        actor_emit(actor, SIM_EVENT_LAND, is_limp(fighter) ? ARENA_HEAVY : ARENA_LIGHT);
    }
    machine_fire(actor, SIM_ON_LANDING);
}

static void leave_ground(sim_actor *actor, int32_t speed) {
    actor->fighter->platform = SIM_NONE;
    actor->fighter->vy = speed;
    machine_fire(actor, SIM_ON_LEAVING_GROUND);
}

/* A hazard throws its victim up with control, since a knock-down onto it would never end. */
static void meet_surface(sim_actor *actor) {
    const sim_platform *platform = &actor->world->setup->descriptor.stage.platforms[actor->fighter->platform];
    if (platform->surface < SIM_SURFACE_SPRING || !world_is_fighting(actor->world) ||
        sim_is_invulnerable(actor->kit, actor->fighter, 0)) {
        return;
    }
    bool springs = platform->surface == SIM_SURFACE_SPRING;
    if (!springs && actor->fighter->shield_ticks > 0) {
        return;
    }
    leave_ground(actor, springs ? platform->strength : HAZARD_POP_SPEED);
    if (springs) {
        actor_emit(actor, SIM_EVENT_JUMP, ARENA_HEAVY);
    } else {
        actor_hurt_by_stage(actor, platform->strength);
    }
}

static void meet_pit(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    const sim_descriptor *descriptor = &actor->world->setup->descriptor;
    int32_t pit_mm = descriptor->stage.pit_mm;
    if (fighter->y >= sim_units(pit_mm)) {
        return;
    }
    bool is_rescued = descriptor->mode == SIM_MODE_GAUNTLET && actor->slot < descriptor->seat_count;
    if (!is_rescued && fighter->health > 0 && world_is_fighting(actor->world)) {
        actor_hurt_by_stage(actor, fighter->health);
    }
    if (fighter->y < sim_units(pit_mm - PIT_DEPTH_MM)) {
        fighter->y = sim_units(pit_mm - PIT_DEPTH_MM);
        fighter->vx = 0;
        fighter->vy = 0;
    }
}

static arena_point carried_by(const sim_actor *actor, terrain_time time) {
    const sim_fighter *fighter = actor->fighter;
    const sim_platform *platforms = actor->world->setup->descriptor.stage.platforms;
    if (!sim_is_grounded(fighter) || platforms[fighter->platform].period_ticks == 0) {
        return (arena_point){0, 0};
    }
    sim_box before = terrain_platform_box(&platforms[fighter->platform], time.from_tick);
    sim_box after = terrain_platform_box(&platforms[fighter->platform], time.to_tick);
    return (arena_point){after.left - before.left, after.top - before.top};
}

static void move_vertically(sim_actor *actor, int32_t carried, terrain_time time) {
    sim_fighter *fighter = actor->fighter;
    bool was_grounded = sim_is_grounded(fighter);
    int32_t own = actor->frozen ? 0 : fighter->vy;
    int32_t platform = terrain_fall(actor, was_grounded ? sim_min(carried, 0) : own, time);
    if (was_grounded && platform != SIM_NONE) {
        fighter->platform = platform;
    } else if (was_grounded) {
        leave_ground(actor, 0);
        fighter->coyote_ticks = COYOTE_TICKS;
    } else if (actor->frozen) {
        return;
    } else if (platform != SIM_NONE) {
        land(actor, platform);
    } else {
        fighter->coyote_ticks -= fighter->coyote_ticks > 0;
        fighter->air_ticks += fighter->air_ticks < SIM_OVERHEAD_AIR_TICKS;
        apply_gravity(actor);
    }
}

static void finish_dropping(sim_actor *actor, int32_t tick) {
    sim_fighter *fighter = actor->fighter;
    if (fighter->dropping_through == SIM_NONE) {
        return;
    }
    const sim_platform *platform =
        &actor->world->setup->descriptor.stage.platforms[fighter->dropping_through];
    if (sim_is_grounded(fighter) || fighter->vy > 0 ||
        fighter->y < terrain_platform_box(platform, tick).bottom) {
        fighter->dropping_through = SIM_NONE;
    }
}

/* Returns how much of its knock-back a wall stopped. A frozen body is moved only by the stage. */
static int32_t move_body(sim_actor *actor, terrain_time time) {
    sim_fighter *fighter = actor->fighter;
    int32_t push = 0;
    int32_t own = 0;
    if (!actor->frozen) {
        shorten_jump(actor);
        own = fighter->vx;
        push = fighter->push_ticks > 0 ? fighter->push_speed : 0;
        fighter->push_ticks -= fighter->push_ticks > 0;
    }
    arena_point carried = carried_by(actor, time);
    int32_t blown = actor->frozen ? 0 : twists_wind(&actor->world->setup->descriptor.level, time.from_tick);
    int32_t stopped = terrain_slide(actor, own + push + carried.x + blown, time);
    animation_travel(actor, own);
    if (stopped != 0 && !actor->frozen && bounces(actor, SIM_WILL_WALL_BOUNCE, SIM_WALL_BOUNCED)) {
        fighter->vx = -sim_sign(stopped) * WALL_BOUNCE_SPEED_X;
        fighter->vy = WALL_BOUNCE_SPEED_Y;
    }
    move_vertically(actor, carried.y, time);
    finish_dropping(actor, time.to_tick);
    if (sim_is_grounded(fighter) && !actor->frozen) {
        meet_surface(actor);
    }
    meet_pit(actor);
    return sim_clamp(stopped, sim_min(push, 0), sim_max(push, 0));
}

void motion_run(sim_world *world) {
    terrain_time time = {world->state->tick, world->state->tick + 1};
    int32_t recoil[SIM_MAX_FIGHTERS] = {0};
    FOR_EACH_ACTOR(actor, world) {
        /* The victim of a throw goes where its holder puts it, once the stage has pushed it. */
        if (actor->fighter->state == ARENA_STATE_THROWN) {
            terrain_slide(actor, 0, time);
            terrain_fall(actor, 0, time);
            continue;
        }
        int32_t stopped = move_body(actor, time);
        if (stopped != 0 && actor->fighter->pusher != SIM_NONE) {
            recoil[actor->fighter->pusher] -= stopped;
        }
    }
    FOR_EACH_ACTOR(actor, world) {
        terrain_eject(actor, time.to_tick);
        if (recoil[actor->slot] != 0) {
            terrain_shift(actor, (arena_point){recoil[actor->slot], 0}, time.to_tick);
        }
    }
}
