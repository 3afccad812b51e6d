/* Plays each move in the engine, and compares what happens with the published table. */
#include "plugin/frame_data.h"
#include "sim/projectiles.h"
#include "support/roster.h"
#include "support/sparring.h"

#include <criterion/criterion.h>

enum {
    PATIENCE_TICKS = 900,
    GAP_STEP_MM = 100,
    WIDEST_GAP_MM = 8000,
    HEIGHT_STEP_MM = 10,
    HIGHEST_MM = 5000
};

TestSuite(advantage, .timeout = 240);

typedef struct outcome {
    bool is_fair; /* the contact was the one that the table describes */
    bool knocked_down;
    int32_t ticks;
    int32_t first_contact_tick;
} outcome;

typedef struct attempt {
    const sim_kit *kit;
    int32_t move;
    int32_t seat;
    bool blocks;
    int32_t gap_mm;
    int32_t height_mm;
} attempt;

static void set_up(sparring *bout, const attempt *tried) {
    const sim_kit *kit = tried->kit;
    sparring_begin(bout, kit, kit, tried->gap_mm);
    bool low = kit->facts[tried->move].level == ARENA_LOW;
    bout->held[1 - tried->seat] = tried->blocks ? ARENA_BUTTON_BLOCK | (low ? ARENA_DOWN : 0) : 0;
    for (int i = 0; i < 5; i++) {
        sparring_step(bout);
    }
    sparring_place(bout, tried->seat,
                   (arena_point){sim_mm(bout->state.fighters[tried->seat].x), tried->height_mm});
    sparring_equip(bout, tried->seat, tried->move);
    sim_force_move(&bout->setup, &bout->state, tried->seat, tried->move);
}

/* A guard follows each hit of the move to its height. */
static void adjust_guard(sparring *bout, const attempt *tried) {
    const sim_move *move = &tried->kit->moves[tried->move];
    for (int32_t i = 0; tried->blocks && i < move->hit_count; i++) {
        if (move->hits[i].first_tick == bout->state.fighters[tried->seat].move_tick + 1) {
            bout->held[1 - tried->seat] =
                ARENA_BUTTON_BLOCK | (move->hits[i].table.level == ARENA_LOW ? ARENA_DOWN : 0);
        }
    }
}

static bool is_the_published_contact(const sparring *bout, const attempt *tried) {
    const sim_move *move = &tried->kit->moves[tried->move];
    const sim_fighter *attacker = &bout->state.fighters[tried->seat];
    if (move->hit_count == 0) {
        return sparring_event(bout, SIM_EVENT_PROJECTILE);
    }
    if (move->in_air) {
        return attacker->y + attacker->vy <= 0 && attacker->move == tried->move &&
               attacker->move_tick + 1 < move->total_ticks &&
               attacker->move_tick >= move->hits[move->hit_count - 1].first_tick;
    }
    return attacker->move_tick == move->hits[move->hit_count - 1].first_tick;
}

static outcome play(const attempt *tried) {
    sparring bout;
    set_up(&bout, tried);
    const sim_fighter *attacker = &bout.state.fighters[tried->seat];
    const sim_fighter *victim = &bout.state.fighters[1 - tried->seat];
    outcome seen = {.first_contact_tick = SIM_NONE};
    int32_t attacker_free = 0;
    int32_t victim_free = 0;
    do {
        adjust_guard(&bout, tried);
        sparring_step(&bout);
        if (sparring_event(&bout, tried->blocks ? SIM_EVENT_BLOCK : SIM_EVENT_HIT)) {
            seen.is_fair = is_the_published_contact(&bout, tried);
            seen.first_contact_tick =
                seen.first_contact_tick == SIM_NONE ? attacker->move_tick : seen.first_contact_tick;
        }
        seen.knocked_down |= victim->state == ARENA_STATE_DOWN;
        attacker_free = sim_is_free(attacker) ? attacker_free : bout.state.tick;
        victim_free = sim_is_free(victim) ? victim_free : bout.state.tick;
    } while (bout.state.tick < PATIENCE_TICKS && (!sim_is_free(attacker) || !sim_is_free(victim) ||
                                                  FIRST_PROJECTILE(&bout.state, tried->seat)->key));
    seen.ticks = victim_free - attacker_free;
    return seen;
}

/* Tries places until one gives the contact that the table describes. */
static bool measure(attempt tried, advantage published, outcome *seen) {
    bool in_air = tried.kit->moves[tried.move].in_air;
    for (tried.gap_mm = 0; tried.gap_mm <= (in_air ? WIDEST_GAP_MM / 4 : WIDEST_GAP_MM);
         tried.gap_mm += GAP_STEP_MM) {
        for (tried.height_mm = in_air; tried.height_mm <= (in_air ? HIGHEST_MM : 0);
             tried.height_mm += HEIGHT_STEP_MM) {
            *seen = play(&tried);
            if (published.kind == ADVANTAGE_KNOCKDOWN ? seen->knocked_down : seen->is_fair) {
                return true;
            }
        }
    }
    return false;
}

/* Returns whether there was a figure to check. */
static bool check(attempt tried, advantage published) {
    if (published.kind == ADVANTAGE_NONE) {
        return false;
    }
    const char *id = tried.kit->table.id;
    const char *name = tried.kit->moves[tried.move].table.name;
    const char *when = tried.blocks ? "on block" : "on hit";
    outcome seen;
    if (!measure(tried, published, &seen)) {
        cr_expect_fail(
            "%s's %s %s: at no distance does it knock down as published, or land its last hit on the "
            "tick that the table assumes",
            id, name, when);
    } else if (published.kind == ADVANTAGE_TICKS) {
        cr_expect(!seen.knocked_down && seen.ticks == published.ticks,
                  "%s's %s %s: published %+d, measured %+d%s", id, name, when, published.ticks, seen.ticks,
                  seen.knocked_down ? " and a knock-down" : "");
    }
    return true;
}

static void check_every_move(bool blocks) {
    FOR_EACH_FIGHTER(kit) {
        int checked = 0;
        for (int32_t move = 0; move < kit->move_count; move++) {
            frame_data data = frame_data_of(kit, move);
            for (int32_t seat = 0; seat < 2 && kit->moves[move].victim_clip == SIM_NONE; seat++) {
                checked += check((attempt){kit, move, seat, blocks}, blocks ? data.on_block : data.on_hit);
            }
        }
        cr_expect_geq(checked, 2 * 12, "%s", kit->table.id);
    }
}

Test(advantage, measured_advantage_on_hit_equals_the_published_table) {
    check_every_move(false);
}

Test(advantage, measured_advantage_on_block_equals_the_published_table) {
    check_every_move(true);
}

Test(advantage, a_ground_normal_can_hit_on_its_published_start_up_tick) {
    FOR_EACH_FIGHTER(kit) {
        for (int32_t move = 0; move < kit->move_count; move++) {
            const sim_move *tables = &kit->moves[move];
            if (tables->table.kind == ARENA_NORMAL && !tables->in_air && tables->hit_count > 0) {
                outcome seen = play(&(attempt){kit, move});
                cr_expect_eq(seen.first_contact_tick + 1, tables->table.startup_ticks,
                             "%s's %s hits on tick %d", kit->table.id, tables->table.name,
                             seen.first_contact_tick + 1);
            }
        }
    }
}
