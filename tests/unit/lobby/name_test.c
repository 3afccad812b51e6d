#include "base/memory.h"
#include "lobby/name.h"

#include <criterion/criterion.h>
#include <string.h>

#define FAMILY "\U0001F469\u200D\U0001F469\u200D\U0001F467" /* one grapheme of 18 bytes */
#define FLAG "\U0001F1EF\U0001F1F5"
#define ACUTE "\u0301"

TestSuite(names, .timeout = 60);

static void assert_becomes(const char *typed, const char *expected) {
    player_name name;
    failure why;
    cr_assert(name_from_text(&name, typed, &why), "%s: %s", typed, why.text);
    cr_assert_str_eq(name.text, expected);
    cr_assert(name_from_text(&name, expected, &why));
    cr_assert_str_eq(name.text, expected, "a tidy name must stay as it is");
}

static void assert_refused(const char *typed, const char *cause) {
    player_name name;
    failure why;
    cr_assert_not(name_from_text(&name, typed, &why), "%s", typed);
    cr_assert_not_null(strstr(why.text, cause), "%s", why.text);
}

Test(names, any_script_is_kept) {
    static const char *const names[] = {
        "Zoë", "白鷺", "Ярослава", "علي", "می\u200Cخواهم", "क्षत्रिय", "น้ำผึ้ง", "서연", FAMILY, FLAG, "<b>&\"%s",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_becomes(names[i], names[i]);
    }
}

Test(names, a_name_is_composed_and_tidied) {
    assert_becomes("Jose" ACUTE, "Jos\u00E9");
    assert_becomes("\u1112\u1161\u11AB", "\uD55C");
    assert_becomes("  two \u00A0\u3000words ", "two words");
    assert_becomes("\uFEFFpa\u200Bsted\u200F", "pasted");
    assert_becomes("e\u200B" ACUTE, "\u00E9");
}

Test(names, a_long_name_is_cut_between_graphemes) {
    assert_becomes("abcdefghijklmnopqrst", "abcdefghijklmnopqrst");
    assert_becomes("abcdefghijklmnopqrstu", "abcdefghijklmnopqrst");
    assert_becomes("abcdefghijklmnopqrs tu", "abcdefghijklmnopqrs");
    assert_becomes("abcdefghijklmnopqrs" FLAG FLAG, "abcdefghijklmnopqrs" FLAG);
    assert_becomes("abcdefghijklmnopqrsx" ACUTE "y", "abcdefghijklmnopqrsx" ACUTE);
    assert_becomes(FAMILY FAMILY FAMILY FAMILY FAMILY FAMILY, FAMILY FAMILY FAMILY FAMILY FAMILY);
    assert_becomes(FAMILY FAMILY FAMILY FAMILY FAMILY "abcdef", FAMILY FAMILY FAMILY FAMILY FAMILY "abcde");
}

Test(names, what_would_disturb_other_text_is_refused_with_its_cause) {
    assert_refused("a\nb", "control character U+000A");
    assert_refused("a\x7f", "U+007F");
    assert_refused("a\xc2\x9b", "U+009B");
    assert_refused("a\u2028", "U+2028");
    for (int last = 0xAA; last <= 0xAE; last++) {
        assert_refused((char[]){'a', '\xe2', '\x80', (char)last, 0}, "direction-changing character U+202");
    }
    for (int last = 0xA6; last <= 0xA9; last++) {
        assert_refused((char[]){'a', '\xe2', '\x81', (char)last, 0}, "direction-changing character U+206");
    }
    assert_refused("a" ACUTE ACUTE ACUTE ACUTE "\u200D" ACUTE ACUTE ACUTE ACUTE ACUTE, "at most 8 accents");
    assert_refused("a\xe7\x99", "UTF-8");
}

Test(names, a_name_must_be_visible) {
    static const char *const blanks[] = {"", "  ", "\u200D", "\u3164", "\u2800", ACUTE, "\u200B \u00AD"};
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        assert_refused(blanks[i], "can be seen");
    }
}

Test(names, a_made_name_keeps_the_rules) {
    for (int i = 0; i < 1000; i++) {
        player_name made = name_by_chance();
        assert_becomes(made.text, made.text);
    }
}
