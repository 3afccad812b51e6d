#include "sim/movement.h"

#include "sim/animation.h"
#include "sim/input.h"
#include "sim/status.h"

enum {
    BRAKING_PERCENT = 150,
    SLIDE_BRAKING_PERCENT = 22,
    SLIDE_END_SPEED = 900,
    /* Outside a duel, a fighter with no opponent this near faces where they walk. */
    ENGAGED_ACROSS_MM = 3500,
    ENGAGED_UP_MM = 2200,
    TURN_TICKS = 4, /* of walking, so that a motion which ends on back does not turn the fighter */
};

typedef struct footing {
    int32_t speed_percent;
    int32_t grip_percent;
} footing;

static footing footing_of(const sim_actor *actor) {
    static const footing ice = {70, 12};
    static const footing mud = {50, 100};
    int32_t platform = actor->fighter->platform;
    int32_t surface = platform == SIM_NONE
                          ? SIM_SURFACE_PLAIN
                          : actor->world->setup->descriptor.stage.platforms[platform].surface;
    return surface == SIM_SURFACE_ICE   ? ice
           : surface == SIM_SURFACE_MUD ? mud
                                        : (footing){SIM_PERCENT, SIM_PERCENT};
}

/* One of the fighter's speeds, as its stance, statuses and footing leave it. */
static int32_t adjusted(const sim_actor *actor, int32_t speed) {
    return sim_percent(sim_percent(speed, status_speed_percent(actor->world->setup, actor->fighter)),
                       footing_of(actor).speed_percent);
}

static void accelerate(sim_actor *actor, int32_t target, int32_t percent) {
    int32_t step =
        sim_percent(sim_percent(actor->kit->acceleration, percent), footing_of(actor).grip_percent);
    actor->fighter->vx = sim_approach(actor->fighter->vx, target, sim_max(step, 1));
}

static void steer(sim_actor *actor, int32_t target) {
    int32_t speed = actor->fighter->vx;
    bool turning = sim_sign(speed) * sim_sign(target) < 0;
    bool slowing = sim_abs(target) < sim_abs(speed);
    accelerate(actor, target,
               turning   ? actor->kit->table.movement.turn_percent
               : slowing ? BRAKING_PERCENT
                         : SIM_PERCENT);
}

static bool is_engaged(const sim_actor *actor, const sim_actor *opponent) {
    return actor->world->setup->descriptor.mode == SIM_MODE_DUEL ||
           (opponent->fighter->health > 0 &&
            sim_abs(opponent->start.x - actor->start.x) <= sim_units(ENGAGED_ACROSS_MM) &&
            sim_abs(opponent->start.y - actor->start.y) <= sim_units(ENGAGED_UP_MM));
}

static void face(sim_actor *actor, bool follows_stick) {
    const sim_actor *opponent = actor_opponent(actor);
    int32_t side = opponent && is_engaged(actor, opponent) ? sim_sign(opponent->start.x - actor->start.x)
                   : follows_stick                         ? input_sideways(actor->controls)
                                                           : 0;
    actor->fighter->facing = side ? side : actor->fighter->facing;
}

void movement_face(sim_actor *actor) {
    if (sim_is_grounded(actor->fighter) && sim_is_free(actor->fighter)) {
        face(actor, actor->fighter->state == ARENA_STATE_WALK && actor->fighter->state_ticks >= TURN_TICKS);
    }
}

int32_t movement_pick_grounded(const sim_actor *actor) {
    if (actor->controls & ARENA_DOWN) {
        return ARENA_STATE_CROUCH;
    }
    return input_sideways(actor->controls) ? ARENA_STATE_WALK : ARENA_STATE_IDLE;
}

bool movement_stick_changed(sim_actor *actor) {
    return movement_pick_grounded(actor) != actor->fighter->state;
}

bool movement_steers_after_landing(sim_actor *actor) {
    return actor->fighter->countdown_ticks == 0 && movement_pick_grounded(actor) != ARENA_STATE_IDLE;
}

bool movement_holds_down(sim_actor *actor) {
    return actor->controls & ARENA_DOWN;
}

static bool double_tapped(const sim_actor *actor, int32_t side) {
    const sim_fighter *fighter = actor->fighter;
    int32_t press = input_find(fighter, PRESS_DOUBLE_TAP);
    return press != SIM_NONE && input_sideways(fighter->presses[press]) == side && actor_can_act(actor) &&
           !(actor->controls & ARENA_BUTTON_BLOCK);
}

bool movement_wants_run(sim_actor *actor) {
    return double_tapped(actor, actor->fighter->facing) &&
           input_sideways(actor->controls) == actor->fighter->facing;
}

bool movement_stops_running(sim_actor *actor) {
    return input_sideways(actor->controls) != actor->fighter->facing;
}

bool movement_wants_dash(sim_actor *actor) {
    return double_tapped(actor, -actor->fighter->facing);
}

bool movement_slide_is_over(sim_actor *actor) {
    return sim_abs(actor->fighter->vx) < SLIDE_END_SPEED;
}

