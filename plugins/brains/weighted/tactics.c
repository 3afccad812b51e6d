/* The weighted choice between attacking, blocking, approaching, retreating and waiting. */
#include "mind.h"

enum {
    /* Weights, where the profile gives none. */
    ATTACK_FROM_AFAR = 10,
    IDLE_BLOCK = 10,
    APPROACH_FROM_AFAR = 70,
    APPROACH_WHEN_NEAR = 15,
    DESPERATE_ATTACK = 15,
    DESPERATE_BLOCK = -10,

    DESPERATE_PERCENT = 30,
    STEP_TICKS = 12, /* the shortest walk */
    TOUCHING_MM = 200,
    RUN_FROM_MM = 1800, /* beyond its range */
    RETREAT_ROOM_MM = 700,
    DASH_MM = 1200,
    JUMP_SPARE_MM = 700,
    HABIT_SLACK_MM = 350,
    JUMPER_MM = 2200,
    QUEUE_MM = 1100,
};

int32_t tactics_range_mm(const moment *now) {
    const mind *memory = now->memory;
    return now->mood.distance_mm > 0 ? greater(memory->shot_mm, memory->melee_mm) : memory->melee_mm;
}

/* A fighter who charges keeps doing so whenever it stands still. */
static arena_input at_rest(const moment *now, bool low) {
    return (low ? ARENA_DOWN : 0) | (now->memory->charges ? ARENA_LEFT : 0);
}

/* What has not been seen yet, but is to be expected: the end of a jump, or a move that keeps coming. */
static threat expected_threat(const moment *now) {
    const arena_figure *foe = now->foe;
    if (!foe->grounded && (foe->free || foe->move != NONE) && now->gap_mm < JUMPER_MM &&
        reading_open_ticks(now) <= 0) {
        return (threat){.exists = true, .level = ARENA_OVERHEAD};
    }
    const arena_move_facts *habit = reading_habit(now);
    if (!habit || now->gap_mm > habit->reach_mm + HABIT_SLACK_MM) {
        return (threat){0};
    }
    return (threat){.exists = true, .grabs = habit->traits & ARENA_TRAIT_GRABS, .level = habit->level};
}

void tactics_guard(moment *now, threat coming) {
    bool is_read = happens(now, now->mood.reading_percent);
    bool low = is_read ? coming.level != ARENA_OVERHEAD && (now->foe->grounded || coming.level == ARENA_LOW)
                       : roll(now, 2);
    int32_t ticks = coming.for_ticks > 0 && is_read ? coming.for_ticks + 1 : 2 * now->mood.decision_ticks;
    plan_hold(&now->memory->intended, INTENT_BLOCK, ARENA_BUTTON_BLOCK | at_rest(now, low), ticks);
}

/* Enemies wait their turn behind one who is already there. */
static bool is_queueing(const moment *now) {
    for (uint32_t i = 0; now->seen->is_enemy && i < now->seen->teammates.count; i++) {
        const arena_figure *mate = ARENA_AT(arena_figure, now->seen->teammates, i);
        int32_t ahead_mm = now->side * (mate->place.x - now->self->place.x);
        if (mate->health > 0 && ahead_mm > 0 && ahead_mm < lesser(QUEUE_MM, now->gap_mm) &&
            magnitude(mate->place.y - now->self->place.y) < QUEUE_MM) {
            return true;
        }
    }
    return false;
}

static int32_t approach_weight(const moment *now, bool in_range) {
    int32_t touching_mm = now->self->half_width_mm + now->foe->half_width_mm + TOUCHING_MM;
    if (now->gap_mm <
        greater(touching_mm, now->mood.distance_mm && now->memory->shot_mm ? tactics_range_mm(now) : 0)) {
        return 0;
    }
    const arena_move_facts *habit = reading_habit(now);
    if (habit && now->gap_mm < habit->reach_mm + 3 * HABIT_SLACK_MM) {
        return 0;
    }
    bool is_helpless = reading_untouchable_ticks(now) > STEP_TICKS;
    return (in_range && !is_helpless) || is_queueing(now) ? APPROACH_WHEN_NEAR : APPROACH_FROM_AFAR;
}

static int32_t retreat_weight(const moment *now) {
    const travel *trip = &now->memory->trip;
    int32_t behind_mm = now->side * (now->self->place.x - ledge_end(&trip->span, -now->side));
    int32_t wary_mm =
        now->mood.distance_mm && now->memory->shot_mm ? now->mood.distance_mm : 2 * now->memory->melee_mm;
    return behind_mm > RETREAT_ROOM_MM && now->gap_mm < wary_mm ? now->mood.retreat : 0;
}

