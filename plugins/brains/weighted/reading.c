/* The foe is seen late, so this works out what they are doing by now. */
#include "mind.h"

enum {
    USUAL_GRAVITY = 590,
    RISING_TICKS = 20,
    REACH_SLACK_MM = 350,
    SHOT_ALARM_TICKS = 24,
    TRAP_ALARM_MM = 1300,
    MOST_GUARD_TICKS = 120,
    HABIT_REPEATS = 2,
    HABIT_TICKS = 240,
    QUICK_TICKS = 9,
    NO_TIME = -1000,
};

arena_point reading_place_in(const moment *now, int32_t ticks) {
    const arena_figure *foe = now->foe;
    ticks += now->lag_ticks;
    if (foe->grounded) {
        bool keeps_going = foe->state == ARENA_STATE_WALK || foe->state == ARENA_STATE_RUN;
        return (arena_point){foe->place.x + (keeps_going ? covered_mm(foe->speed.x, ticks) : 0),
                             foe->place.y};
    }
    int32_t y_mm = foe->place.y + covered_mm(foe->speed.y - USUAL_GRAVITY * ticks / 2, ticks);
    return (arena_point){foe->place.x + covered_mm(foe->speed.x, ticks), y_mm};
}

static void note_move(moment *now) {
    notes *noticed = &now->memory->noticed;
    const arena_figure *foe = now->foe;
    bool begins = foe->move != NONE && (foe->move != noticed->move || foe->move_tick < noticed->move_tick);
    noticed->move = foe->move;
    noticed->move_tick = foe->move_tick;
    if (!begins) {
        return;
    }
    noticed->owes_guard = happens(now, now->mood.reading_percent);
    noticed->punishes = happens(now, now->mood.punish_percent);
    if (facts_of(foe, foe->move)->command.directions) {
        noticed->repeats = foe->move == noticed->habit ? noticed->repeats + 1 : 0;
        noticed->habit = foe->move;
        noticed->habit_tick = now->seen->tick;
        noticed->expects_habit = noticed->repeats >= HABIT_REPEATS && happens(now, now->mood.reading_percent);
    }
}

void reading_update(moment *now) {
    notes *noticed = &now->memory->noticed;
    const arena_figure *foe = now->foe;
    uint32_t frozen = now->memory->frozen_ticks & ((1U << now->seen->delay_ticks) - 1);
    now->lag_ticks = now->seen->delay_ticks;
    for (; frozen; frozen &= frozen - 1) {
        now->lag_ticks--;
    }
    int32_t apart_mm = foe->place.x - now->self->place.x;
    now->side = apart_mm ? sign_of(apart_mm) : now->self->facing;
    now->gap_mm = greater(now->side * (reading_place_in(now, 0).x - now->self->place.x), 0);

    note_move(now);
    if (!foe->grounded && !noticed->was_airborne) {
        noticed->answers_jump = happens(now, now->mood.reading_percent);
    }
    noticed->was_airborne = !foe->grounded;
    bool guards = foe->state == ARENA_STATE_GUARD || foe->state == ARENA_STATE_BLOCK_STUN;
    noticed->guard_ticks = clamped(noticed->guard_ticks + (guards ? 1 : -2), 0, MOST_GUARD_TICKS);
}

static threat threat_of_shots(const moment *now) {
    const arena_figure *self = now->self;
    threat soonest = {.in_ticks = SHOT_ALARM_TICKS};
    for (uint32_t i = 0; i < now->seen->shots.count; i++) {
        const arena_shot *shot = ARENA_AT(arena_shot, now->seen->shots, i);
        int32_t apart_mm = self->place.x - shot->place.x;
        int32_t above_mm = shot->place.y - self->place.y;
        if (!shot->active || sign_of(apart_mm) * shot->speed.x <= 0 || above_mm < -shot->radius_mm ||
            above_mm > self->height_mm + shot->radius_mm) {
            continue;
        }
        int32_t speed = magnitude(shot->speed.x);
        int32_t passes = magnitude(apart_mm) * ARENA_TICKS_PER_SECOND / speed - now->lag_ticks;
        int32_t ticks = passes - (shot->radius_mm + 2 * self->half_width_mm) * ARENA_TICKS_PER_SECOND / speed;
        if (ticks < soonest.in_ticks && passes >= 0) {
            soonest = (threat){true, true, false, shot->level, ticks, passes};
        }
    }
    return soonest;
}

