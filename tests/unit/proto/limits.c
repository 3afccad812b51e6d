/* The rules for untrusted bytes that the shared vectors do not cover. */
#include "base/memory.h"
#include "hex.h"
#include "proto/messages.h"
#include "proto/reader.h"

/* The cause, or "" when the message is accepted. */
static const char *refusal_of(const char *hex) {
    static failure why;
    proto_client_message message;
    exact_bytes bytes = from_hex(hex);
    bool accepted = proto_decode_client(&message, bytes.data, bytes.size, &why);
    free(bytes.data);
    return accepted ? "" : why.text;
}

Test(limits, a_string_must_be_well_formed_utf8) {
    static const char *const invalid[] = {
        "9205a180",       /* a continuation alone */
        "9205a2c080",     /* overlong */
        "9205a3e09fbf",   /* overlong */
        "9205a4f08fbfbf", /* overlong */
        "9205a3eda080",   /* a surrogate */
        "9205a4f4908080", /* past U+10FFFF */
        "9205a2e282",     /* cut short */
        "9205a2c341",
    };
    for (size_t index = 0; index < COUNT_OF(invalid); index++) {
        cr_expect_str_eq(refusal_of(invalid[index]), "join_room: code: the string is not UTF-8");
    }
    cr_expect_str_eq(refusal_of("9205b3c280e0a080ed9fbfee8080f0908080f48fbfbf"), "");
}

Test(limits, extra_fields_may_nest_eight_deep) {
    cr_expect_str_eq(refusal_of("931205919191919191919100"), "");
    cr_expect_str_eq(refusal_of("93120591919191919191919100"),
                     "ping: an extra field: lists and maps are nested more than 8 deep");
}

Test(limits, nothing_may_follow_a_message) {
    cr_expect_str_eq(refusal_of("92120500"), "ping: more data follows the message");
}

Test(limits, the_unused_first_byte_is_refused) {
    cr_expect_str_eq(refusal_of("9212c1"), "ping: stamp: the byte 0xc1 starts no msgpack value");
}

Test(limits, a_float_too_large_for_an_integer_is_refused) {
    cr_expect_str_eq(refusal_of("9212cb43e0000000000000"),
                     "ping: stamp: expected an integer, found 9.22337e+18");
}

Test(limits, a_client_may_not_send_an_unknown_number_or_a_servers) {
    cr_expect_str_eq(refusal_of("9163"), "message: a client has none with the number 99");
    cr_expect_str_eq(refusal_of("9123"), "message: a client has none with the number 35");
}

Test(limits, an_unknown_number_from_the_server_is_passed_over) {
    proto_server_message message;
    failure why;
    cr_assert(proto_decode_server(&message, (const uint8_t[]){0x92, 0x63, 0xc0}, 3, &why));
    cr_expect_eq(message.type, PROTO_UNKNOWN);
}

Test(limits, a_clients_message_has_at_most_1024_bytes) {
    /* A ping, with 1,018 bytes of binary data in an extra field. */
    uint8_t bytes[1025] = {0x93, 0x12, 0x05, 0xc5, 0x03, 0xfa};
    proto_client_message message;
    failure why;
    cr_expect(proto_decode_client(&message, bytes, 1024, &why), "%s", why.text);
    bytes[5]++;
    cr_assert_not(proto_decode_client(&message, bytes, 1025, &why));
    cr_expect_str_eq(why.text, "message: 1025 bytes is more than the limit of 1024");
}

Test(limits, the_largest_welcome_fits_in_a_servers_message) {
    static const uint8_t descriptor[PROTO_MAX_DESCRIPTOR_BYTES];
    static proto_welcome welcome = {.descriptor = {descriptor, sizeof descriptor},
                                    .fields.count = PROTO_MAX_STATE_WORDS};
    for (size_t word = 0; word < PROTO_MAX_STATE_WORDS; word++) {
        memset(welcome.fields.items[word], 'w', PROTO_MAX_FIELD_NAME_BYTES);
    }
    buffer bytes = {0};
    proto_encode_welcome(&welcome, &bytes);
    proto_server_message message;
    failure why;
    cr_expect(proto_decode_server(&message, bytes.data, bytes.size, &why), "%s", why.text);
    buffer_free(&bytes);
}

Test(text, a_copy_is_cut_between_characters_and_is_always_utf8) {
    char copy[5];
    PROTO_SET_TEXT(copy, "aéé");
    cr_expect_str_eq(copy, "aé");
    PROTO_SET_TEXT(copy, "ééé");
    cr_expect_str_eq(copy, "éé");
    PROTO_SET_TEXT(copy, "a\xff\xe2\x82");
    cr_expect_str_eq(copy, "a???");
    PROTO_SET_TEXT(copy, NULL);
    cr_expect_str_eq(copy, "");
}

Test(reader, a_map_is_read_key_by_key_and_an_unknown_value_is_skipped) {
    exact_bytes bytes = from_hex("82a17881a1799201c0a16e2a"); /* {"x": {"y": [1, nil]}, "n": 42} */
    reader from = reader_of(bytes.data, bytes.size);
    failure why;
    size_t count = 0;
    const char *key = "";
    size_t length = 0;
    int64_t number = 0;
    cr_assert(reader_map(&from, &count, &why));
    cr_expect_eq(count, 2);
    cr_assert(reader_raw_text(&from, &key, &length, &why) && reader_skip(&from, &why));
    cr_assert(reader_raw_text(&from, &key, &length, &why) && reader_integer(&from, 0, 42, &number, &why));
    cr_expect(length == 1 && key[0] == 'n');
    cr_expect_eq(number, 42);
    cr_expect_eq(from.left, 0);
    free(bytes.data);
}
