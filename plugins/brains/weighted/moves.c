/* How well each move suits the moment, from its facts alone. */
#include "mind.h"

enum {
    FURTHEST_SHOT_MM = 7000,
    SHOT_FROM_MM = 2200,
    SAFE_MM = 3800,
    TRUNK_MM = 120, /* from a fighter's middle to where a blow meets it */
    KNOCK_BACK_MM = 120,
    BRINK_MM = 250,
    CROUCH_PERCENT = 62, /* of the height */
    UNSAFE_ON_BLOCK = -7,
    FOLLOW_UP_DAMAGE = 90,
    SURE_APPEAL = 100,
    PATIENCE_APPEAL = 30,
    TURTLE_TICKS = 25,
};

static bool has(const arena_move_facts *move, uint32_t traits) {
    return move->traits & traits;
}

void moves_study(moment *now) {
    mind *memory = now->memory;
    if (memory->knows_moves && memory->stance == now->self->stance) {
        return;
    }
    memory->knows_moves = true;
    memory->stance = now->self->stance;
    memory->melee_mm = 2 * now->self->half_width_mm;
    memory->shot_mm = 0;
    uint64_t usable = now->seen->ask_usable_moves(now->seen);
    for (int32_t i = 0; i < (int32_t)now->self->moves.count; i++) {
        const arena_move_facts *move = facts_of(now->self, i);
        if (!(usable >> i & 1) || has(move, ARENA_TRAIT_AIR)) {
            continue;
        }
        memory->charges |= move->command.charge_ticks > 0;
        if (has(move, ARENA_TRAIT_SHOOTS)) {
            memory->shot_mm = greater(memory->shot_mm, lesser(move->reach_mm, FURTHEST_SHOT_MM));
        } else if (move->kind == ARENA_NORMAL) {
            memory->melee_mm = greater(memory->melee_mm, move->reach_mm);
        }
    }
}

/* A move, with what pressing it now would mean. */
typedef struct option {
    const arena_move_facts *move;
    int32_t ticks;   /* until it is active */
    int32_t gap_mm;  /* to the foe's trunk by then */
    int32_t rise_mm; /* of their feet above its own, by then */
} option;

static bool reaches(const moment *now, const option *it) {
    const arena_move_facts *move = it->move;
    int32_t top_mm = now->foe->height_mm * (now->foe->crouching ? CROUCH_PERCENT : PERCENT) / PERCENT;
    int32_t gap_mm = it->gap_mm - (has(move, ARENA_TRAIT_GRABS) ? now->foe->half_width_mm - TRUNK_MM : 0);
    return move->damage > 0 && gap_mm <= move->reach_mm && it->rise_mm < move->height_mm &&
           it->rise_mm + top_mm > move->depth_mm;
}

/* With the time that a rush or a projectile takes to get there. */
static int32_t ticks_to_land(const option *it) {
    const arena_move_facts *move = it->move;
    int32_t beyond_mm = it->gap_mm - move->first_reach_mm;
    if (beyond_mm <= 0) {
        return it->ticks;
    }
    return it->ticks +
           (has(move, ARENA_TRAIT_SHOOTS)
                ? beyond_mm * ARENA_TICKS_PER_SECOND / greater(move->shot_speed, 1)
                : beyond_mm * move->active_ticks / greater(move->reach_mm - move->first_reach_mm, 1));
}

/* A projectile that lies in wait hits nobody as it is thrown. */
static bool is_trap(const arena_move_facts *move) {
    return has(move, ARENA_TRAIT_SHOOTS) && move->reach_mm < SAFE_MM;
}

static int32_t appeal_of_harmless(const moment *now, const arena_move_facts *move) {
    bool has_time = now->gap_mm > SAFE_MM || reading_untouchable_ticks(now) > move->total_ticks;
    if (has(move, ARENA_TRAIT_EMPOWERS | ARENA_TRAIT_CHANGES_STANCE)) {
        return has_time ? 12 : 0;
    }
    return move->travel_mm > 0 && now->gap_mm > move->travel_mm ? 6 : 0;
}

