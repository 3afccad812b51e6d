/* Who is here: telling the viewers, and deciding what an absence costs. */
#pragma once

#include "match/internal.h"

typedef struct presence_ruling {
    match_status status; /* MATCH_LIVE: play on */
    int32_t winner;
} presence_ruling;

void presence_mark(match *live, seat *marked, seat_attendance attendance, int64_t now_ns);

/* Notices who has fallen silent, and when viewers are due to be told again. Call it on every beat. */
void presence_beat(match *live, int64_t now_ns);

bool presence_all_have_joined(const match *live);

/* Gives everyone who is away their whole time again. */
void presence_restart_countdowns(match *live, int64_t now_ns);

presence_ruling presence_rule(const match *live, int64_t now_ns);

int32_t presence_count_viewers(const match *live);

void presence_send(match_viewer *viewer, int64_t now_ns);

/* Sends it if it has changed, unless the viewer is backed up. */
void presence_refresh(match_viewer *viewer, int64_t now_ns);
