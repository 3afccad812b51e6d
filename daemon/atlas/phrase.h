/* Reads a value such as "-6 to 6 at 1.5 m, ice" from left to right. After the first mistake every call does
 * nothing, so a caller reads a whole value and asks once, with phrase_end, whether it was sound. */
#pragma once

#include "base/failure.h"
#include "sim/level.h"

enum {
    PHRASE_MAX_LENGTH_MM = 400000
};

typedef struct phrase {
    const char *next;
    bool failed;
    failure *why;
} phrase;

/* What a number measures, and what it is given as. */
typedef enum measure {
    MEASURE_COUNT,   /* a whole number */
    MEASURE_LENGTH,  /* metres, as mm */
    MEASURE_SPEED,   /* m/s, as mm/s */
    MEASURE_TIME,    /* seconds, as ticks */
    MEASURE_PERCENT, /* a whole number */
} measure;

phrase phrase_of(const char *text, failure *why);

void phrase_fail(phrase *self, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Fails with "expected WANTED, but found ...". */
void phrase_miss(phrase *self, const char *wanted);

/* Takes that word or sign if it comes next. Capitals do not count. */
bool phrase_takes(phrase *self, const char *word);
void phrase_needs(phrase *self, const char *word);

/* Takes the first of `count` names that comes next, and gives its number, or -1. */
int32_t phrase_takes_one_of(phrase *self, const char *(*name_of)(int32_t), int32_t count);

/* Whether a column of a table goes on. */
bool phrase_has_more(phrase *self);
bool phrase_sees_number(phrase *self);

int32_t phrase_number(phrase *self, measure kind, int32_t least, int32_t most);
int32_t phrase_length(phrase *self);

/* "X at Y". */
sim_spawn phrase_place(phrase *self);

/* Letters, digits, - and _, which it gives in lower case. `what` is for the error: "a theme". */
void phrase_id(phrase *self, char id[SIM_ID_BYTES], const char *what);

/* Any text, up to the next "|". */
void phrase_title(phrase *self, char title[SIM_TITLE_BYTES]);

/* Fails if anything is left. */
bool phrase_end(phrase *self);