static int32_t appeal_in_neutral(const moment *now, const option *it) {
    const arena_move_facts *move = it->move;
    const arena_figure *foe = now->foe;
    if (move->damage == 0) {
        return appeal_of_harmless(now, move);
    }
    if (is_trap(move)) {
        return now->gap_mm > SHOT_FROM_MM && now->gap_mm < move->reach_mm + SHOT_FROM_MM ? 12 : 0;
    }
    if (!reaches(now, it) || ticks_to_land(it) < reading_untouchable_ticks(now)) {
        return 0;
    }
    const arena_move_facts *habit = reading_habit(now);
    if (habit && it->gap_mm <= habit->reach_mm) {
        bool is_struck = !has(habit, ARENA_TRAIT_GRABS);
        if (has(move, ARENA_TRAIT_INVULNERABLE) && is_struck && it->gap_mm <= move->first_reach_mm) {
            return SURE_APPEAL;
        }
        if (it->ticks >= habit->startup_ticks + greater(reading_open_ticks(now), 0) &&
            !(has(move, ARENA_TRAIT_ARMORED) && is_struck)) {
            return 0;
        }
    }
    bool is_turtling = now->memory->noticed.guard_ticks > TURTLE_TICKS;
    if (has(move, ARENA_TRAIT_GRABS)) {
        int32_t appeal = (is_turtling ? 12 : 2) * move->damage / ticks_to_land(it);
        return foe->grounded && !(foe->state == ARENA_STATE_HIT_STUN) ? appeal : 0;
    }
    if (has(move, ARENA_TRAIT_SHOOTS)) {
        return move->meter_cost > 0 ? 1 : now->gap_mm > SHOT_FROM_MM ? 40 : 2;
    }
    /* Quick, safe and leading somewhere. */
    int32_t worth = move->damage +
                    (move->kind == ARENA_NORMAL && !has(move, ARENA_TRAIT_LAUNCHES) ? FOLLOW_UP_DAMAGE : 0);
    int32_t ticks = ticks_to_land(it);
    int32_t appeal = 40 * lesser(worth, 2 * FOLLOW_UP_DAMAGE) /
                     (ticks * ticks / (has(move, ARENA_TRAIT_ARMORED) ? 2 : 1) + 20);
    bool opens_guard =
        foe->state == ARENA_STATE_GUARD && move->level == (foe->crouching ? ARENA_OVERHEAD : ARENA_LOW);
    if (opens_guard && is_turtling) {
        return appeal + SURE_APPEAL;
    }
    return 1 + (move->on_block < UNSAFE_ON_BLOCK ? appeal * UNSAFE_ON_BLOCK / move->on_block / 3 : appeal);
}

/* The square favours the best, and leaves the others a chance. */
static int32_t appeal_of_damage(const arena_move_facts *move) {
    bool leads_on = move->cancels && !has(move, ARENA_TRAIT_LAUNCHES);
    int32_t worth = move->damage + (!leads_on                    ? 0
                                    : move->kind == ARENA_NORMAL ? 2 * FOLLOW_UP_DAMAGE
                                                                 : FOLLOW_UP_DAMAGE / 2);
    return worth * worth / PERCENT;
}

static int32_t appeal_on_jumper(const moment *now, const option *it) {
    const arena_move_facts *move = it->move;
    bool is_sure = has(move, ARENA_TRAIT_BEATS_JUMPS);
    bool meets = it->gap_mm <= move->reach_mm && it->gap_mm > -2 * TRUNK_MM &&
                 it->rise_mm > now->self->height_mm / 3 &&
                 it->rise_mm < lesser(move->height_mm, now->self->height_mm + BRINK_MM) - BRINK_MM;
    if (!meets || !has(move, ARENA_TRAIT_STRIKES) || move->meter_cost > 0) {
        return 0;
    }
    return is_sure ? SURE_APPEAL : move->height_mm > now->self->height_mm ? 30 : 0;
}

static int32_t appeal_as_counter(const moment *now, const option *it, purpose wanted, int32_t ticks) {
    const arena_move_facts *move = it->move;
    if (has(move, ARENA_TRAIT_PARRIES)) {
        return it->ticks <= ticks && ticks < it->ticks + move->active_ticks ? 50 : 0;
    }
    if (wanted == FOR_COUNTER) {
        return has(move, ARENA_TRAIT_INVULNERABLE) && it->gap_mm <= move->first_reach_mm ? 50 : 0;
    }
    bool goes_through = has(move, ARENA_TRAIT_BEATS_SHOTS) && reaches(now, it);
    bool meets_it = has(move, ARENA_TRAIT_SHOOTS) && !is_trap(move);
    return it->ticks <= ticks + 2 && (goes_through || meets_it) ? 50 : 0;
}

