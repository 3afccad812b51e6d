/* Giving matches up on purpose. A match stands still from when its whole log is sent until the store has
 * answered, so no tick is lost. The store is first asked for a taker, so one that must stay never stutters.
 */
#pragma once

#include "hall/internal.h"

/* For an entry that is running and not calling, while the hall drains. It may remove the entry. Says whether
 * it did anything. */
bool handover_offer(hall *self, entry *live, int64_t now_ns);

/* For one that is leaving. If the store is slow, the match goes on, and those ticks may be lost. */
void handover_wait(hall *self, entry *live, int64_t now_ns);
