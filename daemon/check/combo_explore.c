#include "base/memory.h"
#include "check/combo_search.h"
#include "check/gesture.h"
#include "sim/combat.h"

#include <stdlib.h>

enum {
    ATTEMPT_TICKS = 60,
    HEIGHTS = 3, /* on the ground, rising, falling */
    PLACES = (SIM_COMBO_MAX_HITS + 1) * (SIM_MAX_MOVES + 1) * HEIGHTS,
    HINT_WAIT_TICKS = 12,
    NEWEST = 8,
    REPLACE_ONE_IN = 8,
};

typedef struct position {
    sim_state state;
    combo so_far;
    combo_inputs inputs;
} position;

/* Keeps one position for each count of hits, move and height, so that a rare way on is not crowded out. */
typedef struct archive {
    sparring bout;
    uint32_t chance;
    const combo *hint;
    combo_inputs inputs; /* of the attempt under way */
    combo best;
    combo_inputs *best_inputs;
    int32_t count;
    position *in_order_found[PLACES];
    position *by_place[PLACES];
} archive;

static int32_t roll(archive *found, int32_t sides) {
    found->chance = sim_mix(found->chance + 1);
    return (int32_t)(found->chance % (uint32_t)sides);
}

static void keep(archive *found, const combo *so_far) {
    const sim_fighter *fighters = found->bout.state.fighters;
    int32_t height = sim_is_grounded(&fighters[0]) ? 0 : fighters[0].vy > 0 ? 1 : 2;
    int32_t hits = sim_min(fighters[1].combo_hits, SIM_COMBO_MAX_HITS);
    position **place =
        &found->by_place[(hits * (SIM_MAX_MOVES + 1) + fighters[0].move + 1) * HEIGHTS + height];
    if (!*place) {
        *place = found->in_order_found[found->count++] = memory_new(sizeof **place);
    } else if (roll(found, REPLACE_ONE_IN) != 0) {
        return;
    }
    **place = (position){found->bout.state, *so_far, found->inputs};
}

static arena_input mash(archive *found) {
    static const arena_input directions[] = {0,          0,          ARENA_RIGHT, ARENA_RIGHT,
                                             ARENA_DOWN, ARENA_LEFT, ARENA_UP};
    int32_t button = roll(found, 10);
    return directions[roll(found, COUNT_OF(directions))] | (button <= 4 ? ARENA_BUTTON_LIGHT << button : 0);
}

static void type_hinted(archive *found, gesture *typing) {
    const sim_kit *kit = found->bout.setup.kits[0];
    int32_t move = found->hint->moves[roll(found, found->hint->move_count)];
    for (int32_t i = 0; i < kit->binding_count; i++) {
        if (kit->bindings[i].move == move && (gesture_is_over(typing) || roll(found, 2))) {
            typing->next = typing->count;
            gesture_hold(typing, 0, roll(found, HINT_WAIT_TICKS));
            gesture_type(typing, &kit->bindings[i].command, !sim_is_grounded(&found->bout.state.fighters[0]));
        }
    }
}

static arena_input choose(archive *found, gesture *typing, bool is_first) {
    bool changes = gesture_is_over(typing) && (is_first || roll(found, 4) == 0);
    if (changes && found->hint && found->hint->move_count > 0 && roll(found, 3) != 0) {
        type_hinted(found, typing);
    }
    if (!gesture_is_over(typing)) {
        return gesture_next(typing, found->bout.state.fighters[0].facing);
    }
    return changes ? mash(found) : found->bout.held[0];
}

static combo with_hit(combo so_far, const sim_state *state) {
    so_far.hits = state->fighters[1].combo_hits;
    so_far.damage = state->fighters[1].combo_damage;
    so_far.is_endless = state->fighters[1].flags & SIM_COMBO_SPENT;
    if (state->fighters[0].move != SIM_NONE && so_far.move_count < COMBO_SEARCH_MAX_MOVES) {
        so_far.moves[so_far.move_count++] = state->fighters[0].move;
    }
    return so_far;
}

static void attempt(archive *found) {
    sparring *bout = &found->bout;
    /* Half the time, one of the newest, since those are deepest into a combo. */
    int32_t among = roll(found, 2) ? found->count : sim_min(found->count, NEWEST);
    const position *from = found->in_order_found[found->count - 1 - roll(found, among)];
    bout->state = from->state;
    combo so_far = from->so_far;
    sim_fighter *victim = &bout->state.fighters[1];
    found->inputs = from->inputs;
    gesture typing = {0};
    int32_t ticks =
        sim_min(found->hint ? 2 * ATTEMPT_TICKS : ATTEMPT_TICKS, COMBO_MAX_TICKS - found->inputs.count);
    for (int32_t tick = 0; tick < ticks && victim->state != ARENA_STATE_DOWN; tick++) {
        int32_t hits = victim->combo_hits;
        bout->held[0] = choose(found, &typing, tick == 0);
        found->inputs.held[found->inputs.count++] = bout->held[0];
        victim->health = bout->setup.kits[1]->table.health;
        sparring_step(bout);
        if (victim->combo_hits < hits) {
            return;
        }
        if (victim->combo_hits > hits) {
            so_far = with_hit(so_far, &bout->state);
            keep(found, &so_far);
        }
        if (!found->best.is_endless && (so_far.is_endless || so_far.hits > found->best.hits)) {
            found->best = so_far;
            *found->best_inputs = found->inputs;
        }
    }
}

combo combo_explore_from(const sparring *start, const combo *hint, int32_t attempts, combo_inputs *inputs) {
    archive *found = memory_new(sizeof *found);
    found->bout = *start;
    found->hint = hint;
    found->best_inputs = inputs;
    inputs->count = 0;
    keep(found, &(combo){0});
    for (int32_t i = 0; i < attempts && !found->best.is_endless; i++) {
        attempt(found);
    }
    combo best = found->best;
    for (int32_t i = 0; i < found->count; i++) {
        free(found->in_order_found[i]);
    }
    free(found);
    return best;
}
