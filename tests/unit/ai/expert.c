/* A fixed sample of the expert's figures (docs/ai.md). */
#include "ai/contest.h"
#include "base/memory.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum {
    MOST_TRIES = 10,
    LEVELS_A_CHAPTER = 20,
};

static const char *const fighters[] = {"ember", "granite", "heron", "wisp"};
static contest game;

TestSuite(expert, .timeout = 280);

static int32_t winner_of(const char *seats, lineup_request request) {
    contest_open(&game, seats, request);
    while (contest_tick(&game)) {
    }
    contest_close(&game);
    return game.state.winner;
}

static bool expert_wins(const char *fighter, const char *rival, int32_t seat, uint32_t seed) {
    char seats[5 * SIM_ID_BYTES];
    char own[2 * SIM_ID_BYTES];
    snprintf(own, sizeof own, "%s:expert", fighter);
    snprintf(seats, sizeof seats, "%s %s", seat == 0 ? own : rival, seat == 0 ? rival : own);
    return winner_of(seats, (lineup_request){.seed = seed, .rounds = 1}) == seat;
}

Test(expert, it_wins_most_rounds_against_hard_with_every_fighter) {
    int32_t all = 0;
    for (size_t i = 0; i < COUNT_OF(fighters); i++) {
        int32_t wins = 0;
        for (uint32_t seed = 0; seed < 6; seed++) {
            wins += expert_wins(fighters[i], ":hard", (int32_t)seed % 2, seed);
        }
        cr_expect_geq(wins, 3, "%s won %d of 6", fighters[i], wins);
        all += wins;
    }
    cr_expect_geq(all, 17, "it won %d of 24", all);
}

/* Each of these comes out sooner than the expert can see it, or nearly, so it must learn to expect it. */
Test(expert, it_beats_one_quick_move_over_and_over) {
    static const char *const rivals[] = {"wisp:repeat2", "wisp:repeat3", "heron:repeat4"};
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        int32_t wins = 0;
        for (size_t each = 0; each < COUNT_OF(fighters); each++) {
            wins += expert_wins(fighters[each], rivals[i], 0, 0);
        }
        cr_expect_geq(wins, 3, "it beat %s with %d fighters", rivals[i], wins);
    }
}

Test(expert, it_wins_most_brawls_against_two_of_hard) {
    int32_t wins = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        char seats[6 * SIM_ID_BYTES];
        snprintf(seats, sizeof seats, "%s:expert %s:hard %s:hard", fighters[seed % COUNT_OF(fighters)],
                 fighters[(seed + 1) % COUNT_OF(fighters)], fighters[(seed + 2) % COUNT_OF(fighters)]);
        wins += winner_of(seats, (lineup_request){"brawl", .seed = seed, .rounds = 2}) == 0;
    }
    cr_expect_geq(wins, 24, "it won %d of 40", wins);
}

static bool clears(const char *fighter, const char *brain, int32_t level, uint32_t seed) {
    char seat[2 * SIM_ID_BYTES];
    snprintf(seat, sizeof seat, "%s:%s", fighter, brain);
    return winner_of(seat, (lineup_request){"gauntlet", .seed = seed, .level = level}) == 0;
}

Test(expert, it_clears_a_level_of_each_chapter_and_the_last_of_all) {
    static const int32_t levels[] = {13, 35, 47, 69, 81, 113, 128, 159, 163, 193, 200};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        uint32_t tries = 0;
        while (tries < MOST_TRIES && !clears(fighters[i % COUNT_OF(fighters)], "expert", levels[i], tries)) {
            tries++;
        }
        cr_expect_lt(tries, MOST_TRIES, "level %d", levels[i]);
    }
}

Test(expert, normal_clears_less_of_the_middle_than_of_the_first_chapter_and_least_of_the_last) {
    static const int32_t chapters[] = {1, 6, 10};
    int32_t before = LEVELS_A_CHAPTER + 1;
    for (size_t i = 0; i < COUNT_OF(chapters); i++) {
        int32_t cleared = 0;
        for (int32_t each = 0; each < LEVELS_A_CHAPTER; each++) {
            int32_t level = chapters[i] * LEVELS_A_CHAPTER - each;
            cleared += clears(fighters[(size_t)each % COUNT_OF(fighters)], "normal", level, 0);
        }
        cr_expect_lt(cleared, before, "%d in chapter %d, after %d", cleared, chapters[i], before);
        before = cleared;
    }
}

Test(expert, it_beats_normal_with_a_fighter_that_it_has_never_met) {
    int32_t wins = 0;
    for (uint32_t seed = 0; seed < 4; seed++) {
        wins += expert_wins("stranger", "stranger:normal", (int32_t)seed % 2, seed);
    }
    cr_expect_geq(wins, 3);
}
