#include "sim/fields.h"
#include "sim/sim.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(state, .timeout = 60);

Test(state, the_state_is_at_most_three_kibibytes) {
    cr_assert_leq(sizeof(sim_state), 3072);
}

Test(state, every_word_has_a_name_of_its_own) {
    static char names[SIM_STATE_WORDS][SIM_FIELD_NAME_BYTES];
    int repeats = 0;
    for (int32_t word = 0; word < SIM_STATE_WORDS; word++) {
        sim_field_name(word, names[word]);
        for (int32_t before = 0; before < word; before++) {
            repeats += strcmp(names[word], names[before]) == 0;
        }
    }
    cr_assert_eq(repeats, 0);
    cr_assert_str_eq(names[offsetof(sim_state, fighters[3].history[2]) / 4], "fighters.3.history.2");
    cr_assert_str_eq(names[offsetof(sim_state, projectiles[15].vx) / 4], "projectiles.15.vx");
}

Test(state, every_word_counts_in_the_hash_and_in_a_delta) {
    const sim_state before = {.tick = INT32_MIN};
    for (int32_t word = 0; word < SIM_STATE_WORDS; word++) {
        sim_state after = before;
        ((int32_t *)&after)[word] = INT32_MAX;
        int64_t changes[2 * SIM_STATE_WORDS];
        sim_state rebuilt = before;
        size_t count =
            sim_words_delta_make(sim_state_words(&before), sim_state_words(&after), SIM_STATE_WORDS, changes);
        cr_assert(count == 2 && sim_delta_apply(&rebuilt, changes, count) &&
                  memcmp(&rebuilt, &after, sizeof after) == 0);
        cr_assert_neq(sim_hash(&before), sim_hash(&after));
    }
}

Test(state, a_delta_that_does_not_fit_changes_nothing) {
    static const int64_t bad[][4] = {{0, 1, SIM_STATE_WORDS - 1, 1}, {0, 1, -1, 1}, {0, 1, INT64_MAX, 1}};
    sim_state state = {0};
    for (int i = 0; i < 3; i++) {
        cr_assert_not(sim_delta_apply(&state, bad[i], 4));
    }
    cr_assert_not(sim_delta_apply(&state, (const int64_t[]){0, 1, 0}, 3));
    cr_assert_eq(state.tick, 0);
}

Test(state, a_descriptor_comes_back_whole_and_a_cut_one_is_refused) {
    sim_descriptor made = {SIM_RULES_VERSION,
                           SIM_MODE_DUEL,
                           UINT32_MAX,
                           2,
                           99,
                           2,
                           {{0, 0}, {0, 1}},
                           1,
                           {{"a"}},
                           {"steps",
                            "dojo",
                            -7000,
                            7000,
                            -6000,
                            {{-1200, 0}, {1200, 0}},
                            2,
                            {{-7000, 7000, 0, -1000}, {2600, 5200, 1700, 1560, 1}}}};
    memset(made.cast[0].module, 'f', SIM_MODULE_HASH_BYTES - 1);
    uint8_t bytes[SIM_DESCRIPTOR_MAX_BYTES];
    size_t size = sim_descriptor_encode(&made, bytes);
    sim_descriptor read;
    cr_assert_null(sim_descriptor_decode(&read, bytes, size));
    cr_assert_arr_eq(&read, &made, sizeof made);
    while (size-- > 0) {
        cr_assert_str_eq(sim_descriptor_decode(&read, bytes, size), "the descriptor is malformed");
    }
}
