/* What the expert learns in a match: how its own moves fare, and which move an opponent keeps using. */
#include "expert.h"

enum {
    KEPT_PERCENT = 88,
    FORGETTING_TICKS = 4, /* between the fading of one move's record and the next's */
    HABIT_USES = 3,
    HESITATION_TICKS = 14, /* in reach, with no use of the move, after which a habit is taken to be broken */
    EAGER_TICKS = 3,
    REACH_SLACK_MM = 200,
};

static void fade(record *past) {
    past->tried = past->tried * KEPT_PERCENT / PERCENT;
    past->landed = past->landed * KEPT_PERCENT / PERCENT;
    past->beaten = past->beaten * KEPT_PERCENT / PERCENT;
}

void experience_note_gamble(experience *learned, const arena_observation *seen, int32_t move) {
    if (learned->gamble_ticks == 0) {
        learned->gamble = move;
        learned->gamble_ticks = facts_of(seen->self, move)->total_ticks + seen->delay_ticks;
    }
}

static void settle_gamble(experience *learned, const arena_figure *self, const arena_figure *foe) {
    bool beaten = is_reeling(self);
    bool landed = !beaten && foe && is_reeling(foe);
    learned->gamble_ticks = landed || beaten ? 0 : learned->gamble_ticks - 1;
    if (learned->gamble_ticks == 0) {
        record *past = &learned->records[learned->gamble];
        fade(past);
        past->tried += PERCENT;
        past->landed += landed * PERCENT;
        past->beaten += beaten * PERCENT;
    }
}

static bool is_in_reach(const arena_figure *attacker, int32_t move, const arena_figure *target) {
    return magnitude(target->place.x - attacker->place.x) <=
           facts_of(attacker, move)->reach_mm + target->half_width_mm + REACH_SLACK_MM;
}

static void watch(habit *known, const arena_figure *other, const arena_figure *self) {
    if (!is_foe(self, other) || known->move >= (int32_t)other->moves.count) {
        *known = (habit){0};
        return;
    }
    bool starts = other->move != NONE && (other->move_tick < known->move_tick || known->move_tick == NONE);
    known->move_tick = other->move == NONE ? NONE : other->move_tick;
    if (starts && facts_of(other, other->move)->command.directions) {
        known->uses = other->move == known->move ? lesser(known->uses + 1, HABIT_USES) : 1;
        known->move = other->move;
        known->hesitation_ticks = 0;
    } else if (known->uses > 0 && other->free && is_in_reach(other, known->move, self)) {
        known->uses = ++known->hesitation_ticks > HESITATION_TICKS ? 0 : known->uses;
    }
}

void experience_grow(experience *learned, const arena_observation *seen,
                     const arena_figure *const figures[ARENA_SLOTS]) {
    if (learned->gamble_ticks > 0) {
        settle_gamble(learned, seen->self, nearest_foe(seen->self, figures));
    }
    /* Or a move that once went badly would never be tried again. */
    if (seen->tick % FORGETTING_TICKS == 0) {
        fade(&learned->records[seen->tick / FORGETTING_TICKS % MAX_MOVES]);
    }
    for (int32_t slot = 0; slot < ARENA_SLOTS; slot++) {
        watch(&learned->habits[slot], figures[slot], seen->self);
    }
}

bool experience_has_habit(const experience *learned, const arena_figure *other) {
    const habit *known = &learned->habits[other->slot];
    return known->uses >= HABIT_USES && known->move < (int32_t)other->moves.count;
}

/* They keep up what they are seen to do, and guard once a stun or a move is over; or they follow a habit. */
arena_input experience_guess(const experience *learned, const arena_outlook *outlook, int32_t slot,
                             const arena_figure *self) {
    const arena_figure *other = outlook->figures[slot];
    if (!other) {
        return 0;
    }
    if (self && experience_has_habit(learned, other)) {
        int32_t move = learned->habits[slot].move;
        tactic press = tactic_of_move(other, move, facts_of(other, move)->shortcut.directions != NULL);
        if (press.length == 1 && busy_ticks(other) <= EAGER_TICKS && is_in_reach(other, move, self)) {
            arena_input held = tactic_advance(&press, other, outlook->figures);
            return outlook->tick % 2 ? held : held & ARENA_DIRECTIONS;
        }
    }
    bool is_held_up = !other->free && other->state != ARENA_STATE_BLOCK_STUN;
    return is_held_up ? ARENA_BUTTON_BLOCK | ARENA_DOWN : outlook->carrying_on[slot];
}