static bool has_footing_to_jump(const sim_fighter *fighter) {
    return sim_is_grounded(fighter) || fighter->coyote_ticks > 0;
}

bool movement_wants_jump(sim_actor *actor) {
    const sim_fighter *fighter = actor->fighter;
    return input_find(fighter, ARENA_BUTTON_JUMP) != SIM_NONE && actor_can_act(actor) &&
           (has_footing_to_jump(fighter) || fighter->air_jumps < actor->kit->table.movement.air_jumps);
}

bool movement_wants_drop(sim_actor *actor) {
    const sim_fighter *fighter = actor->fighter;
    return (actor->controls & ARENA_DOWN) && sim_is_grounded(fighter) && movement_wants_jump(actor) &&
           actor->world->setup->descriptor.stage.platforms[fighter->platform].one_way;
}

bool movement_is_falling(sim_actor *actor) {
    return actor->fighter->vy <= 0;
}

bool movement_wants_guard(sim_actor *actor) {
    const sim_fighter *fighter = actor->fighter;
    return (actor->controls & ARENA_BUTTON_BLOCK) && fighter->state != ARENA_STATE_GUARD &&
           sim_is_free(fighter) && (sim_is_grounded(fighter) || fighter->air_ticks >= SIM_GUARD_AIR_TICKS);
}

bool movement_drops_guard(sim_actor *actor) {
    return !(actor->controls & ARENA_BUTTON_BLOCK);
}

void movement_use_double_tap(sim_actor *actor) {
    input_consume(actor->fighter, SIM_PRESS_SLOTS - 1, PRESS_DOUBLE_TAP);
}

void movement_announce_dash(sim_actor *actor) {
    actor_emit(actor, SIM_EVENT_DASH, ARENA_LIGHT);
}

void movement_start_dash(sim_actor *actor) {
    actor->fighter->countdown_ticks = actor->kit->table.movement.dash_ticks;
    animation_restart(actor, ANIMATION_BLEND_TICKS);
    movement_announce_dash(actor);
}

static void leave_by_jump_press(sim_fighter *fighter) {
    input_consume(fighter, SIM_PRESS_SLOTS - 1, ARENA_BUTTON_JUMP);
    fighter->platform = SIM_NONE;
    fighter->coyote_ticks = 0;
}

void movement_jump(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    bool in_air = !has_footing_to_jump(fighter);
    int32_t side = input_sideways(actor->controls);
    int32_t speed = adjusted(actor, actor->kit->table.movement.air_speed);
    /* A running jump keeps its speed; any other takes it from the stick. */
    fighter->vx = side * (in_air ? speed : sim_max(speed, side * fighter->vx));
    fighter->vy = actor->kit->jump_speed;
    fighter->flags = (fighter->flags & ~SIM_AIR_JUMPED) | SIM_JUMP_HELD | (in_air ? SIM_AIR_JUMPED : 0);
    if (in_air) {
        fighter->air_jumps++;
        face(actor, true);
    }
    leave_by_jump_press(fighter);
    animation_restart(actor, ANIMATION_BLEND_TICKS - 1);
    actor_emit(actor, SIM_EVENT_JUMP, ARENA_LIGHT);
}

void movement_drop(sim_actor *actor) {
    actor->fighter->dropping_through = actor->fighter->platform;
    leave_by_jump_press(actor->fighter);
}

void movement_walk(sim_actor *actor) {
    const arena_movement *movement = &actor->kit->table.movement;
    int32_t side = actor->controls & ARENA_DOWN ? 0 : input_sideways(actor->controls);
    if (side == 0) {
        movement_brake(actor);
        return;
    }
    steer(actor, side * adjusted(actor, side == actor->fighter->facing ? movement->walk_speed
                                                                       : movement->back_speed));
}

void movement_run(sim_actor *actor) {
    steer(actor, actor->fighter->facing * adjusted(actor, actor->kit->table.movement.run_speed));
}

void movement_dash(sim_actor *actor) {
    const arena_movement *movement = &actor->kit->table.movement;
    int32_t speed = sim_scale(movement->dash_speed, actor->fighter->countdown_ticks, movement->dash_ticks);
    actor->fighter->vx = -actor->fighter->facing * adjusted(actor, speed);
}

void movement_slide(sim_actor *actor) {
    accelerate(actor, 0, SLIDE_BRAKING_PERCENT);
}

void movement_steer_in_air(sim_actor *actor) {
    const arena_movement *movement = &actor->kit->table.movement;
    int32_t side = input_sideways(actor->controls);
    int32_t limit = side ? adjusted(actor, movement->air_speed) : 0;
    if (side * actor->fighter->vx < limit) {
        actor->fighter->vx =
            sim_approach(actor->fighter->vx, side * limit, movement->air_control / SIM_TICKS_PER_SECOND);
    }
}

void movement_brake(sim_actor *actor) {
    if (actor->fighter->vx != 0 && sim_is_grounded(actor->fighter)) {
        accelerate(actor, 0, BRAKING_PERCENT);
    }
}
