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

/* Whether every person has joined; or outside a new duel, whether those who have joined have waited enough.
 */
bool presence_allows_start(const match *live, int64_t now_ns);

/* Whether a match that has not begun here has waited as long as it may. */
bool presence_has_waited_enough(const match *live, int64_t now_ns);

/* Gives everyone who is away their whole time again, and counts those who never came as away. */
void presence_restart_countdowns(match *live, int64_t now_ns);

bool presence_is_out_of_time(const match *live, const seat *asked, int64_t now_ns);

/* For a duel. If it is void before its start, this marks whoever is to blame as a no-show. */
presence_ruling presence_rule(match *live, int64_t now_ns);

/* Those who hold no seat: on this worker, and on all of them. */
int32_t presence_count_own_viewers(const match *live);
int32_t presence_count_viewers(const match *live);

/* Appends a message. */
void presence_encode(const match *live, int64_t now_ns, buffer *bytes);

void presence_send(match_viewer *viewer, int64_t now_ns);

/* Sends it if it has changed, unless the viewer is backed up. */
void presence_refresh(match_viewer *viewer, int64_t now_ns);
