#include "sim/states.h"

#include "sim/movement.h"
#include "sim/moves.h"
#include "sim/stun.h"

enum {
    LANDING_POSE_TICKS = 4,
    RUN_BEFORE_SLIDE_TICKS = 2,
    DOWN_BEFORE_QUICK_RISE_TICKS = 6
};

static bool time_is_up(sim_actor *actor) {
    return actor->fighter->countdown_ticks == 0;
}

static bool has_won_round(sim_actor *actor) {
    const sim_state *state = actor->world->state;
    return state->phase == SIM_PHASE_OVER && state->round_winner != SIM_NONE &&
           state->fighters[state->round_winner].team == actor->fighter->team;
}

static int32_t pick_free(const sim_actor *actor) {
    return sim_is_grounded(actor->fighter) ? SIM_STATE_GROUNDED : SIM_STATE_AIRBORNE;
}

static int32_t pick_airborne(const sim_actor *actor) {
    return actor->fighter->vy > 0 ? ARENA_STATE_RISE : ARENA_STATE_FALL;
}

#define TRANSITIONS(...)                      \
    .transitions = (const sim_transition[]) { \
        __VA_ARGS__, {                        \
            0                                 \
        }                                     \
    }

/* clang-format off */
const sim_state_info sim_states[SIM_STATE_COUNT] = {
    [SIM_STATE_ANY] = {"any", SIM_NONE, TRANSITIONS(
        {ARENA_STATE_HIT_STUN,   SIM_PRIORITY_HIT, "hit",                     .trigger = SIM_ON_HIT},
        {ARENA_STATE_BLOCK_STUN, SIM_PRIORITY_HIT, "blocked, or throw break", .trigger = SIM_ON_BLOCK},
        {ARENA_STATE_JUGGLED,    SIM_PRIORITY_HIT, "launched",                .trigger = SIM_ON_LAUNCH},
        {ARENA_STATE_THROWN,     SIM_PRIORITY_HIT, "grabbed",                 .trigger = SIM_ON_GRAB},
        {ARENA_STATE_KO,         SIM_PRIORITY_HIT, "no health",               .trigger = SIM_ON_KO})},

    [SIM_STATE_FREE] = {"free", SIM_STATE_ANY, TRANSITIONS(
        {SIM_STATE_ATTACKING, SIM_PRIORITY_ATTACK, "command",     moves_choose},
        {ARENA_STATE_FALL,    SIM_PRIORITY_JUMP,   "down + jump", movement_wants_drop, movement_drop},
        {ARENA_STATE_RISE,    SIM_PRIORITY_JUMP,   "jump",        movement_wants_jump, movement_jump},
        {ARENA_STATE_GUARD,   SIM_PRIORITY_GUARD,  "block",       movement_wants_guard},
        {SIM_STATE_ATTACKING, SIM_PRIORITY_ATTACK, "hook",        .trigger = SIM_ON_FOLLOW_UP}),
        .enter = stun_end_combo, .pick_child = pick_free},

    [SIM_STATE_GROUNDED] = {"grounded", SIM_STATE_FREE, TRANSITIONS(
        {ARENA_STATE_RUN,    SIM_PRIORITY_DASH, "forward twice", movement_wants_run, movement_use_double_tap},
        {ARENA_STATE_DASH,   SIM_PRIORITY_DASH, "back twice",    movement_wants_dash, movement_use_double_tap},
        {SIM_STATE_AIRBORNE, SIM_PRIORITY_MOVE, "no ground",     .trigger = SIM_ON_LEAVING_GROUND}),
        .pick_child = movement_pick_grounded},
    [ARENA_STATE_IDLE] = {"idle", SIM_STATE_GROUNDED, TRANSITIONS(
        {ARENA_STATE_VICTORY, SIM_PRIORITY_TIME, "won the round", has_won_round},
        {SIM_STATE_GROUNDED,  SIM_PRIORITY_MOVE, "direction",     movement_stick_changed}),
        .tick = movement_walk},
    [ARENA_STATE_WALK] = {"walk", SIM_STATE_GROUNDED, TRANSITIONS(
        {SIM_STATE_GROUNDED, SIM_PRIORITY_MOVE, "direction", movement_stick_changed}),
        .tick = movement_walk},
    [ARENA_STATE_CROUCH] = {"crouch", SIM_STATE_GROUNDED, TRANSITIONS(
        {SIM_STATE_GROUNDED, SIM_PRIORITY_MOVE, "down let go", movement_stick_changed}),
        .tick = movement_brake},
    [ARENA_STATE_RUN] = {"run", SIM_STATE_GROUNDED, TRANSITIONS(
        {ARENA_STATE_SLIDE,  SIM_PRIORITY_MOVE, "down", movement_holds_down, NULL, RUN_BEFORE_SLIDE_TICKS},
        {SIM_STATE_GROUNDED, SIM_PRIORITY_MOVE, "forward let go", movement_stops_running}),
        .enter = movement_announce_dash, .tick = movement_run},
    [ARENA_STATE_DASH] = {"dash", SIM_STATE_GROUNDED, TRANSITIONS(
        {SIM_STATE_GROUNDED, SIM_PRIORITY_TIME, "done", time_is_up}),
        .enter = movement_start_dash, .tick = movement_dash, .exit = stun_clear_countdown},
    [ARENA_STATE_SLIDE] = {"slide", SIM_STATE_GROUNDED, TRANSITIONS(
        {SIM_STATE_GROUNDED, SIM_PRIORITY_MOVE, "slowed", movement_slide_is_over}),
        .enter = movement_announce_dash, .tick = movement_slide},
    [ARENA_STATE_LAND] = {"land", SIM_STATE_GROUNDED, TRANSITIONS(
        {SIM_STATE_GROUNDED, SIM_PRIORITY_MOVE, "direction", movement_steers_after_landing},
        {SIM_STATE_GROUNDED, SIM_PRIORITY_MOVE, "done",      time_is_up, NULL, LANDING_POSE_TICKS}),
        .tick = movement_brake, .exit = stun_clear_countdown},

    [SIM_STATE_AIRBORNE] = {"airborne", SIM_STATE_FREE, TRANSITIONS(
        {ARENA_STATE_LAND, SIM_PRIORITY_MOVE, "ground", .trigger = SIM_ON_LANDING}),
        .tick = movement_steer_in_air, .pick_child = pick_airborne},
    [ARENA_STATE_RISE] = {"rise", SIM_STATE_AIRBORNE, TRANSITIONS(
        {ARENA_STATE_FALL, SIM_PRIORITY_MOVE, "apex", movement_is_falling})},
    [ARENA_STATE_FALL] = {"fall", SIM_STATE_AIRBORNE},

    [ARENA_STATE_GUARD] = {"guard", SIM_STATE_FREE, TRANSITIONS(
        {SIM_STATE_FREE, SIM_PRIORITY_GUARD, "block let go", movement_drops_guard}),
        .tick = movement_brake},

    [SIM_STATE_ATTACKING] = {"attacking", SIM_STATE_ANY, TRANSITIONS(
        {SIM_STATE_ATTACKING, SIM_PRIORITY_TIME,   "sequel",                moves_choose_sequel},
        {SIM_STATE_FREE,      SIM_PRIORITY_TIME,   "done",                  moves_is_over},
        {SIM_STATE_ATTACKING, SIM_PRIORITY_ATTACK, "cancel",                moves_choose_cancel},
        {SIM_STATE_ATTACKING, SIM_PRIORITY_ATTACK, "throw, counter or hook", .trigger = SIM_ON_FOLLOW_UP},
        {ARENA_STATE_LAND,    SIM_PRIORITY_TIME,   "air move meets ground", moves_ends_on_landing, moves_land,
         .trigger = SIM_ON_LANDING}),
        .enter = moves_start, .tick = moves_tick, .exit = moves_end, .pick_child = moves_phase},
    [ARENA_STATE_STARTUP] = {"startup", SIM_STATE_ATTACKING, TRANSITIONS(
        {ARENA_STATE_ACTIVE,   SIM_PRIORITY_MOVE, "start-up over",   moves_is_active},
        {ARENA_STATE_RECOVERY, SIM_PRIORITY_MOVE, "no active ticks", moves_is_recovering})},
    [ARENA_STATE_ACTIVE] = {"active", SIM_STATE_ATTACKING, TRANSITIONS(
        {ARENA_STATE_RECOVERY, SIM_PRIORITY_MOVE, "active ticks over", moves_is_recovering})},
    [ARENA_STATE_RECOVERY] = {"recovery", SIM_STATE_ATTACKING},

    [SIM_STATE_STUNNED] = {"stunned", SIM_STATE_ANY, .tick = stun_tick},
    [ARENA_STATE_HIT_STUN] = {"hit_stun", SIM_STATE_STUNNED, TRANSITIONS(
        {SIM_STATE_FREE, SIM_PRIORITY_TIME, "stun over", time_is_up, stun_recover}),
        .enter = stun_flinch, .tick = stun_drop_presses, .exit = stun_clear_countdown},
    [ARENA_STATE_BLOCK_STUN] = {"block_stun", SIM_STATE_STUNNED, TRANSITIONS(
        {SIM_STATE_FREE, SIM_PRIORITY_TIME, "stun over", time_is_up, stun_recover}),
        .exit = stun_clear_countdown},
    [ARENA_STATE_THROWN] = {"thrown", SIM_STATE_STUNNED, .exit = stun_leave_throw},
    [ARENA_STATE_JUGGLED] = {"juggled", SIM_STATE_STUNNED, TRANSITIONS(
        {ARENA_STATE_DOWN, SIM_PRIORITY_TIME, "ground", .trigger = SIM_ON_LANDING}),
        .enter = stun_flinch, .tick = stun_drop_presses},

    [ARENA_STATE_DOWN] = {"down", SIM_STATE_ANY, TRANSITIONS(
        {ARENA_STATE_RISING, SIM_PRIORITY_TIME, "lain long enough", time_is_up},
        {ARENA_STATE_RISING, SIM_PRIORITY_JUMP, "quick rise", stun_wants_quick_rise, stun_drop_presses,
         DOWN_BEFORE_QUICK_RISE_TICKS}),
        .enter = stun_lie_down, .tick = movement_brake, .exit = stun_clear_countdown},
    [ARENA_STATE_RISING] = {"rising", SIM_STATE_ANY, TRANSITIONS(
        {SIM_STATE_FREE, SIM_PRIORITY_TIME, "up", time_is_up, stun_recover}),
        .enter = stun_get_up, .tick = movement_brake, .exit = stun_clear_countdown},
    [ARENA_STATE_KO] = {"ko", SIM_STATE_ANY, .enter = stun_flinch, .tick = movement_brake},
    [ARENA_STATE_VICTORY] = {"victory", SIM_STATE_ANY, .tick = movement_brake},
};
/* clang-format on */

bool sim_state_is_within(int32_t state, int32_t ancestor) {
    while (state != SIM_NONE && state != ancestor) {
        state = sim_states[state].parent;
    }
    return state == ancestor;
}

const char *sim_state_public_name(int32_t state) {
    return sim_states[state].parent == SIM_STATE_ATTACKING ? "attack" : sim_states[state].name;
}
