/* What a move is worth, in points of health, beyond what a trial shows of it. */
#include "expert.h"

enum {
    SHORTCUT_PERCENT = 80,
    SCALING_PERCENT_A_HIT = 10,
    LEAST_SUPER_PERCENT = 40,
    FOLLOW_UP_PERCENT = 75,
    FOLLOW_UP_DEPTH = 3,
    KNOCKDOWN_WORTH = 10,
    SUPER_COST = 90,
    PUNISHABLE_TICKS = 5,
    PUNISH_WORTH = 60,
    PUNISH_WORTH_A_TICK = 8,
    MOST_PUNISH_WORTH = 220,
    /* The chance of getting through to someone who can answer, before any experience. */
    SUDDEN_PERCENT = 75,
    GUARDED_PERCENT_A_TICK = 3,
    BEATEN_PERCENT_A_TICK = 2,
    BEATEN_COST = 130,
    SAFE_MM = 3200,
    LEAST_PERCENT = 12,
    PRIOR_TRIES = 4,
};

static int32_t scaled(const arena_move_facts *move, int32_t combo_hits) {
    int32_t percent = combo_hits < 2 ? PERCENT : PERCENT - SCALING_PERCENT_A_HIT * combo_hits;
    bool is_super = move->kind == ARENA_SUPER;
    return move->damage * clamped(percent, is_super ? LEAST_SUPER_PERCENT : SCALING_PERCENT_A_HIT, PERCENT) /
               PERCENT -
           (is_super ? SUPER_COST : 0);
}

/* The best that cancelling the move could add. */
static int32_t follow_up(const moment *now, const arena_move_facts *move, int32_t combo_hits, int32_t depth) {
    int32_t best = 0;
    for (uint64_t left = move->cancels & now->seen->usable_moves; left; left &= left - 1) {
        const arena_move_facts *next = facts_of(now->self, __builtin_ctzll(left));
        int32_t worth = scaled(next, combo_hits);
        if (depth > 1 && next->kind == ARENA_NORMAL) {
            worth += follow_up(now, next, combo_hits + 1, depth - 1);
        }
        best = worth > best ? worth : best;
    }
    return best * FOLLOW_UP_PERCENT / PERCENT;
}

int32_t worth_of_hit(const moment *now, int32_t move, bool by_shortcut, int32_t combo_hits) {
    const arena_move_facts *facts = facts_of(now->self, move);
    int32_t worth = scaled(facts, combo_hits) * (by_shortcut ? SHORTCUT_PERCENT : PERCENT) / PERCENT;
    bool ends_combo = facts->traits & (ARENA_TRAIT_LAUNCHES | ARENA_TRAIT_GRABS);
    return worth + (ends_combo ? KNOCKDOWN_WORTH : follow_up(now, facts, combo_hits + 1, FOLLOW_UP_DEPTH));
}

int32_t worth_of_block(const moment *now, int32_t move) {
    const arena_move_facts *facts = facts_of(now->self, move);
    int32_t open_ticks =
        facts->traits & ARENA_TRAIT_GRABS ? facts->total_ticks - facts->startup_ticks : -facts->on_block;
    int32_t cost = facts->kind == ARENA_SUPER ? SUPER_COST : 0;
    /* A shot may be jumped, while its thrower is still busy. */
    cost += facts->traits & ARENA_TRAIT_SHOOTS ? facts->total_ticks / 4 : 0;
    if (open_ticks <= PUNISHABLE_TICKS) {
        return -open_ticks - cost;
    }
    int32_t punish = PUNISH_WORTH + PUNISH_WORTH_A_TICK * (open_ticks - PUNISHABLE_TICKS);
    return -clamped(punish, 0, MOST_PUNISH_WORTH) - cost;
}

static int32_t believed_percent(int32_t prior_percent, int32_t seen, int32_t tried) {
    return (prior_percent * PRIOR_TRIES + seen) * PERCENT / (PRIOR_TRIES * PERCENT + tried);
}

/* Of a move that connects in a trial, when its victim has so many free ticks in which to guard or strike. */
int32_t worth_expected(const moment *now, int32_t move, int32_t trial_worth, int32_t warning_ticks) {
    if (warning_ticks <= 0) {
        return trial_worth;
    }
    const record *past = &now->learned->records[move];
    bool is_far = distance_between(now->self->place, now->foe->place) > SAFE_MM;
    int32_t likely = greater(SUDDEN_PERCENT - GUARDED_PERCENT_A_TICK * warning_ticks, LEAST_PERCENT);
    int32_t risk = is_far ? LEAST_PERCENT / 2 : lesser(BEATEN_PERCENT_A_TICK * warning_ticks, PERCENT / 2);
    int32_t beaten = believed_percent(risk, past->beaten, past->tried);
    int32_t landed = lesser(believed_percent(likely, past->landed, past->tried), PERCENT - beaten);
    return (landed * trial_worth + (PERCENT - landed - beaten) * worth_of_block(now, move) -
            beaten * BEATEN_COST) /
           PERCENT;
}
