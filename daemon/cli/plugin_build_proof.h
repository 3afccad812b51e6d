/* The last step of a build: would a server load this file? */
#pragma once

#include "base/failure.h"

enum {
    PROOF_SECONDS = 10
};

/* Loads it in a child process, which prints each mistake on standard error, after `label`. The child may
 * write in the folder `scratch`. */
bool plugin_build_prove(const char *path, const char *scratch, const char *label, failure *why);
