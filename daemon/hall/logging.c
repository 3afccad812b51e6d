#include "hall/logging.h"

#include "base/log.h"

/* Each in the order of the seats, and ended by a NULL. */
typedef struct seat_lists {
    const char *players[SIM_MAX_FIGHTERS + 1]; /* "" for a bot, or somebody with no account */
    const char *fighters[SIM_MAX_FIGHTERS + 1];
} seat_lists;

static seat_lists list_seats(const entry *live) {
    const sim_descriptor *descriptor = match_replay(live->match)->descriptor;
    seat_lists seats = {0};
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        seats.players[seat] = live->billed.seats[seat].player;
        seats.fighters[seat] = descriptor->cast[descriptor->seats[seat].cast].id;
    }
    return seats;
}

/* The server's own exhibitions would fill an idle node's log. */
static log_level level_of(const entry *live) {
    return live->billed.on_the_house ? LOG_LEVEL_DEBUG : (log_level)log_current_settings()->match_level;
}

void entry_log_start(const entry *live) {
    const sim_descriptor *descriptor = match_replay(live->match)->descriptor;
    seat_lists seats = list_seats(live);
    log_write(level_of(live),
              LOG_FIELDS({"event", "match_started"}, {"match", live->id}, {"players", .list = seats.players},
                         {"fighters", .list = seats.fighters}, {"kind", billing_kind_name(live->billed.kind)},
                         {"mode", sim_mode_name(descriptor->mode)}, {"stage", descriptor->stage.id}),
              "a match has started");
}

void entry_log_resumption(const entry *live) {
    seat_lists seats = list_seats(live);
    log_write(LOG_LEVEL_INFO,
              LOG_FIELDS({"event", "match_resumed"}, {"match", live->id}, {"players", .list = seats.players}),
              "resumed match %s at tick %d", live->id, live->seen.tick);
}

void entry_log_handover(const entry *live) {
    seat_lists seats = list_seats(live);
    log_write(level_of(live),
              LOG_FIELDS({"event", "match_handed_over"}, {"match", live->id},
                         {"players", .list = seats.players}, {"tick", .number = live->seen.tick}),
              "a match has been handed over");
}

void entry_log_end(const entry *over) {
    match_summary summary = match_summarize(over->match);
    seat_lists seats = list_seats(over);
    log_write(level_of(over),
              LOG_FIELDS({"event", "match_ended"}, {"match", over->id}, {"players", .list = seats.players},
                         {"status", match_status_name(summary.status)},
                         {"ending", replay_ending_name(match_replay(over->match)->ending)},
                         {"winner", .number = summary.winner}, {"tick", .number = summary.tick}),
              "a match has ended");
}
