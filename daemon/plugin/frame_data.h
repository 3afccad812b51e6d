/* A move's published frame data, worked out from its tables alone (docs/rules.md says how to read it). */
#pragma once

#include "sim/kit.h"

typedef enum advantage_kind {
    ADVANTAGE_NONE, /* it cannot happen, or it depends on when a projectile arrives */
    ADVANTAGE_TICKS,
    ADVANTAGE_KNOCKDOWN,
} advantage_kind;

typedef struct advantage {
    advantage_kind kind;
    int32_t ticks;
} advantage;

typedef struct frame_data {
    int32_t damage;
    const char *guard; /* "high", "low", "overhead", "unblockable" or "throw"; NULL when it cannot hit */
    advantage on_hit;
    advantage on_block;
} frame_data;

frame_data frame_data_of(const sim_kit *kit, int32_t move);

const char *frame_data_level_name(int32_t level);
