/* Finds the platforms that are hard or impossible to jump to. It judges by heights and gaps alone. */
#pragma once

#include "atlas/layout.h"

enum {
    REACH_SPARE_MM = 500
};

/* The text is one line that begins "PATH:LINE:". */
typedef struct warning_sink {
    void (*hear)(void *context, const char *text); /* may be NULL */
    void *context;
} warning_sink;

/* Warns of each platform that the standard jump cannot get to from the first spawn point with REACH_SPARE_MM
 * to spare, unless that is only because of another such platform. `level` is NULL for a stage. */
void reach_check(const layout *whole, const sim_level *level, const warning_sink *warnings);
