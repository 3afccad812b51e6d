#include "atlas/phrase.h"

#include "base/text.h"
#include "sim/descriptor.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#define MINUS_SIGN "\xe2\x88\x92"
#define EN_DASH "\xe2\x80\x93"

enum {
    QUOTED_BYTES = 28,
    MAX_UNITS = 4,
};

typedef struct unit {
    const char *name;
    double worth;
} unit;

/* A bare number is in the first unit. */
static const struct {
    const char *noun;
    unit units[MAX_UNITS];
} measures[] = {
    [MEASURE_COUNT] = {"a whole number", {{"", 1}}},
    [MEASURE_LENGTH] = {"a length in metres", {{"m", 1000}, {"cm", 10}, {"mm", 1}}},
    [MEASURE_SPEED] = {"a speed in m/s", {{"m/s", 1000}}},
    [MEASURE_TIME] = {"a time in seconds",
                      {{"s", SIM_TICKS_PER_SECOND},
                       {"ms", SIM_TICKS_PER_SECOND / 1000.0},
                       {"min", 60 * SIM_TICKS_PER_SECOND},
                       {"ticks", 1}}},
    [MEASURE_PERCENT] = {"a percentage", {{"%", 1}}},
};

phrase phrase_of(const char *text, failure *why) {
    return (phrase){.next = text, .why = why};
}

static const char *skip_spaces(phrase *self) {
    self->next += strspn(self->next, " \t");
    return self->next;
}

void phrase_fail(phrase *self, const char *format, ...) {
    if (self->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->why->text, sizeof self->why->text, format, arguments);
    va_end(arguments);
    self->failed = true;
    self->next = "";
}

void phrase_miss(phrase *self, const char *wanted) {
    char found[QUOTED_BYTES];
    bool whole = TEXT_COPY(found, skip_spaces(self));
    if (found[0]) {
        phrase_fail(self, "expected %s, but found \"%s%s\"", wanted, found, whole ? "" : "...");
    } else {
        phrase_fail(self, "expected %s, but the line ends", wanted);
    }
}

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter == '-';
}

bool phrase_takes(phrase *self, const char *word) {
    size_t length = strlen(word);
    if (strncasecmp(skip_spaces(self), word, length) != 0 ||
        (length > 0 && isalpha((unsigned char)word[length - 1]) && is_in_word(self->next[length]))) {
        return false;
    }
    self->next += length;
    return true;
}

void phrase_needs(phrase *self, const char *word) {
    if (!phrase_takes(self, word)) {
        char quoted[SIM_ID_BYTES];
        snprintf(quoted, sizeof quoted, "\"%s\"", word);
        phrase_miss(self, quoted);
    }
}

int32_t phrase_takes_one_of(phrase *self, const char *(*name_of)(int32_t), int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (phrase_takes(self, name_of(i))) {
            return i;
        }
    }
    return -1;
}

bool phrase_has_more(phrase *self) {
    return !strchr("|", *skip_spaces(self));
}

bool phrase_sees_number(phrase *self) {
    return isdigit((unsigned char)*skip_spaces(self));
}

static bool take_decimal(phrase *self, double *value) {
    phrase ahead = *self;
    bool negative =
        phrase_takes(&ahead, "-") || phrase_takes(&ahead, MINUS_SIGN) || phrase_takes(&ahead, EN_DASH);
    const char *digit = ahead.next + (!negative && *ahead.next == '+');
    double divisor = 0;
    bool any = false;
    for (*value = 0; isdigit((unsigned char)*digit) || (*digit == '.' && divisor == 0); digit++) {
        any |= *digit != '.';
        *value = *digit == '.' ? *value : *value * 10 + (*digit - '0');
        divisor = *digit == '.' ? 1 : divisor * 10;
    }
    *value /= (divisor == 0 ? 1 : divisor) * (negative ? -1 : 1);
    self->next = any ? digit : self->next;
    return any;
}

int32_t phrase_number(phrase *self, measure kind, int32_t least, int32_t most) {
    const unit *units = measures[kind].units;
    const char *written = skip_spaces(self);
    double value;
    if (!take_decimal(self, &value)) {
        phrase_miss(self, measures[kind].noun);
        return least;
    }
    if (self->next[0] == ',' && isdigit((unsigned char)self->next[1])) {
        phrase_fail(self,
                    "a comma between two digits is unclear; write 1.5 with a point, 1000 with no comma, "
                    "and a space after a comma in a list");
        return least;
    }
    const unit *used = units;
    while (used < units + MAX_UNITS && used->name && !phrase_takes(self, used->name)) {
        used++;
    }
    value *= used < units + MAX_UNITS && used->name ? used->worth : units->worth;
    bool is_whole = units->worth != 1 || value == floor(value);
    if (!(round(value) >= least && round(value) <= most) || !is_whole) {
        char wanted[96];
        snprintf(wanted, sizeof wanted, "%s from %.4g to %.5g", measures[kind].noun, least / units->worth,
                 most / units->worth);
        self->next = written;
        phrase_miss(self, wanted);
        return least;
    }
    return (int32_t)round(value);
}

int32_t phrase_length(phrase *self) {
    return phrase_number(self, MEASURE_LENGTH, -PHRASE_MAX_LENGTH_MM, PHRASE_MAX_LENGTH_MM);
}

sim_spawn phrase_place(phrase *self) {
    int32_t x_mm = phrase_length(self);
    phrase_needs(self, "at");
    return (sim_spawn){x_mm, phrase_length(self)};
}

void phrase_id(phrase *self, char id[SIM_ID_BYTES], const char *what) {
    memset(id, 0, SIM_ID_BYTES);
    size_t length = 0;
    for (skip_spaces(self); length < SIM_ID_BYTES - 1 && is_in_word(self->next[length]); length++) {
        id[length] = (char)tolower((unsigned char)self->next[length]);
    }
    if (length == 0 || is_in_word(self->next[length])) {
        char wanted[96];
        snprintf(wanted, sizeof wanted, "%s (up to %d letters, digits, - and _)", what, SIM_ID_BYTES - 1);
        phrase_miss(self, wanted);
        return;
    }
    self->next += length;
}

static bool is_printable(const char *text) {
    while (*text) {
        utf8proc_int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        if (length < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return false;
        }
        text += length;
    }
    return true;
}

void phrase_title(phrase *self, char title[SIM_TITLE_BYTES]) {
    size_t length = strcspn(skip_spaces(self), "|");
    while (length > 0 && isspace((unsigned char)self->next[length - 1])) {
        length--;
    }
    memset(title, 0, SIM_TITLE_BYTES);
    if (length == 0 || length >= SIM_TITLE_BYTES) {
        phrase_miss(self, "a name of 1 to 47 bytes");
        return;
    }
    memcpy(title, self->next, length);
    self->next += length;
    if (!is_printable(title)) {
        phrase_fail(self, "a name must be UTF-8 text, with no tab or other control character");
    }
}

bool phrase_end(phrase *self) {
    if (*skip_spaces(self)) {
        phrase_miss(self, "the end of the line");
    }
    return !self->failed;
}
