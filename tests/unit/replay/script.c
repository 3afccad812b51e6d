#include "replay/script.h"
#include "base/memory.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(script, .timeout = 60);

static void expect_the_sample(const void *bytes, size_t size) {
    static const replay_change expected[] = {
        {0, 0, ARENA_RIGHT},
        {20, 0, ARENA_BUTTON_LIGHT | ARENA_BUTTON_JUMP},
        {20, 1, ARENA_DOWN | ARENA_BUTTON_BLOCK},
        {22, 0, 0},
    };
    script parsed;
    failure why;
    cr_assert(script_parse(&parsed, "s", bytes, size, 2, &why), "%s", why.text);
    cr_assert_eq(parsed.count, COUNT_OF(expected));
    for (size_t i = 0; i < parsed.count; i++) {
        const replay_change *change = &parsed.lines[i].change;
        cr_assert(change->tick == expected[i].tick && change->seat == expected[i].seat &&
                  change->input == expected[i].input);
    }
    script_free(&parsed);
}

Test(script, files_as_people_save_them_read_the_same) {
    static const char *const texts[] = {
        "# TICK SEAT\n0 0 6\n20 0 5 LJ\n22 0 5\n20 1 2 B\n",
        "\xef\xbb\xbf"
        "0 0 6\r\n20 0 5 LJ\r\n22 0 5\r\n20 1 2 B",
        "\n\n\t0\t0\t6  \n \n20 0 5 jl # jump\n22 0 5#\n020 1 2 b\n\n",
        "22 0 5\r20\xc2\xa0"
        "1 2 B\r20 0 5 LJ\r0 0 6\r",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        expect_the_sample(texts[i], strlen(texts[i]));
    }
    static const uint16_t wide[] = u"\ufeff0 0 6\r\n20 0 5 LJ\r\n22 0 5\r\n20 1 2 B\r\n";
    expect_the_sample(wide, sizeof wide - sizeof wide[0]);
}

Test(script, a_mistake_gets_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"0 0 6\r\n\r\nsoon 0 5", "s:3: the tick is \"soon\""},
        {"-1 0 5", "s:1: the tick is \"-1\""},
        {"99999999999 0 5", "s:1: the tick is \"99999999999\""},
        {"# seats\n1 2 5", "s:2: the seat is 2, but this match has seats 0 to 1"},
        {"1 0 0", "s:1: the direction is \"0\""},
        {"1 0 236", "s:1: the direction is \"236\""},
        {"1 0 4+", "s:1: the direction is \"4+\""},
        {"1 0 L", "s:1: the direction is \"L\""},
        {"1 0 5 LX", "s:1: the buttons are \"LX\", but must be letters from LMHSJBT"},
        {"1 0", "s:1: expected TICK SEAT DIRECTION [BUTTONS] with spaces between, but found too few"},
        {"1 0 5 L M", "s:1: expected TICK SEAT DIRECTION [BUTTONS] with spaces between, but found more"},
        {"1 0 5\n2 0 6\n1 0 4", "s:3: seat 0 has an input for tick 1 already, on line 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        script parsed;
        failure why;
        cr_assert_not(script_parse(&parsed, "s", (const uint8_t *)cases[i][0], strlen(cases[i][0]), 2, &why));
        cr_assert(strncmp(why.text, cases[i][1], strlen(cases[i][1])) == 0, "%s", why.text);
    }
}

Test(script, every_input_survives_being_written_and_read) {
    buffer text = {0};
    for (int32_t input = 0; input <= ARENA_ANY_INPUT; input++) {
        script_write_line(&text, &(replay_change){input, 1, (arena_input)input});
    }
    script parsed;
    failure why;
    cr_assert(script_parse(&parsed, "s", text.data, text.size, 2, &why), "%s", why.text);
    cr_assert_eq(parsed.count, ARENA_ANY_INPUT + 1);
    for (size_t i = 0; i < parsed.count; i++) {
        cr_assert_eq(parsed.lines[i].change.input, i);
    }
    script_free(&parsed);
    buffer_free(&text);
}
