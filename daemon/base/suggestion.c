#include "base/suggestion.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST = sizeof(((suggestion *)NULL)->best) - 1,
    LETTERS_A_MISTAKE = 4,
};

static size_t least(size_t one, size_t other) {
    return one < other ? one : other;
}

static bool is_same(char one, char other) {
    return tolower((unsigned char)one) == tolower((unsigned char)other) || (one == '-' && other == '_');
}

/* How many letters must be added, dropped, changed, or swapped with a neighbour. */
static size_t distance_between(const char *typed, size_t rows, const char *word, size_t columns) {
    uint8_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (size_t)!is_same(typed[i - 1], word[j - 1]));
            }
            if (i > 1 && j > 1 && is_same(typed[i - 1], word[j - 2]) && is_same(typed[i - 2], word[j - 1])) {
                best = least(best, cost[i - 2][j - 2] + (size_t)1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[rows][columns];
}

void suggestion_offer(suggestion *self, const char *word) {
    size_t typed_length = strlen(self->typed);
    size_t length = strlen(word);
    if (typed_length > LONGEST || length > LONGEST) {
        return;
    }
    size_t distance = distance_between(self->typed, typed_length, word, length);
    if (distance <= (length + 1) / LETTERS_A_MISTAKE && (!self->best[0] || distance < self->distance)) {
        TEXT_COPY(self->best, word);
        self->distance = distance;
    }
}

bool suggestion_add_to(const suggestion *self, failure *why) {
    if (self->best[0]) {
        failure cause = *why;
        failure_set(why, "%s; did you mean \"%s\"?", cause.text, self->best);
    }
    return self->best[0];
}
