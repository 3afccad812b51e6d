/* Frames and mail made by hand: those of another version of the rules, and broken ones. */
#include "relay/mirror.h"

#include "relay/mail.h"

#include <criterion/criterion.h>
#include <string.h>

enum {
    FOREIGN_WORDS = PROTO_MAX_STATE_WORDS,
    FIRST_TICK = 100,
};

static buffer make_opening(void) {
    buffer frame = {0};
    frame_write_head(&(frame_head){"stream", 5, true}, &frame);
    proto_encode_history(
        &(proto_history){.size = 2, .tick = FIRST_TICK, .inputs = {(const uint8_t *)"ab", 2}}, &frame);
    proto_encode_welcome(&(proto_welcome){.fields.count = FOREIGN_WORDS}, &frame);
    proto_encode_snapshot(
        &(proto_snapshot){.tick = FIRST_TICK, .held = {2, {4, 8}}, .changes = {2, {FOREIGN_WORDS - 1, 7}}},
        &frame);
    return frame;
}

static buffer make_frame(uint32_t sequence, const proto_update *update) {
    buffer frame = {0};
    frame_write_head(&(frame_head){"stream", sequence, false}, &frame);
    proto_encode_update(update, &frame);
    return frame;
}

static mirror *open_bytes(const uint8_t *bytes, size_t size, failure *why) {
    reader rest = reader_of(bytes, size);
    frame_head head;
    return frame_read_head(&rest, &head, why) ? mirror_open(&head, rest, 0, why) : NULL;
}

static mirror *open_foreign(void) {
    buffer opening = make_opening();
    failure why;
    mirror *opened = open_bytes(opening.data, opening.size, &why);
    cr_assert_not_null(opened, "%s", why.text);
    buffer_free(&opening);
    return opened;
}

/* Frees the frame. */
static bool take(mirror *self, buffer frame) {
    reader rest = reader_of(frame.data, frame.size);
    frame_head head;
    failure why;
    bool fits = frame_read_head(&rest, &head, &why) && mirror_take(self, &head, rest, &why);
    buffer_free(&frame);
    return fits;
}

static bool play(mirror *self) {
    proto_type played;
    failure why;
    return mirror_play(self, &played, 0, &why);
}

Test(mirror, it_follows_a_state_of_another_size_than_this_engines) {
    mirror *copy = open_foreign();
    proto_update update = {
        .tick = FIRST_TICK + 3, .inputs = {3, {2, 1, 16}}, .changes = {2, {FOREIGN_WORDS - 1, -9}}};
    cr_assert(take(copy, make_frame(6, &update)) && play(copy));
    cr_expect_eq(copy->words[FOREIGN_WORDS - 1], -2);

    int32_t sent[FOREIGN_WORDS] = {[FOREIGN_WORDS - 1] = 7};
    timeline_view view = mirror_view(copy);
    proto_update passed_on;
    timeline_view_catch_up(&view, sent, FIRST_TICK, &passed_on);
    cr_assert(passed_on.tick == update.tick && passed_on.inputs.count == 3 && passed_on.changes.count == 2);
    cr_expect_arr_eq(passed_on.inputs.items, update.inputs.items, 3 * sizeof(int64_t));
    cr_expect_arr_eq(passed_on.changes.items, update.changes.items, 2 * sizeof(int64_t));
    mirror_free(copy);
}

Test(mirror, an_update_that_does_not_fit_is_refused_and_changes_nothing) {
    static const proto_update misfits[] = {
        {.tick = FIRST_TICK},
        {.tick = FIRST_TICK + PROTO_BATCH_TICKS + 1},
        {.tick = FIRST_TICK + 1, .inputs = {3, {2, 0, 1}}},
        {.tick = FIRST_TICK + 1, .inputs = {3, {1, 2, 1}}},
        {.tick = FIRST_TICK + 1, .inputs = {2, {1, 0}}},
        {.tick = FIRST_TICK + 1, .changes = {4, {0, 1, FOREIGN_WORDS, 1}}},
    };
    for (size_t index = 0; index < sizeof misfits / sizeof *misfits; index++) {
        mirror *copy = open_foreign();
        cr_expect_not(take(copy, make_frame(6, &misfits[index])) && play(copy), "case %zu", index);
        cr_expect(copy->tick == FIRST_TICK && copy->words[0] == 0);
        mirror_free(copy);
    }
}

Test(mirror, what_waits_to_be_played_has_a_limit) {
    mirror *copy = open_foreign();
    int32_t taken = 0;
    while (take(copy, make_frame(6 + (uint32_t)taken, &(proto_update){.tick = FIRST_TICK + 1 + taken}))) {
        cr_assert_leq(++taken, MIRROR_MAX_WAITING);
    }
    cr_expect_eq(taken, MIRROR_MAX_WAITING);
    mirror_free(copy);
}

Test(mirror, an_opening_that_is_cut_short_or_of_another_version_is_refused) {
    buffer opening = make_opening();
    failure why;
    for (size_t size = 0; size < opening.size; size++) {
        cr_assert_null(open_bytes(opening.data, size, &why), "%zu bytes", size);
    }
    opening.data[1] = FRAME_VERSION + 1;
    cr_assert_null(open_bytes(opening.data, opening.size, &why));
    cr_expect_not_null(strstr(why.text, "version 2"), "%s", why.text);
    buffer_free(&opening);
}

Test(mail, it_reads_what_was_written_and_no_other_mail) {
    relay_mail read;
    char text[RELAY_MAIL_BYTES];
    relay_mail_write(&(relay_mail){.match = "m", .relay = "east:0", .viewers = 12, .stream = "s"}, text);
    cr_assert(relay_mail_read(&read, text, strlen(text)));
    cr_expect(!read.is_leaving && read.viewers == 12 && strcmp(read.stream, "s") == 0);
    relay_mail_write(&(relay_mail){.is_leaving = true, .match = "m", .relay = "east:0"}, text);
    cr_assert(relay_mail_read(&read, text, strlen(text)));
    cr_expect(read.is_leaving && strcmp(read.match, "m") == 0 && strcmp(read.relay, "east:0") == 0);

    static const char *const others[] = {
        "",         "look 3", "watch ", "watch m r", "watch m r 1", "watch m r -1 s", "watch m r 10001 s",
        "unwatch m"};
    for (size_t index = 0; index < sizeof others / sizeof *others; index++) {
        cr_expect_not(relay_mail_read(&read, others[index], strlen(others[index])), "%s", others[index]);
    }
}
