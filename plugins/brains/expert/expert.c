/* When the expert decides, and what it does while it cannot act. */
#include "expert.h"

enum {
    DELAY_TICKS = 6,
    READY_TICKS = 2,      /* before it is free, so that a press is waiting */
    ROUTINE_RESERVE = 50, /* steps that it keeps for a surprise */
    FEWEST_STEPS = 40,    /* for which a decision is worth starting */
    ENGAGED_MM = 5000,
    EDGE_MM = 4000,
    THROW_BREAK_PERCENT = 25, /* on every other tick of being held */
};

typedef struct mind {
    errand task;
    tactic playing;
    experience learned;
    int32_t connected_ticks;
    uint32_t threats_seen;
} mind;

/* Changes when an opponent starts a move or a shot appears. */
static uint32_t threats_in(const arena_observation *seen) {
    uint32_t threats = seen->shots.count;
    for (uint32_t i = 0; i < seen->opponents.count; i++) {
        const arena_figure *other = ARENA_AT(arena_figure, seen->opponents, i);
        threats = threats * (MAX_MOVES + 1) + (uint32_t)(other->move + 1);
    }
    return threats;
}

static bool is_near_edge(const travel *trip, const arena_observation *seen) {
    return seen->self->grounded
               ? lesser(travel_room_mm(trip, seen, -1), travel_room_mm(trip, seen, 1)) < EDGE_MM
               : seen->platforms.count > 1 || seen->mode != ARENA_DUEL;
}

static void decide(const arena_observation *seen, mind *memory, arena_input onward, bool is_urgent) {
    moment now = {
        .seen = seen,
        .learned = &memory->learned,
        .reserve = is_urgent ? 0 : ROUTINE_RESERVE,
        .onward = onward & ARENA_ANY_INPUT,
        .is_near_edge = is_near_edge(&memory->task.trip, seen),
        .chance = seen->random,
    };
    now.present = seen->lookahead->steps_left < now.reserve + FEWEST_STEPS
                      ? NULL
                      : trial_find_present(seen, now.learned);
    if (!now.present) {
        return;
    }
    now.self = now.present->figures[seen->self->slot];
    now.foe = nearest_foe(now.self, now.present->figures);
    /* A blow that it expected has not come yet, so the rest of its guess is out of step too. */
    bool is_overdue = seen->self->free && seen->self->grounded &&
                      (is_reeling(now.self) || now.self->state == ARENA_STATE_BLOCK_STUN);
    memory->playing =
        is_overdue && seen->can_guard ? (tactic){.kind = TACTIC_GUARD, .length = READY_TICKS} : choose(&now);
    if (memory->playing.kind == TACTIC_MOVE && now.foe && !is_reeling(now.foe) && now.foe->move == NONE) {
        experience_note_gamble(&memory->learned, seen, memory->playing.move);
    }
}

/* It cancels a move once it has seen whether that hit, or at once within a combo. */
static bool may_cancel(const arena_observation *seen, const mind *memory, const arena_figure *foe) {
    const arena_figure *self = seen->self;
    return self->move != NONE && (facts_of(self, self->move)->cancels & seen->usable_moves) &&
           memory->connected_ticks == (foe && foe->combo_hits > 0 ? 1 : seen->delay_ticks + 1);
}

static arena_input fight(const arena_observation *seen, mind *memory,
                         const arena_figure *const figures[ARENA_SLOTS]) {
    const arena_figure *self = seen->self;
    const arena_figure *foe = nearest_foe(self, figures);
    travel *trip = &memory->task.trip;
    tactic *playing = &memory->playing;
    experience_grow(&memory->learned, seen, figures);
    uint32_t threats = threats_in(seen);
    bool is_alarmed = threats != memory->threats_seen;
    memory->threats_seen = threats;
    memory->connected_ticks = self->move_connected ? memory->connected_ticks + 1 : 0;

    arena_input onward = errand_advance(&memory->task, seen, foe);
    bool is_engaged =
        seen->shots.count > 0 || (foe && distance_between(foe->place, self->place) < ENGAGED_MM);
    bool is_pressing = playing->kind == TACTIC_MOVE && playing->ticks <= playing->length + READY_TICKS;
    bool is_ready = busy_ticks(self) <= READY_TICKS && !self->frozen && !is_pressing;
    bool cancels = may_cancel(seen, memory, foe);
    if (cancels || (is_engaged && is_ready && (is_alarmed || tactic_is_done(playing)))) {
        decide(seen, memory, onward, cancels || is_alarmed || (foe && !foe->free));
    }
    bool goes_on =
        playing->kind == TACTIC_GO_ON || (tactic_is_done(playing) && (!is_engaged || !self->grounded));
    bool presses = playing->kind == TACTIC_MOVE && !tactic_is_done(playing);
    arena_input held = tactic_advance(playing, self, figures);
    if (goes_on && self->free) {
        return onward;
    }
    if (!self->free && playing->kind == TACTIC_GO_ON) {
        return guard_input(self, figures);
    }
    return presses ? held | STICK_MEANT : travel_keep_footing(trip, seen, held);
}

static arena_input think(const arena_observation *seen, const void *settings, void *state) {
    (void)settings;
    mind *memory = state;
    travel_begin(&memory->task.trip, seen);
    arena_input held = 0;
    if (!seen->fighting || seen->self->health == 0) {
        memory->playing = (tactic){0};
    } else if (seen->self->state == ARENA_STATE_THROWN) {
        memory->playing = (tactic){0};
        held = seen->tick % 2 == 0 && seen->random % PERCENT < THROW_BREAK_PERCENT ? ARENA_BUTTON_THROW : 0;
    } else {
        const arena_figure *figures[ARENA_SLOTS] = {0};
        for (uint32_t i = 0; i < seen->opponents.count; i++) {
            const arena_figure *other = ARENA_AT(arena_figure, seen->opponents, i);
            figures[other->slot] = other;
        }
        held = fight(seen, memory, figures);
    }
    return travel_end(&memory->task.trip, seen, held);
}

static const arena_brain expert = {
    .profiles = ARENA_PROFILES({"expert", "Expert", DELAY_TICKS}),
    .memory_bytes = sizeof(mind),
    .think = think,
    .copies = COPY_COUNT,
};

ARENA_EXPORT_BRAIN(expert);
