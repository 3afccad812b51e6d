/* The last step of a build: would a server load this file? Of vetting it leaves out only random play, since
 * an author needs the file to debug a hook that crashes. */
#pragma once

#include "base/failure.h"

enum {
    PROOF_SECONDS = 10
};

/* Loads it in a child process, which prints each mistake on standard error, after `label`. The child may
 * write in the folder `scratch`. */
bool plugin_build_prove(const char *path, const char *scratch, const char *label, failure *why);
