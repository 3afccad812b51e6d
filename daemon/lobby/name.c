#include "lobby/name.h"

#include "base/memory.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    ZERO_WIDTH_NON_JOINER = 0x200C,
    ZERO_WIDTH_JOINER = 0x200D,
    FIRST_TAG = 0xE0020, /* tags spell the flags of regions */
    LAST_TAG = 0xE007F,
    BLANK_BRAILLE = 0x2800,
    UTF8_MAX_BYTES = 4,
    NAME_NUMBERS = 100,
};

static bool changes_direction(int32_t point) {
    int kind = utf8proc_get_property(point)->bidi_class;
    return kind == UTF8PROC_BIDI_CLASS_LRE || kind == UTF8PROC_BIDI_CLASS_RLE ||
           kind == UTF8PROC_BIDI_CLASS_LRO || kind == UTF8PROC_BIDI_CLASS_RLO ||
           kind == UTF8PROC_BIDI_CLASS_PDF || kind == UTF8PROC_BIDI_CLASS_LRI ||
           kind == UTF8PROC_BIDI_CLASS_RLI || kind == UTF8PROC_BIDI_CLASS_FSI ||
           kind == UTF8PROC_BIDI_CLASS_PDI;
}

static bool is_control(int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

static bool is_mark(int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           category == UTF8PROC_CATEGORY_ME;
}

static bool is_formatting(int32_t point) {
    return utf8proc_category(point) == UTF8PROC_CATEGORY_CF;
}

/* Persian, the Indic scripts and emoji cannot be written without these. */
static bool is_needed_formatting(int32_t point) {
    return point == ZERO_WIDTH_NON_JOINER || point == ZERO_WIDTH_JOINER ||
           (point >= FIRST_TAG && point <= LAST_TAG);
}

static bool is_visible(int32_t point) {
    return point != ' ' && point != BLANK_BRAILLE && !is_mark(point) && !is_formatting(point) &&
           !utf8proc_get_property(point)->ignorable;
}

/* The size of the character there, which is negative if it is not UTF-8. */
static utf8proc_ssize_t read_point(const char *text, int32_t *point) {
    return utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, UTF8_MAX_BYTES), point);
}

static bool append_tidied(buffer *tidy, const char *typed, failure *why) {
    buffer_append(tidy, "", 0);
    int marks = 0;
    while (*typed) {
        int32_t point = 0;
        utf8proc_ssize_t size = read_point(typed, &point);
        if (size < 0) {
            return FAIL(why, "A name must be UTF-8.");
        }
        if (is_control(point) || changes_direction(point)) {
            return FAIL(why, "A name cannot have the %s character U+%04X.",
                        is_control(point) ? "control" : "direction-changing", (unsigned)point);
        }
        marks = is_formatting(point) ? marks : (marks + 1) * is_mark(point);
        if (marks > NAME_MAX_STACKED_MARKS) {
            return FAIL(why, "A name can have at most %d accents on one letter.", NAME_MAX_STACKED_MARKS);
        }
        if (utf8proc_category(point) == UTF8PROC_CATEGORY_ZS) {
            buffer_append(tidy, " ", tidy->size > 0 && tidy->data[tidy->size - 1] != ' ');
        } else if (!is_formatting(point) || is_needed_formatting(point)) {
            buffer_append(tidy, typed, (size_t)size);
        }
        typed += size;
    }
    return true;
}

/* How many bytes the whole graphemes take that fit both limits. */
static size_t fitting_size(const char *text) {
    size_t fitting = 0;
    int32_t previous = 0;
    int32_t state = 0;
    int graphemes = 0;
    for (size_t at = 0; at <= PROTO_MAX_NAME_BYTES && graphemes < NAME_MAX_GRAPHEMES;) {
        if (!text[at]) {
            return at;
        }
        int32_t point = 0;
        size_t size = (size_t)read_point(text + at, &point);
        if (at > 0 && utf8proc_grapheme_break_stateful(previous, point, &state)) {
            fitting = at;
            graphemes++;
        }
        previous = point;
        at += size;
    }
    return fitting;
}

static bool has_visible_character(const char *text) {
    while (*text) {
        int32_t point = 0;
        text += read_point(text, &point);
        if (is_visible(point)) {
            return true;
        }
    }
    return false;
}

bool name_from_text(player_name *name, const char *typed, failure *why) {
    buffer tidy = {0};
    bool is_allowed = append_tidied(&tidy, typed, why);
    char *normal = is_allowed ? (char *)utf8proc_NFC(tidy.data) : NULL;
    buffer_free(&tidy);
    if (!normal) {
        return is_allowed && FAIL(why, "That name cannot be normalised.");
    }
    size_t size = fitting_size(normal);
    if (size > 0 && normal[size - 1] == ' ') {
        size--;
    }
    memcpy(name->text, normal, size);
    name->text[size] = '\0';
    free(normal);
    return has_visible_character(name->text) || FAIL(why, "A name needs a character that can be seen.");
}

player_name name_by_chance(void) {
    static const char *const manners[] = {"Bold",  "Brisk", "Calm",   "Deft",  "Eager", "Fleet",
                                          "Iron",  "Keen",  "Lucky",  "Noble", "Quiet", "Sly",
                                          "Stout", "Swift", "Steady", "Wild"};
    static const char *const animals[] = {"Badger", "Bison", "Cobra", "Crane", "Falcon", "Fox",
                                          "Gecko",  "Hare",  "Ibex",  "Lynx",  "Otter",  "Mantis",
                                          "Panda",  "Raven", "Tiger", "Wolf"};
    player_name name;
    snprintf(name.text, sizeof name.text, "%s %s %u", manners[randombytes_uniform(COUNT_OF(manners))],
             animals[randombytes_uniform(COUNT_OF(animals))], randombytes_uniform(NAME_NUMBERS));
    return name;
}
