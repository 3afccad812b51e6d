/* Answers `recall` with pieces of the input log, from which a viewer can step to any earlier tick. Answers
 * are large, so they wait for a beat's spare moment and take turns: asking cannot delay the stream.
 * `recallers` are those who wait, in the order that they asked. */
#pragma once

#include "match/recipient.h"

/* Fails unless `offset` lies within the log, which must not shrink while the request waits. A viewer has one
 * request at most: a newer one takes the older's place. */
bool history_request(list *recallers, recipient *viewer, const buffer *log, int32_t offset, failure *why);

void history_cancel(list *recallers, recipient *viewer);

/* Call on every beat, after the feeds, with its number. The log holds every change before `tick`. */
void history_beat(list *recallers, const buffer *log, int32_t tick, uint32_t beat);

/* Appends the `history` that starts at `offset`, and returns the offset after it. */
size_t history_encode(const buffer *log, int32_t tick, size_t offset, buffer *bytes);