static int32_t appeal(const moment *now, const option *it, purpose wanted, int32_t ticks) {
    const arena_move_facts *move = it->move;
    switch (wanted) {
    case FOR_NEUTRAL:
        return appeal_in_neutral(now, it);
    case FOR_PUNISH:
    case FOR_COMBO: {
        bool cannot_hold =
            has(move, ARENA_TRAIT_GRABS) && (!now->foe->grounded || now->foe->state == ARENA_STATE_HIT_STUN);
        bool lands = reaches(now, it) && ticks_to_land(it) <= ticks && !is_trap(move) && !cannot_hold;
        return lands ? appeal_of_damage(move) : 0;
    }
    case FOR_STRING:
        return reaches(now, it) && move->on_block >= UNSAFE_ON_BLOCK && move->meter_cost == 0 &&
               !is_trap(move);
    case FOR_JUMPER:
        return appeal_on_jumper(now, it);
    case FOR_JUMP_IN:
        return reaches(now, it) && !is_trap(move) && it->gap_mm > -2 * TRUNK_MM ? move->damage : 0;
    default:
        return appeal_as_counter(now, it, wanted, ticks);
    }
}

static option option_of(const moment *now, const arena_move_facts *move, const arena_recipe *recipe,
                        purpose wanted) {
    const arena_figure *self = now->self;
    int32_t ticks = move->startup_ticks + plan_lead_ticks(&now->memory->history, recipe);
    arena_point own = self->place;
    if (!self->grounded) {
        own.x += covered_mm(self->speed.x, ticks);
        own.y += covered_mm(self->speed.y - now->seen->mobility->gravity * ticks / 2, ticks);
    }
    bool is_cancel = wanted == FOR_COMBO || wanted == FOR_STRING;
    /* Someone on foot may stop at any time, so only half of their way is counted on. */
    arena_point other =
        is_cancel ? now->foe->place : reading_place_in(now, now->foe->grounded ? ticks / 2 : ticks);
    int32_t gap_mm = self->facing * (other.x - own.x) - TRUNK_MM + (is_cancel ? KNOCK_BACK_MM : 0);
    int32_t rise_mm = other.y - own.y;
    return (option){move, ticks, gap_mm,
                    now->foe->grounded || !self->grounded ? rise_mm : greater(rise_mm, 0)};
}

static bool is_possible(const moment *now, const arena_move_facts *move) {
    int32_t side = now->self->facing * sign_of(move->travel_mm);
    return has(move, ARENA_TRAIT_AIR) != now->self->grounded &&
           (side == 0 ||
            (now->self->grounded
                 ? magnitude(move->travel_mm) + BRINK_MM < travel_room_mm(&now->memory->trip, now->seen, side)
                 : now->seen->mode == ARENA_DUEL && now->seen->platforms.count == 1));
}

bool moves_try(moment *now, purpose wanted, int32_t ticks) {
    const arena_figure *self = now->self;
    mind *memory = now->memory;
    if (self->facing != now->side && wanted != FOR_JUMP_IN) {
        return false;
    }
    uint64_t among =
        wanted == FOR_COMBO || wanted == FOR_STRING ? facts_of(self, self->move)->cancels : UINT64_MAX;
    bool thinks_of_specials = happens(now, now->mood.special_percent);
    uint64_t usable = 0;
    const arena_recipe *picked = NULL;
    /* A good player would rather step closer than throw out the one poor move that reaches. */
    int32_t total = wanted == FOR_NEUTRAL && !now->mood.distance_mm
                        ? PATIENCE_APPEAL * now->mood.reading_percent / PERCENT
                        : 0;
    for (int32_t i = 0; i < (int32_t)self->moves.count; i++) {
        const arena_move_facts *move = facts_of(self, i);
        bool is_its_weapon = now->mood.distance_mm > 0 && has(move, ARENA_TRAIT_SHOOTS);
        if (!(among >> i & 1) || !move->command.directions || move->meter_cost > self->meter ||
            (move->kind >= ARENA_SPECIAL && !thinks_of_specials && !is_its_weapon) ||
            !is_possible(now, move)) {
            continue;
        }
        const arena_recipe *recipe = plan_recipe(&memory->history, move, now->seen->tick);
        option it = option_of(now, move, recipe, wanted);
        int32_t weight = appeal(now, &it, wanted, ticks);
        /* Asking is the dearest part, so it waits until some move would do. */
        usable = weight > 0 && !usable ? now->seen->ask_usable_moves(now->seen) : usable;
        if (weight > 0 && usable >> i & 1) {
            total += weight;
            picked = roll(now, total) < weight ? recipe : picked;
        }
    }
    if (picked) {
        plan_press(&memory->intended, &memory->history, picked);
    }
    return picked;
}
