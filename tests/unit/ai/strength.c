/* Who beats whom. tests/bench/ai.mjs gives the same figures from more duels. */
#include "ai/contest.h"
#include "sim/world.h"

#include <criterion/criterion.h>
#include <stdio.h>

TestSuite(strength, .timeout = 280);

static const char *const fighters[] = {"ember", "granite", "heron", "wisp"};
static contest game;

typedef struct player {
    const char *fighter;
    const char *brain;
} player;

/* The first half from seat 0, and the second from seat 1. */
static int32_t wins_of(player first, player second, int32_t duels) {
    int32_t wins = 0;
    for (int32_t duel = 0; duel < duels; duel++) {
        int32_t seat = 2 * duel / duels;
        player left = seat ? second : first;
        player right = seat ? first : second;
        char seats[4 * SIM_ID_BYTES];
        snprintf(seats, sizeof seats, "%s:%s %s:%s", left.fighter, left.brain, right.fighter, right.brain);
        contest_open(&game, seats, (lineup_request){.seed = (uint32_t)duel});
        while (contest_tick(&game)) {
        }
        wins += game.state.winner == seat;
        contest_close(&game);
    }
    return wins;
}

static int32_t wins_in_mirrors(const char *first, const char *second, int32_t duels_each) {
    int32_t wins = 0;
    for (int32_t i = 0; i < SIM_COUNT_OF(fighters); i++) {
        wins += wins_of((player){fighters[i], first}, (player){fighters[i], second}, duels_each);
    }
    return wins;
}

Test(strength, each_difficulty_beats_the_one_below_in_70_percent) {
    cr_expect_geq(wins_in_mirrors("normal", "easy", 50), 140);
    cr_expect_geq(wins_in_mirrors("hard", "normal", 50), 140);
}

Test(strength, under_hard_no_pairing_is_worse_than_35_to_65) {
    for (int32_t i = 0; i < SIM_COUNT_OF(fighters); i++) {
        for (int32_t j = i + 1; j < SIM_COUNT_OF(fighters); j++) {
            int32_t wins = wins_of((player){fighters[i], "hard"}, (player){fighters[j], "hard"}, 200);
            cr_expect(wins >= 70 && wins <= 130, "%s beats %s in %d of 200", fighters[i], fighters[j], wins);
        }
    }
}

static void expect_hard_to_beat(player other) {
    int32_t wins = 0;
    for (int32_t i = 0; i < SIM_COUNT_OF(fighters); i++) {
        wins += wins_of((player){fighters[i], "hard"}, other, 2);
    }
    cr_expect_geq(wins, 6, "hard beats %s:%s in %d of 8", other.fighter, other.brain, wins);
}

Test(strength, hard_beats_a_player_who_repeats_any_one_move) {
    for (int32_t i = 0; i < SIM_COUNT_OF(fighters); i++) {
        failure why;
        const sim_kit *kit =
            plugin_registry_find(contest_registry(), ARENA_FIGHTER_PLUGIN, fighters[i], &why)->kit;
        for (int32_t move = 0, number = 0; move < kit->move_count; move++) {
            if (kit->moves[move].table.command) {
                char brain[SIM_ID_BYTES];
                snprintf(brain, sizeof brain, "repeat%d", number++);
                expect_hard_to_beat((player){fighters[i], brain});
            }
        }
    }
}

Test(strength, hard_beats_a_player_who_only_blocks) {
    for (int32_t i = 0; i < SIM_COUNT_OF(fighters); i++) {
        expect_hard_to_beat((player){fighters[i], "blocker"});
        expect_hard_to_beat((player){fighters[i], "high-blocker"});
        expect_hard_to_beat((player){fighters[i], "low-blocker"});
    }
}

Test(strength, walking_forward_and_pressing_light_sometimes_beats_easy) {
    int32_t wins = wins_in_mirrors("masher", "easy", 24);
    cr_expect(wins >= 10 && wins <= 72, "%d of 96", wins);
}

Test(strength, a_fighter_that_it_has_never_met_is_played_with_every_move_and_with_combos) {
    uint64_t landed = 0;
    int32_t longest_combo = 0;
    int32_t move_count = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        contest_open(&game, "stranger:hard ember:normal", (lineup_request){.seed = seed});
        move_count = game.cast.setup.kits[0]->move_count;
        while (contest_tick(&game)) {
            const sim_fighter *stranger = &game.state.fighters[0];
            landed |= stranger->contact_tick == SIM_NONE ? 0 : (uint64_t)1 << stranger->move;
            longest_combo = sim_max(longest_combo, game.state.fighters[1].combo_hits);
        }
        contest_close(&game);
    }
    cr_expect_eq(landed, ((uint64_t)1 << move_count) - 1, "only %#x", (unsigned)landed);
    cr_expect_geq(longest_combo, 3);
    cr_expect_geq(wins_of((player){"stranger", "hard"}, (player){"ember", "normal"}, 20), 14);
}
