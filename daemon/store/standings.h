/* What results have made of the players: the leaderboard, profiles and histories. Finishing a match writes
 * all of it, so this only reads. */
#pragma once

#include "store/matches.h"

typedef struct store_standing {
    const char *id;
    const char *name;
    int64_t rating;
    int64_t deviation;
    int64_t rated_matches;
    bool provisional;
    int64_t rank; /* from 1; 0 before a ranked match */
} store_standing;

typedef struct store_leaderboard {
    const store_standing *players;
    size_t count;
    int64_t total;
} store_leaderboard;

typedef struct store_rating {
    int64_t at_ms;
    int64_t rating;
} store_rating;

typedef struct store_record {
    const char *fighter;
    const char *against; /* "people" or "bots" */
    int64_t wins;
    int64_t losses;
    int64_t draws;
} store_record;

typedef struct store_profile {
    store_standing standing;
    int64_t created_at_ms;
    const store_match *live;     /* their listed live match, or NULL */
    const store_rating *ratings; /* oldest first */
    size_t rating_count;
    const store_record *records; /* most played first */
    size_t record_count;
} store_profile;

/* NULL when Redis is away. */
typedef void store_leaderboard_handler(void *context, const store_leaderboard *page);

/* `profile` is NULL unless it was found. */
typedef void store_profile_handler(void *context, store_answer found, const store_profile *profile);

/* The cursor is the number of players to skip. */
void store_read_leaderboard(store *self, store_range range, store_leaderboard_handler *on_page,
                            void *context);

void store_read_profile(store *self, const char *player, store_profile_handler *on_profile, void *context);

/* The player's listed matches that have a result, newest first. */
void store_list_history(store *self, const char *player, store_range range, store_page_handler *on_page,
                        void *context);

/* The player's progress in the gauntlet, as the API's JSON. */
void store_read_progress(store *self, const char *player, int32_t last_level, store_bytes_handler *on_json,
                         void *context);
