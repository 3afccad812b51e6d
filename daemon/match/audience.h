/* The stream to viewers who hold no seat: encoded once for them all, and sent to a share of them on each
 * beat, so that a crowd costs every tick the same. */
#pragma once

#include "match/internal.h"

/* Sends the snapshot that the next batch starts from. */
void audience_admit(match_viewer *viewer);
void audience_release(match_viewer *viewer);

/* Call on every beat, after the step if there was one. */
void audiences_beat(match *live, int64_t now_ns);

/* Brings every viewer to the present, backed up or not. */
void audiences_flush(match *live);
