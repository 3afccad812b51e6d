/* A solo pause: who may ask for one, and how long it lasts. The match's clock is match.c's to change. */
#pragma once

#include "match/internal.h"

typedef enum pause_change {
    PAUSE_UNCHANGED,
    PAUSE_BEGUN,
    PAUSE_ENDED,
} pause_change;

/* Notes the wish for the next beat, or tells the viewer why not. */
void pause_request(match_viewer *viewer, bool paused);

/* Call on every beat once the match has begun. */
pause_change pause_beat(match *live, int64_t now_ns);

/* 0 unless it is paused. */
int32_t pause_left_ms(const match *live, int64_t now_ns);
