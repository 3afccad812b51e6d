#include "base/text.h"
#include "base/token.h"

#include <criterion/criterion.h>

Test(text, a_copy_never_cuts_a_character) {
    char target[4];
    cr_assert_not(TEXT_COPY(target, "ab\xc3\xa9"));
    cr_assert_str_eq(target, "ab");
    cr_assert(TEXT_COPY(target, "a\xc3\xa9"));
    cr_assert_str_eq(target, "a\xc3\xa9");
}

Test(text, a_number_is_digits_alone_and_in_range) {
    const char *wrong[] = {"", " 1", "+1", "-0", "1 ", "0x1", "11", "99999999999999999999", NULL};
    int64_t number = 0;
    for (const char **text = wrong; *text; text++) {
        cr_assert_not(text_to_number(*text, 0, 10, &number), "%s", *text);
    }
    cr_assert(text_to_number("010", 0, 10, &number) && number == 10);
}

Test(token, two_differ_and_only_the_whole_of_one_is_valid) {
    char first[21];
    char second[21];
    token_make(first, 20, TOKEN_ALPHABET);
    token_make(second, 20, TOKEN_ALPHABET);
    cr_assert_str_neq(first, second);
    cr_assert(token_is_valid(first, 20, TOKEN_ALPHABET));
    cr_assert_not(token_is_valid(first, 19, TOKEN_ALPHABET));
    cr_assert_not(token_is_valid("abc*", 3, TOKEN_ALPHABET));
}
