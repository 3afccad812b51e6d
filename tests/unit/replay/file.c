#include "plugin/bot.h"
#include "replay/envelope.h"
#include "replay/playback.h"
#include "support/bundled.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    HEADER_BYTES = 14,
    CHECKSUM_BYTES = 4
};

static lineup cast;
static replay played;
static buffer file;
static failure why;

static void record_a_match(void) {
    cast = bundled_duel("ember:hard", "ember:normal", 7);
    bot *bots[] = {bot_new(cast.brains[0], &cast.setup, 0), bot_new(cast.brains[1], &cast.setup, 1)};
    sim_state state;
    sim_events events;
    sim_start(&cast.setup, &state);
    replay_begin(&played, &cast.setup.descriptor);
    while (!sim_is_finished(&state)) {
        arena_input inputs[SIM_MAX_FIGHTERS] = {bot_think(bots[0], &state), bot_think(bots[1], &state)};
        sim_step(&cast.setup, &state, inputs, &events);
        replay_record(&played, inputs, &state);
    }
    replay_finish(&played, &state, REPLAY_PLAYED_OUT, state.winner);
    played.engine = digest_of("engine", 6);
    strcpy(played.seats[0].name, "名前 <b>\"");
    replay_encode(&played, &file);
    bot_free(bots[0]);
    bot_free(bots[1]);
}

static void clean_up(void) {
    buffer_free(&file);
    replay_free(&played);
    lineup_release(&cast);
}

TestSuite(replay_file, .init = record_a_match, .fini = clean_up, .timeout = 60);

/* Encodes `played` as it is now, and expects decoding or verifying to fail with that cause. */
static void expect_refusal(const char *cause) {
    buffer_free(&file);
    replay_encode(&played, &file);
    replay read;
    bool accepted = replay_decode(&read, file.data, file.size, &why) &&
                    replay_tally(&read, &cast.setup, &(replay_statistics){0}, &why);
    replay_free(&read);
    cr_assert_not(accepted);
    cr_assert(strstr(why.text, cause), "%s", why.text);
}

Test(replay_file, a_replay_comes_back_whole_and_verifies) {
    replay read;
    cr_assert(replay_decode(&read, file.data, file.size, &why), "%s", why.text);
    cr_assert_arr_eq(read.descriptor, played.descriptor, sizeof *read.descriptor);
    cr_assert_str_eq(read.seats[0].name, "名前 <b>\"");
    cr_assert_eq(read.winner, played.winner);
    cr_assert_gt(read.ticks, 2 * REPLAY_HASH_INTERVAL_TICKS);
    cr_assert(replay_tally(&read, &cast.setup, &(replay_statistics){0}, &why), "%s", why.text);
    replay_free(&read);
}

Test(replay_file, a_file_cut_anywhere_is_called_cut_short) {
    for (size_t size = 1; size < file.size; size++) {
        replay read;
        cr_assert_not(replay_decode(&read, file.data, size, &why));
        cr_assert(strstr(why.text, "cut short"), "at %zu: %s", size, why.text);
    }
}

Test(replay_file, any_changed_byte_is_refused) {
    for (size_t i = 0; i < file.size; i++) {
        replay read;
        file.data[i] ^= 0x10;
        cr_assert_not(replay_decode(&read, file.data, file.size, &why), "byte %zu", i);
        file.data[i] ^= 0x10;
    }
}

Test(replay_file, a_damaged_body_under_a_good_checksum_is_refused_or_plays_safely) {
    buffer body = {0};
    buffer_append(&body, file.data + HEADER_BYTES, file.size - HEADER_BYTES - CHECKSUM_BYTES);
    int refused = 0;
    for (size_t i = 0; i < body.size; i++) {
        buffer sealed = {0};
        replay read;
        body.data[i] ^= 0xa5;
        envelope_seal(&sealed, &body);
        body.data[i] ^= 0xa5;
        if (replay_decode(&read, sealed.data, sealed.size, &why)) {
            sim_setup setup = {*read.descriptor, {cast.setup.kits[0]}};
            read.ticks = read.ticks < 30 ? read.ticks : 30;
            cr_assert_not(replay_tally(&read, &setup, &(replay_statistics){0}, &why));
            replay_free(&read);
        } else {
            refused++;
        }
        buffer_free(&sealed);
    }
    cr_assert_gt(refused, 100);
    buffer_free(&body);
}

Test(replay_file, a_newer_format_is_named) {
    replay read;
    file.data[8] = REPLAY_FORMAT_VERSION + 1;
    cr_assert_not(replay_decode(&read, file.data, file.size, &why));
    cr_assert_str_eq(why.text, "it has format version 2, and this Arena reads up to 1");
}

Test(replay_file, other_rules_are_named) {
    cast.setup.descriptor.rules_version = 99;
    expect_refusal("it needs version 99 of the rules");
}

Test(replay_file, a_wrong_hash_is_found_at_its_tick) {
    played.hashes.data[sizeof(uint64_t)] ^= 1;
    expect_refusal("after 600 ticks");
}

Test(replay_file, a_wrong_final_hash_is_found) {
    played.final_hash++;
    expect_refusal("the state's hash is");
}

Test(replay_file, a_wrong_winner_is_found) {
    played.winner = 1 - played.winner;
    expect_refusal("it gives the winner as");
}

Test(replay_file, a_missing_fighter_version_is_named) {
    lineup missing;
    memset(cast.setup.descriptor.cast[0].module, 'a', SIM_MODULE_HASH_BYTES - 1);
    cr_assert_not(lineup_from_descriptor(&missing, bundled_registry(), played.descriptor, &why));
    cr_assert_str_eq(why.text,
                     "it needs version aaaaaaaaaaaa of the fighter \"ember\", which is not installed");
}

/* Changes the first byte after that text in the body, under a good checksum. */
static void expect_refusal_with_byte_after(const char *text, uint8_t byte, const char *cause) {
    buffer body = {0};
    buffer sealed = {0};
    buffer_append(&body, file.data + HEADER_BYTES, file.size - HEADER_BYTES - CHECKSUM_BYTES);
    uint8_t *found = memmem(body.data, body.size, text, strlen(text));
    cr_assert_not_null(found);
    found += strlen(text);
    *found = *found == byte ? byte + 1 : byte;
    envelope_seal(&sealed, &body);
    replay read;
    cr_assert_not(replay_decode(&read, sealed.data, sealed.size, &why));
    cr_assert_str_eq(why.text, cause);
    buffer_free(&sealed);
    buffer_free(&body);
}

Test(replay_file, what_a_browser_would_read_must_agree_with_the_descriptor) {
    expect_refusal_with_byte_after("rules", 9, "it is damaged: rules does not agree with the descriptor");
    expect_refusal_with_byte_after("modules\x91\xd9\x40", '0',
                                   "it is damaged: modules does not agree with the descriptor");
    expect_refusal_with_byte_after("engine\xd9\x40", '/', "it is damaged: engine: expected 64 hex digits");
}
