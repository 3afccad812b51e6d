#include "weighted.h"

enum {
    FAR_MM = 2000,
    CLOSE_MM = 1200,
    SHOT_ALARM_MM = 3200,
    JUMP_IN_MM = 3000,
    JUMP_IN_PERCENT = 12,
    JUMP_TICKS = 28,
    DESPERATE_PERCENT = 30,
    ANTI_AIR_HEIGHT_MM = 1700,
};

typedef enum choice {
    ATTACK,
    BLOCK,
    APPROACH,
    RETREAT,
    WAIT,
    CHOICE_COUNT
} choice;

typedef struct mind {
    plan intended;
    bool considered_cancel;
} mind;

/* One tick's reading of the fight. */
typedef struct moment {
    const arena_observation *seen;
    const temperament *mood;
    const arena_figure *self;
    const arena_figure *foe;
    int32_t distance_mm;
    uint32_t chance;
} moment;

static int32_t magnitude(int32_t value) {
    return value < 0 ? -value : value;
}

static int32_t roll(moment *now, int32_t sides) {
    now->chance = now->chance * 1664525U + 1013904223U;
    return (int32_t)((uint64_t)now->chance * (uint32_t)sides >> 32);
}

static const arena_move_facts *facts_of(const arena_figure *figure, int32_t move) {
    return ARENA_AT(arena_move_facts, figure->moves, move);
}

static const arena_figure *nearest_foe(const arena_observation *seen) {
    const arena_figure *nearest = NULL;
    for (uint32_t i = 0; i < seen->opponents.count; i++) {
        const arena_figure *other = ARENA_AT(arena_figure, seen->opponents, i);
        if (other->health > 0 && (!nearest || magnitude(other->place.x - seen->self->place.x) <
                                                  magnitude(nearest->place.x - seen->self->place.x))) {
            nearest = other;
        }
    }
    return nearest;
}

/* The level of what is coming, or -1 when nothing is. */
static int32_t threat_level(const moment *now) {
    for (uint32_t i = 0; i < now->seen->shots.count; i++) {
        const arena_shot *shot = ARENA_AT(arena_shot, now->seen->shots, i);
        int32_t gap = now->self->place.x - shot->place.x;
        if (magnitude(gap) < SHOT_ALARM_MM && shot->speed.x != 0 && (gap > 0) == (shot->speed.x > 0)) {
            return shot->level;
        }
    }
    const arena_figure *foe = now->foe;
    if (foe->move < 0 || foe->state == ARENA_STATE_RECOVERY) {
        return -1;
    }
    const arena_move_facts *move = facts_of(foe, foe->move);
    return move->damage > 0 && now->distance_mm < move->reach_mm + CLOSE_MM ? move->level : -1;
}

/* How much it likes that move now; 0 when it would not land. */
static int32_t appeal(const moment *now, const arena_move_facts *move, bool as_cancel) {
    bool in_air = move->traits & ARENA_TRAIT_AIR;
    bool reaches =
        now->distance_mm <= move->reach_mm + now->foe->half_width_mm / 2 + (in_air ? CLOSE_MM / 2 : 0);
    if (in_air == now->self->grounded) {
        return 0;
    }
    if (move->damage == 0) {
        return as_cancel ? 0 : 1;
    }
    if (!reaches || ((move->traits & ARENA_TRAIT_GRABS) && !now->foe->grounded)) {
        return 0;
    }
    if (as_cancel) {
        return move->damage;
    }
    if (!now->foe->grounded && !in_air) {
        return move->height_mm >= ANTI_AIR_HEIGHT_MM ? now->mood->reading_percent : 1;
    }
    if (move->traits & ARENA_TRAIT_GRABS) {
        return now->foe->state == ARENA_STATE_GUARD ? 60 : 10;
    }
    if (move->traits & ARENA_TRAIT_SHOOTS) {
        return now->distance_mm > FAR_MM ? 20 : 1;
    }
    return 1 + (move->on_block < -10 ? 30 : 200) / move->startup_ticks;
}

static const arena_move_facts *pick_move(moment *now, uint64_t among, bool as_cancel) {
    const arena_move_facts *picked = NULL;
    int32_t total = 0;
    for (uint32_t i = 0; i < now->self->moves.count; i++) {
        const arena_move_facts *move = facts_of(now->self, (int32_t)i);
        int32_t weight = among >> i & 1 ? appeal(now, move, as_cancel) : 0;
        total += weight;
        picked = weight > 0 && roll(now, total) < weight ? move : picked;
    }
    return picked;
}

