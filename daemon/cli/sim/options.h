/* The flags of `arena sim`. */
#pragma once

#include "cli/common/flags.h"
#include "sim/descriptor.h"

typedef struct options {
    flag_list seats;
    flag_list purses;
    flag_list folders;
    flag_list stage_folders;
    const char *mode;
    const char *stage;
    const char *stage_from;
    const char *inputs;
    const char *save;
    int64_t coins[SIM_MAX_FIGHTERS]; /* of `purses` */
    int64_t level;
    int64_t seed;
    int64_t rounds;
    int64_t round_seconds;
    int64_t ticks;
    int64_t matches;
    bool trace;
    bool as_json;
} options;

/* Exits, saying why, on flags that are wrong or cannot go together. */
options options_from_flags(int argc, char **argv);
