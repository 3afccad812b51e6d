#include "store/standings.h"

#include "base/memory.h"
#include "store/pages.h"

#include <assert.h>
#include <stdlib.h>

typedef struct standings_relay {
    store_leaderboard_handler *on_page;
    store_profile_handler *on_profile;
    void *context;
} standings_relay;

/* The parts of read_profile.lua's reply. */
enum {
    PROFILE_STANDING,
    PROFILE_CREATED,
    PROFILE_LIVE,
    PROFILE_RATINGS,
    PROFILE_RECORDS,
};

static standings_relay *keep(standings_relay relay) {
    standings_relay *kept = memory_new(sizeof *kept);
    *kept = relay;
    return kept;
}

static store_standing standing_of(const redisReply *record) {
    redisReply *const *field = record->element;
    return (store_standing){
        .id = field[0]->str,
        .name = field[1]->str,
        .rating = field[2]->integer,
        .deviation = field[3]->integer,
        .rated_matches = field[4]->integer,
        .provisional = field[5]->integer != 0,
        .rank = field[6]->integer,
    };
}

static void report_leaderboard(void *context, const redisReply *reply) {
    standings_relay relay = *(standings_relay *)context;
    free(context);
    if (!reply) {
        relay.on_page(relay.context, NULL);
        return;
    }
    const redisReply *records = reply->element[1];
    assert(records->elements <= STORE_MAX_PAGE);
    store_standing players[STORE_MAX_PAGE];
    for (size_t i = 0; i < records->elements; i++) {
        players[i] = standing_of(records->element[i]);
    }
    relay.on_page(relay.context,
                  &(store_leaderboard){players, records->elements, reply->element[0]->integer});
}

void store_read_leaderboard(store *self, store_range range, store_leaderboard_handler *on_page,
                            void *context) {
    store_command arguments = {0};
    command_add_number(&arguments, range.cursor);
    command_add_number(&arguments, range.limit);
    store_run(self, SCRIPT_READ_LEADERBOARD, arguments, report_leaderboard,
              keep((standings_relay){.on_page = on_page, .context = context}));
}

static store_rating *ratings_of(const redisReply *points) {
    store_rating *ratings = memory_new((points->elements + 1) * sizeof *ratings);
    for (size_t i = 0; i < points->elements; i++) {
        redisReply *const *field = points->element[i]->element;
        ratings[i] = (store_rating){field[0]->integer, field[1]->integer};
    }
    return ratings;
}

static store_record *records_of(const redisReply *rows) {
    store_record *records = memory_new((rows->elements + 1) * sizeof *records);
    for (size_t i = 0; i < rows->elements; i++) {
        redisReply *const *field = rows->element[i]->element;
        records[i] = (store_record){field[0]->str, field[1]->str, field[2]->integer, field[3]->integer,
                                    field[4]->integer};
    }
    return records;
}

static void report_profile(void *context, const redisReply *reply) {
    standings_relay relay = *(standings_relay *)context;
    free(context);
    if (!reply || reply->elements == 0) {
        relay.on_profile(relay.context, reply ? STORE_NO : STORE_UNKNOWN, NULL);
        return;
    }
    redisReply *const *part = reply->element;
    bool is_playing = part[PROFILE_LIVE]->elements > 0;
    store_match live = is_playing ? store_match_of(part[PROFILE_LIVE]->element[0]) : (store_match){0};
    store_rating *ratings = ratings_of(part[PROFILE_RATINGS]);
    store_record *records = records_of(part[PROFILE_RECORDS]);
    store_profile profile = {
        .standing = standing_of(part[PROFILE_STANDING]),
        .created_at_ms = part[PROFILE_CREATED]->integer,
        .live = is_playing ? &live : NULL,
        .ratings = ratings,
        .rating_count = part[PROFILE_RATINGS]->elements,
        .records = records,
        .record_count = part[PROFILE_RECORDS]->elements,
    };
    relay.on_profile(relay.context, STORE_YES, &profile);
    free(ratings);
    free(records);
}

void store_read_profile(store *self, const char *player, store_profile_handler *on_profile, void *context) {
    store_command arguments = COMMAND(player);
    store_run(self, SCRIPT_READ_PROFILE, arguments, report_profile,
              keep((standings_relay){.on_profile = on_profile, .context = context}));
}

void store_list_history(store *self, const char *player, store_range range, store_page_handler *on_page,
                        void *context) {
    store_command arguments = COMMAND(player);
    command_add_number(&arguments, range.cursor);
    command_add_number(&arguments, range.limit);
    store_read_page(self, SCRIPT_LIST_HISTORY, arguments, on_page, context);
}

void store_read_progress(store *self, const char *player, int32_t last_level, store_bytes_handler *on_json,
                         void *context) {
    store_command arguments = COMMAND(player);
    command_add_number(&arguments, last_level);
    store_run(self, SCRIPT_READ_PROGRESS, arguments, store_report_answer,
              store_new_bytes_relay(on_json, context));
}
