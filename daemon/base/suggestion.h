/* Finds the known word that a mistyped one was meant to be. */
#pragma once

#include "base/failure.h"

#include <stddef.h>

/* Start with only `typed` set. */
typedef struct suggestion {
    const char *typed;
    char best[64]; /* empty while no word is near enough */
    size_t distance;
} suggestion;

/* A word is near when about a quarter of its letters, or fewer, are wrong. Capitals do not count. */
void suggestion_offer(suggestion *self, const char *word);

/* Adds `; did you mean "WORD"?` to the cause, and says whether there was such a word. */
bool suggestion_add_to(const suggestion *self, failure *why);
