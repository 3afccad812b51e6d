/* The weighted brain's table in docs/ai.md, seen in the buttons of its first decision over many seeds. */
#include "ai/contest.h"
#include "sim/world.h"

#include <criterion/criterion.h>
#include <stdio.h>

TestSuite(weights, .timeout = 280);

enum {
    SEEDS = 4000,
    WAIT_SEEDS = 100,
    TOLERANCE_PERCENT = 2,
    TICKS_TO_SHOW = 6, /* enough for any motion, and fewer than any profile takes to decide again */
    NEAR_MM = 900,
    FAR_MM = 6000,
    ATTACK_BUTTONS = ARENA_BUTTONS & ~(ARENA_BUTTON_BLOCK | ARENA_BUTTON_JUMP),
};

typedef enum choice {
    ATTACK,
    BLOCK,
    APPROACH,
    RETREAT,
    WAIT,
    CHOICES
} choice;

typedef struct situation {
    const char *brain;
    int32_t gap_mm;
    int32_t health_percent;
    arena_input opponent; /* what they have just pressed */
} situation;

static contest game;

static void begin(situation given, uint32_t seed) {
    char seats[2 * SIM_ID_BYTES];
    snprintf(seats, sizeof seats, "ember:%s granite", given.brain);
    contest_open(&game, seats, (lineup_request){.seed = seed});
    sim_fighter *fighters = game.state.fighters;
    fighters[0].x = sim_units(-given.gap_mm / 2);
    fighters[1].x = sim_units(given.gap_mm / 2);
    fighters[0].health = sim_percent(fighters[0].max_health, given.health_percent);
    game.held[1] = given.opponent;
    contest_step(&game);
    game.state.tick = 0; /* or the bot would have joined late, and see nobody yet */
    game.held[1] = 0;
}

static choice first_choice(situation given, uint32_t seed) {
    begin(given, seed);
    arena_input pressed = 0;
    for (int tick = 0; tick < TICKS_TO_SHOW && !(pressed & ATTACK_BUTTONS); tick++) {
        contest_tick(&game);
        pressed |= game.held[0];
    }
    contest_close(&game);
    return pressed & ATTACK_BUTTONS       ? ATTACK
           : pressed & ARENA_BUTTON_BLOCK ? BLOCK
           : pressed & ARENA_RIGHT        ? APPROACH
           : pressed & ARENA_LEFT         ? RETREAT
                                          : WAIT;
}

static void count_choices(situation given, int32_t counts[CHOICES]) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        counts[first_choice(given, seed)]++;
    }
}

/* The weights are in the order of `choice`, and need not add up. One of 0 is never drawn. */
static void expect_weights(situation given, const int32_t weights[CHOICES]) {
    int32_t counts[CHOICES] = {0};
    count_choices(given, counts);
    int32_t total = 0;
    for (int each = 0; each < CHOICES; each++) {
        total += weights[each];
    }
    /* Up to a tenth of the attacks that it draws become a step closer, for a better move. */
    int32_t attacks = SEEDS * weights[ATTACK] / total;
    int32_t put_off = sim_clamp(attacks - counts[ATTACK], 0, sim_min(attacks / 10, counts[APPROACH]));
    counts[ATTACK] += put_off;
    counts[APPROACH] -= put_off;
    for (int each = 0; each < CHOICES; each++) {
        int32_t expected = SEEDS * weights[each] / total;
        cr_expect_leq(sim_abs(counts[each] - expected), expected ? sim_percent(SEEDS, TOLERANCE_PERCENT) : 0,
                      "%s at %d mm made choice %d %d times, and not about %d", given.brain, given.gap_mm,
                      each, counts[each], expected);
    }
}

Test(weights, within_range_each_profile_draws_by_its_own) {
    expect_weights((situation){"normal", NEAR_MM, 100}, (int32_t[]){55, 10, 15, 10, 10});
    expect_weights((situation){"grunt", NEAR_MM, 100}, (int32_t[]){55, 10, 15, 10, 20});
    expect_weights((situation){"boss", NEAR_MM, 100}, (int32_t[]){40, 10, 15, 10, 10});
    expect_weights((situation){"skirmisher", NEAR_MM, 100}, (int32_t[]){20, 10, 0, 50, 20});
}

/* A grunt has no move that reaches, so its 10 for an attack are walked too. */
Test(weights, beyond_range_it_mostly_approaches) {
    expect_weights((situation){"grunt", FAR_MM, 100}, (int32_t[]){0, 0, 70 + 10, 0, 20});
}

Test(weights, under_thirty_percent_of_its_health_it_attacks_more_and_blocks_less) {
    expect_weights((situation){"boss", NEAR_MM, 30}, (int32_t[]){40, 10, 15, 10, 10});
    expect_weights((situation){"boss", NEAR_MM, 29}, (int32_t[]){55, 0, 15, 10, 10});
}

/* Its reflex blocks 39% at most. A draw at the idle weight would bring that to 45%. */
Test(weights, it_blocks_by_its_profile_while_an_attack_is_coming) {
    int32_t counts[CHOICES] = {0};
    count_choices((situation){"normal", NEAR_MM, 100, ARENA_LEFT | ARENA_BUTTON_HEAVY}, counts);
    cr_expect_gt(counts[BLOCK], SEEDS / 2, "it blocked %d times", counts[BLOCK]);
}

Test(weights, it_keeps_to_a_wait_for_its_profiles_ticks_between_decisions) {
    static const struct {
        const char *brain;
        int32_t ticks;
    } profiles[] = {{"grunt", 10}, {"skirmisher", 14}, {"boss", 8}};
    for (int i = 0; i < SIM_COUNT_OF(profiles); i++) {
        int32_t shortest = INT32_MAX;
        for (uint32_t seed = 0; seed < WAIT_SEEDS; seed++) {
            begin((situation){profiles[i].brain, NEAR_MM, 100}, seed);
            while (contest_tick(&game) && game.held[0] == 0) {
            }
            int32_t waited = game.state.tick - 1;
            /* A motion or a double tap may begin with a neutral tick. */
            shortest = waited > 1 ? sim_min(shortest, waited) : shortest;
            contest_close(&game);
        }
        cr_expect_eq(shortest, profiles[i].ticks, "%s waited %d ticks", profiles[i].brain, shortest);
    }
}
