/* A limit on how often something may happen: `burst` times at once, and then once every `interval_ms`. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct allowance_rule {
    int64_t burst;
    int64_t interval_ms;
} allowance_rule;

/* A zeroed one is unspent. */
typedef struct allowance {
    int64_t whole_at_ms;
} allowance;

/* How long until it may happen again; 0 when it may now. */
int64_t allowance_wait_ms(const allowance *self, allowance_rule rule, int64_t now_ms);

void allowance_spend(allowance *self, allowance_rule rule, int64_t now_ms);
