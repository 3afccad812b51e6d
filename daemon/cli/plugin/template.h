/* Installed files with blanks such as @name@ in them. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"

typedef struct template_blank {
    const char *mark; /* with its two @ */
    const char *text;
} template_blank;

/* Writes `target` from the template at `below_prefix`. The blanks end at one with no mark. */
bool template_fill(const char *below_prefix, const template_blank *blanks, const char *target, failure *why);