static intent choose(moment *now, threat coming) {
    bool desperate = now->self->health * PERCENT < now->self->max_health * DESPERATE_PERCENT;
    bool in_range = now->gap_mm <= tactics_range_mm(now);
    bool may_block =
        now->seen->can_guard && !coming.grabs && (coming.exists || now->gap_mm < 2 * now->memory->melee_mm);
    intent last = now->memory->intended.purpose;
    /* It never turns straight round, which would look like trembling. */
    int32_t weights[INTENT_COUNT] = {
        [INTENT_ATTACK] =
            (in_range ? now->mood.attack : ATTACK_FROM_AFAR) + (desperate ? DESPERATE_ATTACK : 0),
        [INTENT_BLOCK] = may_block ? greater((coming.exists ? now->mood.block : IDLE_BLOCK) +
                                                 (desperate ? DESPERATE_BLOCK : 0),
                                             0)
                                   : 0,
        [INTENT_APPROACH] = last == INTENT_RETREAT || (coming.exists && !now->foe->grounded)
                                ? 0
                                : approach_weight(now, in_range),
        [INTENT_RETREAT] = last == INTENT_APPROACH ? 0 : retreat_weight(now),
        [INTENT_WAIT] = now->mood.wait,
    };
    int32_t total = 0;
    for (int32_t i = 0; i < INTENT_COUNT; i++) {
        total += weights[i];
    }
    int32_t drawn = roll(now, total);
    int32_t chosen = 0;
    while (chosen < INTENT_WAIT && (drawn -= weights[chosen]) >= 0) {
        chosen++;
    }
    return (intent)chosen;
}

bool tactics_jump(moment *now, int32_t side) {
    const arena_mobility *mobility = now->seen->mobility;
    int32_t rise_ticks = mobility->jump_speed / greater(mobility->gravity, 1);
    int32_t length_mm =
        covered_mm(greater(mobility->air_speed, side * now->side * now->self->speed.x), 2 * rise_ticks);
    if (travel_room_mm(&now->memory->trip, now->seen, now->side) < side * length_mm + JUMP_SPARE_MM) {
        return false;
    }
    plan_hold(&now->memory->intended, INTENT_APPROACH, stick_toward(side) | ARENA_BUTTON_JUMP, rise_ticks);
    now->memory->is_jumping_in = true;
    return true;
}

/* The first half of a double tap. */
static void tap_once(plan *intended, arena_input direction) {
    plan_add(intended, 0, 1);
    plan_add(intended, direction | STICK_MEANT, 1);
    plan_add(intended, 0, 1);
}

static void approach(moment *now) {
    const arena_mobility *mobility = now->seen->mobility;
    plan *intended = &now->memory->intended;
    int32_t beyond_mm = now->gap_mm - now->memory->melee_mm;
    int32_t jump_mm =
        covered_mm(mobility->air_speed, 2 * mobility->jump_speed / greater(mobility->gravity, 1));
    bool could_jump = now->foe->grounded && beyond_mm > 0 && now->gap_mm < jump_mm + JUMP_SPARE_MM;
    bool jumps = reading_trap_ahead(now) ? happens(now, now->mood.reading_percent)
                                         : could_jump && happens(now, now->mood.jump_percent);
    if (jumps && tactics_jump(now, 1)) {
        return;
    }
    bool runs = beyond_mm > RUN_FROM_MM && now->self->facing == now->side &&
                now->self->state != ARENA_STATE_RUN && happens(now, now->mood.run_percent);
    *intended = (plan){INTENT_APPROACH};
    if (runs) {
        tap_once(intended, ARENA_RIGHT);
    }
    plan_add(intended, ARENA_RIGHT | (runs ? STICK_MEANT : 0), greater(now->mood.decision_ticks, STEP_TICKS));
}

/* One who fights with projectiles springs back out of reach, if there is room. */
static void retreat(moment *now) {
    plan *intended = &now->memory->intended;
    bool dashes = now->mood.distance_mm > 0 && now->gap_mm < now->mood.distance_mm - DASH_MM &&
                  now->memory->trip.ground.grip_percent == PERCENT &&
                  travel_room_mm(&now->memory->trip, now->seen, -now->side) > 2 * DASH_MM;
    *intended = (plan){INTENT_RETREAT};
    if (dashes) {
        tap_once(intended, ARENA_LEFT);
    }
    plan_add(intended, ARENA_LEFT | (dashes ? STICK_MEANT : 0),
             greater(now->mood.decision_ticks, STEP_TICKS));
}

void tactics_decide(moment *now) {
    plan *intended = &now->memory->intended;
    threat coming = reading_threat(now);
    coming = coming.exists || !happens(now, now->mood.reading_percent) ? coming : expected_threat(now);
    /* No guard stops a grab, but a jump does. */
    if (coming.grabs && happens(now, now->mood.reading_percent) && tactics_jump(now, 0)) {
        return;
    }
    intent chosen = choose(now, coming);
    if (chosen == INTENT_ATTACK && moves_try(now, FOR_NEUTRAL, 0)) {
        return;
    }
    if (chosen == INTENT_ATTACK) {
        bool must_turn = now->self->facing != now->side;
        bool may_close =
            intended->purpose != INTENT_RETREAT && now->foe->grounded && approach_weight(now, true) > 0;
        chosen = must_turn || may_close ? INTENT_APPROACH : INTENT_WAIT;
    }
    if (chosen == INTENT_BLOCK) {
        tactics_guard(now, coming);
    } else if (chosen == INTENT_APPROACH) {
        approach(now);
    } else if (chosen == INTENT_RETREAT) {
        retreat(now);
    } else {
        plan_hold(intended, chosen,
                  now->memory->charges && happens(now, now->mood.reading_percent) ? at_rest(now, true) : 0,
                  now->mood.decision_ticks);
    }
}
