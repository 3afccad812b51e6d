/* One tick of the weighted brain. */
#include "mind.h"

enum {
    UNSKILLED_PERCENT = 20, /* of its chances, that an enemy with no skill keeps */
    UNSKILLED_WAIT = 60,
    LEVEL_MM = 700,
    REST_PERCENT = 30,
    REST_PERIOD_TICKS = 45,
};

static temperament at_skill(temperament mood, int32_t skill) {
    if (skill < PERCENT) {
        int32_t percent = UNSKILLED_PERCENT + (PERCENT - UNSKILLED_PERCENT) * skill / PERCENT;
        mood.reading_percent = mood.reading_percent * percent / PERCENT;
        mood.punish_percent = mood.punish_percent * percent / PERCENT;
        mood.combo_percent = mood.combo_percent * percent / PERCENT;
        mood.special_percent = mood.special_percent * percent / PERCENT;
        mood.wait += UNSKILLED_WAIT * (PERCENT - skill) / PERCENT;
        mood.decision_ticks += mood.decision_ticks * (PERCENT - skill) / PERCENT;
    }
    return mood;
}

/* Whether the foe can be fought from this ledge. */
static bool is_at_hand(const moment *now) {
    const travel *trip = &now->memory->trip;
    if (!now->foe || now->memory->task.has_item) {
        return false;
    }
    int32_t there = travel_ledge_of(trip, now->seen, now->foe);
    if (!now->foe->grounded && now->gap_mm <= tactics_range_mm(now)) {
        return true;
    }
    bool is_level = magnitude(now->foe->place.y - now->self->place.y) < LEVEL_MM;
    return there == trip->here || (is_level && now->gap_mm <= tactics_range_mm(now));
}

/* Two who make for each other's ledges in step would swap places for ever. */
static bool rests(moment *now) {
    mind *memory = now->memory;
    if (!now->foe || memory->task.has_item || memory->trip.is_committed ||
        now->seen->tick < memory->rest_tick) {
        return false;
    }
    memory->rest_tick = now->seen->tick + REST_PERIOD_TICKS;
    return now->self->state != ARENA_STATE_RUN && happens(now, REST_PERCENT);
}

static arena_input follow_plan(const moment *now) {
    plan *intended = &now->memory->intended;
    return plan_advance(intended,
                        intended->purpose == INTENT_ATTACK || !now->foe ? now->self->facing : now->side);
}

static arena_input act_on_ground(moment *now) {
    mind *memory = now->memory;
    memory->is_jumping_in &= !plan_is_done(&memory->intended) && (memory->trip.hand.held & ARENA_BUTTON_JUMP);
    if (now->foe && !memory->trip.is_committed) {
        reflexes_on_ground(now);
    }
    if (plan_is_done(&memory->intended)) {
        if (is_at_hand(now)) {
            tactics_decide(now);
        } else if (rests(now)) {
            plan_hold(&memory->intended, INTENT_WAIT, 0,
                      now->mood.decision_ticks + roll(now, REST_PERIOD_TICKS / 2));
        } else {
            return errands_run(now);
        }
    }
    memory->trip.is_committed = false;
    return travel_keep_footing(&memory->trip, now->seen, follow_plan(now));
}

static arena_input act_in_air(moment *now) {
    mind *memory = now->memory;
    if (memory->is_jumping_in && now->foe && memory->trip.here == NONE) {
        reflexes_in_air(now);
        return plan_is_done(&memory->intended) ? travel_land(&memory->trip, now->seen) : follow_plan(now);
    }
    plan_drop(&memory->intended);
    return errands_run(now);
}

static arena_input act(moment *now) {
    const arena_figure *self = now->self;
    if (self->free) {
        return self->grounded ? act_on_ground(now) : act_in_air(now);
    }
    if (now->foe) {
        (self->move == NONE ? reflexes_when_helpless : reflexes_in_move)(now);
    }
    return follow_plan(now);
}

arena_input weighted_think(const arena_observation *seen, const void *settings, void *memory) {
    mind *own = memory;
    if (!seen->fighting || seen->self->health == 0) {
        plan_drop(&own->intended);
        return travel_end(&own->trip, seen, 0);
    }
    moment now = {seen, at_skill(*(const temperament *)settings, seen->skill), own, seen->self, seen->random};
    travel_begin(&own->trip, seen);
    moves_study(&now);
    own->frozen_ticks = own->frozen_ticks << 1 | now.self->frozen;
    own->cancelled_from = now.self->move_connected ? own->cancelled_from : NONE;
    now.foe = errands_choose(&now);
    if (now.foe) {
        reading_update(&now);
    }
    arena_input held = travel_end(&own->trip, seen, act(&now));
    stick_history_note(&own->history, seen, held);
    own->last_state = now.self->state;
    return held;
}
