/* A duel between people takes at most 5 KB a minute. `test_replay --verbose` prints the figures. */
#include "replay/playback.h"
#include "sim/arithmetic.h"
#include "sim/command.h"
#include "support/bundled.h"

#include <criterion/criterion.h>
#include <criterion/logging.h>
#include <string.h>

enum {
    BUDGET_BYTES = 5000,
    MINUTE_TICKS = 60 * SIM_TICKS_PER_SECOND,
    SEATS = 2,
    SEEDS = 5,
    BUTTONS = 7,
    KEYPAD_DIGITS = 9,
};

/* What each player does in a second, on average. */
typedef struct style {
    const char *name;
    uint32_t presses; /* each is let go again */
    uint32_t turns;   /* to any other direction, so most change several bits */
} style;

typedef struct hands {
    uint32_t chance;
    uint32_t digit;
    arena_input button;
} hands;

static uint32_t roll(hands *player, uint32_t sides) {
    return sim_mix(++player->chance) % sides;
}

static arena_input move_hands(hands *player, const style *manner) {
    if (roll(player, SIM_TICKS_PER_SECOND) < manner->turns) {
        player->digit = (player->digit + 1 + roll(player, KEYPAD_DIGITS - 1)) % KEYPAD_DIGITS;
    }
    if (roll(player, SIM_TICKS_PER_SECOND) < 2 * manner->presses) {
        player->button = player->button ? 0 : ARENA_BUTTON_LIGHT << roll(player, BUTTONS);
    }
    return sim_keypad_direction((char)('1' + player->digit)) | player->button;
}

/* A whole file of one minute, whose fixed part is as large as a duel's can be with these stages. */
static size_t minute_bytes(const style *manner, uint32_t seed) {
    lineup cast = bundled_duel("ember", "granite", seed);
    cast.setup.descriptor.rounds = SIM_MAX_ROUNDS;
    cast.setup.descriptor.stage = bundled_stage("terraces");
    replay played;
    replay_begin(&played, &cast.setup.descriptor);
    played.engine = digest_of("engine", 6);
    played.started_at_ms = INT64_MAX;
    memset(played.match_id, 'm', sizeof played.match_id - 1);
    hands players[SEATS];
    for (uint32_t seat = 0; seat < SEATS; seat++) {
        players[seat] = (hands){.chance = sim_mix(seed * SEATS + seat)};
        memset(played.seats[seat].name, 'n', sizeof played.seats[seat].name - 1);
    }
    sim_state state;
    sim_events events;
    sim_start(&cast.setup, &state);
    while (played.ticks < MINUTE_TICKS) {
        arena_input inputs[SIM_MAX_FIGHTERS] = {move_hands(&players[0], manner),
                                                move_hands(&players[1], manner)};
        sim_step(&cast.setup, &state, inputs, &events);
        replay_record(&played, inputs, &state);
    }
    replay_finish(&played, &state, REPLAY_STOPPED, SIM_NONE);

    buffer file = {0};
    replay read;
    failure why;
    replay_encode(&played, &file);
    cr_assert(replay_decode(&read, file.data, file.size, &why), "%s", why.text);
    cr_assert(replay_tally(&read, &cast.setup, &(replay_statistics){0}, &why), "%s", why.text);
    size_t size = file.size;
    cr_log_info("%s: %zu bytes, of which %zu are inputs", manner->name, size, played.inputs.size);
    buffer_free(&file);
    replay_free(&read);
    replay_free(&played);
    lineup_release(&cast);
    return size;
}

static void expect_within_budget(const style *manner) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        size_t size = minute_bytes(manner, seed);
        cr_expect_leq(size, BUDGET_BYTES, "%s play took %zu bytes", manner->name, size);
    }
}

TestSuite(replay_size, .timeout = 60);

Test(replay_size, a_minute_of_ordinary_play_is_within_the_budget) {
    expect_within_budget(&(style){"ordinary", .presses = 3, .turns = 4});
}

Test(replay_size, a_minute_of_frantic_play_is_within_the_budget) {
    expect_within_budget(&(style){"frantic", .presses = 8, .turns = 8});
}
