#include "lobby/allowance.h"

int64_t allowance_wait_ms(const allowance *self, allowance_rule rule, int64_t now_ms) {
    int64_t wait_ms = self->whole_at_ms - now_ms - (rule.burst - 1) * rule.interval_ms;
    return wait_ms > 0 ? wait_ms : 0;
}

void allowance_spend(allowance *self, allowance_rule rule, int64_t now_ms) {
    self->whole_at_ms = (self->whole_at_ms > now_ms ? self->whole_at_ms : now_ms) + rule.interval_ms;
}
