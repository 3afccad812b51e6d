/* Answers `recall` with pieces of the input log, from which a viewer can step to any earlier tick. Answers
 * are large, so they wait for a beat's spare moment and take turns: asking cannot delay the stream. */
#pragma once

#include "match/internal.h"

/* `offset` must lie within the log. A viewer has one request at most: a newer one takes the older's place. */
void history_request(match_viewer *viewer, int32_t offset);

void history_cancel(match_viewer *viewer);

/* Call on every beat, after the feeds. */
void history_beat(match *live);