static choice choose(moment *now, bool threatened) {
    bool desperate = now->self->health * 100 < now->self->max_health * DESPERATE_PERCENT;
    int32_t weights[CHOICE_COUNT] = {
        [ATTACK] = (now->distance_mm <= CLOSE_MM ? now->mood->attack : 10) + (desperate ? 15 : 0),
        [BLOCK] = (threatened ? now->mood->block : 10) - (desperate ? 10 : 0),
        [APPROACH] = now->distance_mm > FAR_MM     ? 70
                     : now->distance_mm > CLOSE_MM ? 45
                                                   : 15,
        [RETREAT] = now->mood->retreat,
        [WAIT] = 10,
    };
    int32_t total = 0;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        total += weights[i];
    }
    int32_t drawn = roll(now, total);
    int chosen = 0;
    while (chosen < WAIT && (drawn -= weights[chosen]) >= 0) {
        chosen++;
    }
    return (choice)chosen;
}

static void approach(moment *now, plan *intended) {
    bool jumps = now->distance_mm < JUMP_IN_MM && now->distance_mm > CLOSE_MM && now->foe->grounded &&
                 roll(now, 100) < JUMP_IN_PERCENT;
    plan_hold(intended, ARENA_RIGHT | (jumps ? ARENA_BUTTON_JUMP : 0),
              jumps ? JUMP_TICKS : now->mood->decision_ticks);
}

static void decide(moment *now, plan *intended) {
    int32_t threat = threat_level(now);
    int32_t ticks = now->mood->decision_ticks;
    choice chosen = now->self->grounded ? choose(now, threat >= 0) : ATTACK;
    const arena_move_facts *move = chosen == ATTACK ? pick_move(now, now->seen->usable_moves, false) : NULL;
    if (move) {
        plan_move(intended, move);
    } else if (chosen == BLOCK) {
        bool low = roll(now, 100) < now->mood->reading_percent
                       ? threat != ARENA_OVERHEAD && now->foe->grounded
                       : roll(now, 2);
        plan_hold(intended, ARENA_BUTTON_BLOCK | (low ? ARENA_DOWN : 0), 2 * ticks);
    } else if (chosen == RETREAT || chosen == WAIT || !now->self->grounded) {
        plan_hold(intended, chosen == RETREAT ? ARENA_LEFT : 0, now->self->grounded ? ticks : 2);
    } else {
        approach(now, intended);
    }
}

/* It knows at once that its own move has connected, as a person feels the hit-stop. */
static void consider_cancel(moment *now, mind *memory) {
    const arena_figure *self = now->self;
    if (!self->move_connected) {
        memory->considered_cancel = false;
        return;
    }
    if (memory->considered_cancel) {
        return;
    }
    memory->considered_cancel = true;
    const arena_move_facts *next =
        pick_move(now, facts_of(self, self->move)->cancels & now->seen->usable_moves, true);
    if (next && roll(now, 100) < now->mood->combo_percent) {
        plan_move(&memory->intended, next);
    }
}

static arena_input think(const arena_observation *seen, const void *settings, void *state) {
    mind *memory = state;
    moment now = {seen, settings, seen->self, nearest_foe(seen), 0, seen->random};
    if (!seen->fighting || !now.foe) {
        *memory = (mind){0};
        return 0;
    }
    now.distance_mm = magnitude(now.foe->place.x - now.self->place.x);
    consider_cancel(&now, memory);
    if (plan_is_done(&memory->intended)) {
        if (now.self->free) {
            decide(&now, &memory->intended);
        } else if (now.self->state == ARENA_STATE_BLOCK_STUN) {
            plan_hold(&memory->intended, ARENA_BUTTON_BLOCK | (now.self->crouching ? ARENA_DOWN : 0), 2);
        }
    }
    return plan_advance(&memory->intended, now.self->facing);
}

static const temperament easy = {.attack = 30,
                                 .block = 15,
                                 .retreat = 10,
                                 .decision_ticks = 20,
                                 .combo_percent = 10,
                                 .reading_percent = 20};
static const temperament normal = {.attack = 55,
                                   .block = 45,
                                   .retreat = 8,
                                   .decision_ticks = 12,
                                   .combo_percent = 50,
                                   .reading_percent = 55};
static const temperament hard = {.attack = 80,
                                 .block = 200,
                                 .retreat = 6,
                                 .decision_ticks = 6,
                                 .combo_percent = 95,
                                 .reading_percent = 90};

static const temperament grunt = {55, 15, 10, 10, 25, 30};
static const temperament skirmisher = {20, 10, 50, 14, 25, 30};
static const temperament boss = {40, 40, 10, 8, 90, 80};

static const arena_brain weighted = {
    .profiles = ARENA_PROFILES({"easy", "Easy", 24, &easy}, {"normal", "Normal", 14, &normal},
                               {"hard", "Hard", 7, &hard}, {"grunt", "Grunt", 20, &grunt, ARENA_FOR_ENEMIES},
                               {"skirmisher", "Skirmisher", 16, &skirmisher, ARENA_FOR_ENEMIES},
                               {"boss", "Boss", 10, &boss, ARENA_FOR_ENEMIES}),
    .memory_bytes = sizeof(mind),
    .think = think,
};

ARENA_EXPORT_BRAIN(weighted);