static threat threat_of_move(const moment *now, const arena_figure *other) {
    if (other->move == NONE) {
        return (threat){0};
    }
    const arena_move_facts *move = facts_of(other, other->move);
    int32_t in_ticks = move->startup_ticks - 1 - other->move_tick - now->lag_ticks;
    int32_t ahead_mm = other->facing * (now->self->place.x - other->place.x);
    bool shoots = move->traits & ARENA_TRAIT_SHOOTS;
    int32_t reach_mm =
        shoots ? move->first_reach_mm + covered_mm(move->shot_speed, now->lag_ticks) : move->reach_mm;
    int32_t drift_mm = other->grounded ? 0 : covered_mm(magnitude(other->speed.x), move->startup_ticks);
    /* A projectile is not seen until the delay has passed, so its move stands in for it. */
    int32_t for_ticks = in_ticks + move->active_ticks + (shoots ? now->lag_ticks : 0);
    bool exists = move->damage > 0 && for_ticks > 0 && ahead_mm > -REACH_SLACK_MM &&
                  ahead_mm < reach_mm + drift_mm + now->self->half_width_mm + REACH_SLACK_MM &&
                  magnitude(other->place.y - now->self->place.y) < 2 * now->self->height_mm;
    return (threat){exists, false, move->traits & ARENA_TRAIT_GRABS, move->level, in_ticks, for_ticks};
}

threat reading_threat(const moment *now) {
    threat soonest = threat_of_shots(now);
    for (uint32_t i = 0; i < now->seen->opponents.count; i++) {
        threat other = threat_of_move(now, ARENA_AT(arena_figure, now->seen->opponents, i));
        soonest = other.exists && (!soonest.exists || other.in_ticks < soonest.in_ticks) ? other : soonest;
    }
    return soonest;
}

int32_t reading_open_ticks(const moment *now) {
    const arena_figure *foe = now->foe;
    if (foe->move == NONE) {
        bool is_stuck = foe->state == ARENA_STATE_HIT_STUN || foe->state == ARENA_STATE_LAND;
        return is_stuck ? foe->countdown_ticks - now->lag_ticks : NO_TIME;
    }
    const arena_move_facts *move = facts_of(foe, foe->move);
    int32_t tick = foe->move_tick + now->lag_ticks;
    bool is_spent = tick >= move->startup_ticks - 1 + move->active_ticks ||
                    (move->damage == 0 && !(move->traits & ARENA_TRAIT_PARRIES));
    return is_spent && !(move->traits & ARENA_TRAIT_AIR) ? move->total_ticks - tick : NO_TIME;
}

int32_t reading_untouchable_ticks(const moment *now) {
    const arena_figure *foe = now->foe;
    int32_t ticks = foe->state == ARENA_STATE_DOWN     ? foe->countdown_ticks + RISING_TICKS
                    : foe->state == ARENA_STATE_RISING ? foe->countdown_ticks
                    : foe->state == ARENA_STATE_JUGGLED || foe->state == ARENA_STATE_THROWN
                        ? now->lag_ticks + 2 * RISING_TICKS
                        : foe->shield_ticks;
    return ticks - now->lag_ticks;
}

const arena_move_facts *reading_habit(const moment *now) {
    const notes *noticed = &now->memory->noticed;
    if (!noticed->expects_habit || now->seen->tick - noticed->habit_tick > HABIT_TICKS ||
        noticed->habit >= (int32_t)now->foe->moves.count) {
        return NULL;
    }
    const arena_move_facts *habit = facts_of(now->foe, noticed->habit);
    bool is_unseen = habit->startup_ticks <= lesser(now->seen->delay_ticks + 1, QUICK_TICKS);
    return is_unseen && habit->damage > 0 && habit->meter_cost <= now->foe->meter ? habit : NULL;
}

bool reading_trap_ahead(const moment *now) {
    for (uint32_t i = 0; i < now->seen->shots.count; i++) {
        const arena_shot *shot = ARENA_AT(arena_shot, now->seen->shots, i);
        int32_t ahead_mm = now->side * (shot->place.x - now->self->place.x);
        if (shot->speed.x == 0 && ahead_mm > 0 && ahead_mm < lesser(TRAP_ALARM_MM, now->gap_mm) &&
            magnitude(shot->place.y - now->self->place.y) < TRAP_ALARM_MM) {
            return true;
        }
    }
    return false;
}
