/* What the brain does as soon as it notices, without waiting for its next decision. */
#include "mind.h"

enum {
    COUNTER_PERCENT = 20, /* of the attacks that it reads, those that it would rather answer than block */
    SHOT_ANSWER_PERCENT = 45,
    SHOT_JUMP_FROM_TICKS = 9,
    SHOT_GUARD_TICKS = 16,
    JUMPER_MM = 2400,
    QUICKEST_TICKS = 4,
    BREAK_TICK = 5, /* of being held */
    WAKING_TICKS = 4,
    BUFFER_TICKS = 3,
    REVERSAL_PERCENT = 12,
    LOOK_PERIOD_TICKS = 2,
};

static bool is_time_to_look(const moment *now) {
    return now->seen->tick % LOOK_PERIOD_TICKS == 0;
}

static bool will_block(moment *now) {
    return now->seen->can_guard && roll(now, now->mood.block + now->mood.attack / 4) < now->mood.block;
}

static void meet_shot(moment *now, threat coming) {
    if (happens(now, SHOT_ANSWER_PERCENT) || !now->seen->can_guard) {
        bool answered =
            (roll(now, 2) && moves_try(now, FOR_SHOT, coming.in_ticks)) ||
            (coming.in_ticks >= SHOT_JUMP_FROM_TICKS && (now->mood.jump_percent > 0) && tactics_jump(now, 1));
        if (answered) {
            return;
        }
    }
    if (will_block(now)) {
        tactics_guard(now, coming);
    }
}

static void meet_attack(moment *now, threat coming) {
    if (coming.grabs) {
        if (!moves_try(now, FOR_PUNISH, coming.in_ticks)) {
            tactics_jump(now, 0);
        }
    } else if (happens(now, COUNTER_PERCENT) && moves_try(now, FOR_COUNTER, coming.in_ticks)) {
        return;
    } else if (will_block(now)) {
        tactics_guard(now, coming);
    }
}

/* True while something is coming. */
static bool watch_for_attack(moment *now) {
    notes *noticed = &now->memory->noticed;
    threat coming = reading_threat(now);
    bool is_near_shot = coming.exists && coming.is_shot && coming.in_ticks <= SHOT_GUARD_TICKS;
    if (is_near_shot && !noticed->had_shot && happens(now, now->mood.reading_percent)) {
        meet_shot(now, coming);
    } else if (coming.exists && !coming.is_shot && noticed->owes_guard) {
        noticed->owes_guard = false;
        meet_attack(now, coming);
    }
    noticed->had_shot = is_near_shot;
    return coming.exists && coming.in_ticks <= SHOT_GUARD_TICKS;
}

void reflexes_on_ground(moment *now) {
    mind *memory = now->memory;
    notes *noticed = &memory->noticed;
    plan *intended = &memory->intended;
    if (intended->purpose == INTENT_ATTACK && !plan_is_done(intended)) {
        return;
    }
    bool is_threatened = watch_for_attack(now);
    bool is_fresh = memory->last_state != now->self->state;
    bool is_near = now->gap_mm < JUMPER_MM;
    if (!is_time_to_look(now) && !is_fresh) {
        return;
    }
    if (!now->foe->grounded && noticed->answers_jump && is_near && reading_untouchable_ticks(now) <= 0 &&
        moves_try(now, FOR_JUMPER, 0)) {
        noticed->answers_jump = false;
        return;
    }
    if (is_threatened) {
        return;
    }
    int32_t open_ticks = reading_open_ticks(now);
    bool takes_it =
        now->foe->move == NONE ? is_fresh && happens(now, now->mood.combo_percent) : noticed->punishes;
    if (open_ticks >= QUICKEST_TICKS && takes_it && is_near && !moves_try(now, FOR_PUNISH, open_ticks) &&
        intended->purpose == INTENT_BLOCK) {
        plan_drop(intended);
    }
    /* A walk ends where its blows begin to reach. */
    bool has_arrived = now->gap_mm <= memory->melee_mm && memory->was_out_of_range;
    memory->was_out_of_range = now->gap_mm > memory->melee_mm;
    if (has_arrived && intended->purpose == INTENT_APPROACH && !memory->is_jumping_in &&
        happens(now, now->mood.reading_percent)) {
        plan_drop(intended);
    }
}

