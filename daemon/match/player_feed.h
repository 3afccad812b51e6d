/* The stream to viewers who hold a seat. Each has a feed of its own, since what is news differs for each. */
#pragma once

#include "match/internal.h"

/* What a tick held that a predicting client could not know: a bit for each seat. */
typedef struct tick_news {
    unsigned to_others;
    unsigned to_holder;
} tick_news;

/* Sends the snapshot that the feed starts from. */
void player_feed_open(match_viewer *player);
void player_feed_close(match_viewer *player);

/* Call on every beat, after the step if there was one. */
void player_feeds_beat(match *live, tick_news news, int64_t now_ns);

/* Brings every player to the present, backed up or not. */
void player_feeds_flush(match *live);
