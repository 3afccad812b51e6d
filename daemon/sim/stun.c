#include "sim/stun.h"

#include "sim/animation.h"
#include "sim/input.h"
#include "sim/movement.h"

enum {
    DOWN_TICKS = 32,
    RISING_TICKS = 20,
    UNGRABBABLE_TICKS = 4,
};

void stun_flinch(sim_actor *actor) {
    actor->fighter->flags &= ~SIM_JUMP_HELD;
    actor->fighter->coyote_ticks = 0;
    /* A blow snaps to the hurt pose, which the hit-stop then holds. Being let go of is no blow. */
    animation_restart(actor, actor->fighter->state == ARENA_STATE_THROWN ? ANIMATION_BLEND_TICKS : 0);
}

void stun_tick(sim_actor *actor) {
    actor->fighter->combo_ticks++;
    movement_brake(actor);
}

void stun_drop_presses(sim_actor *actor) {
    input_clear(actor->fighter);
}

void stun_clear_countdown(sim_actor *actor) {
    actor->fighter->countdown_ticks = 0;
}

/* Without this, a grab timed for the first free tick would leave one tick in which to jump. */
void stun_recover(sim_actor *actor) {
    actor->fighter->grabbable_stamp = actor->fighter->input_clock + UNGRABBABLE_TICKS;
}

void stun_leave_throw(sim_actor *actor) {
    actor->fighter->partner = SIM_NONE;
}

void stun_lie_down(sim_actor *actor) {
    actor->fighter->countdown_ticks = DOWN_TICKS;
    actor_emit(actor, SIM_EVENT_KNOCKDOWN, ARENA_MEDIUM);
}

bool stun_wants_quick_rise(sim_actor *actor) {
    return !(actor->fighter->flags & SIM_NO_QUICK_RISE) &&
           ((actor->controls & ARENA_UP) || input_find(actor->fighter, ARENA_BUTTONS) != SIM_NONE);
}

void stun_get_up(sim_actor *actor) {
    actor->fighter->countdown_ticks = RISING_TICKS;
}

void stun_end_combo(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    fighter->combo_hits = 0;
    fighter->combo_damage = 0;
    fighter->combo_ticks = 0;
    fighter->juggle_hits = 0;
    fighter->flags &= SIM_JUMP_HELD | SIM_AIR_JUMPED;
}