void reflexes_in_air(moment *now) {
    mind *memory = now->memory;
    bool is_pressing = memory->intended.purpose == INTENT_ATTACK;
    if (!is_pressing && now->self->speed.y < now->seen->mobility->jump_speed / 4 && now->gap_mm < JUMPER_MM &&
        is_time_to_look(now)) {
        moves_try(now, FOR_JUMP_IN, 0);
    }
}

/* It knows at once that its own move has connected, as a person feels the hit-stop. Whether that was a hit it
 * must judge from what it last saw. */
void reflexes_in_move(moment *now) {
    mind *memory = now->memory;
    const arena_figure *self = now->self;
    if (!self->move_connected || memory->cancelled_from == self->move) {
        return;
    }
    memory->cancelled_from = self->move;
    const arena_move_facts *move = facts_of(self, self->move);
    bool was_guarding = now->foe->state == ARENA_STATE_GUARD || now->foe->state == ARENA_STATE_BLOCK_STUN;
    bool got_through = !was_guarding || move->level == (now->foe->crouching ? ARENA_OVERHEAD : ARENA_LOW);
    if (move->cancels && !(move->traits & ARENA_TRAIT_LAUNCHES) && happens(now, now->mood.combo_percent)) {
        moves_try(now, got_through ? FOR_COMBO : FOR_STRING, move->stun_ticks);
    }
}

static void keep_guard(moment *now) {
    plan *intended = &now->memory->intended;
    if (intended->purpose == INTENT_ATTACK && !plan_is_done(intended)) {
        return;
    }
    /* A press in the last ticks of the stun comes out on the first free one, ahead of a move that is
     * repeated. */
    const arena_move_facts *habit = reading_habit(now);
    if (habit && now->self->countdown_ticks == BUFFER_TICKS && !now->self->frozen &&
        happens(now, now->mood.punish_percent) &&
        (moves_try(now, FOR_PUNISH, habit->startup_ticks - habit->on_block - 1) ||
         moves_try(now, FOR_COUNTER, habit->startup_ticks - habit->on_block))) {
        return;
    }
    threat coming = reading_threat(now);
    if (coming.exists && now->memory->noticed.owes_guard) {
        now->memory->noticed.owes_guard = false;
        tactics_guard(now, coming);
    } else if (plan_is_done(intended) || intended->purpose != INTENT_BLOCK) {
        plan_hold(intended, INTENT_BLOCK,
                  ARENA_BUTTON_BLOCK | (now->self->crouching ? ARENA_DOWN : 0) |
                      (now->memory->charges ? ARENA_LEFT : 0),
                  2);
    }
}

static void come_round(moment *now) {
    const arena_figure *self = now->self;
    bool is_pressed = now->gap_mm < JUMPER_MM;
    const arena_move_facts *habit = reading_habit(now);
    if (is_pressed && habit && (habit->traits & ARENA_TRAIT_GRABS) && tactics_jump(now, 0)) {
        return;
    }
    bool reverses = self->state == ARENA_STATE_RISING && is_pressed &&
                    happens(now, REVERSAL_PERCENT * now->mood.reading_percent / PERCENT);
    if (!(reverses && moves_try(now, FOR_COUNTER, 0)) && is_pressed &&
        roll(now, now->mood.block + now->mood.attack) < now->mood.block && now->seen->can_guard) {
        tactics_guard(now, reading_threat(now));
    }
}

void reflexes_when_helpless(moment *now) {
    const arena_figure *self = now->self;
    plan *intended = &now->memory->intended;
    bool is_fresh = now->memory->last_state != self->state;
    if (self->state == ARENA_STATE_BLOCK_STUN) {
        keep_guard(now);
    } else if (self->state == ARENA_STATE_DOWN && is_fresh) {
        plan_hold(intended, INTENT_WAIT, happens(now, now->mood.reading_percent) ? ARENA_UP : 0,
                  2 * WAKING_TICKS);
    } else if (self->state == ARENA_STATE_THROWN && self->state_ticks == BREAK_TICK) {
        plan_hold(intended, INTENT_WAIT, happens(now, now->mood.reading_percent / 2) ? ARENA_BUTTON_THROW : 0,
                  1);
    } else if (is_fresh && self->state >= ARENA_STATE_HIT_STUN) {
        plan_drop(intended);
        now->memory->is_jumping_in = false;
    } else if (self->countdown_ticks == WAKING_TICKS && !self->frozen &&
               (self->state == ARENA_STATE_HIT_STUN || self->state == ARENA_STATE_RISING)) {
        come_round(now);
    }
}
