#include "match/presence.h"

#include "base/clock.h"
#include "match/pause.h"
#include "match/viewer.h"

enum {
    /* A crowd that comes and goes would otherwise cost a message to each for each. */
    VIEWER_COUNT_BEATS = PROTO_TICKS_PER_SECOND,
    /* While nothing steps there are no updates, and a client takes a second of silence for a dead socket. */
    HEARTBEAT_BEATS = PROTO_TICKS_PER_SECOND / 2,
};

static const presence_ruling play_on = {MATCH_LIVE, SIM_NONE};
static const presence_ruling no_result = {MATCH_VOID, SIM_NONE};

void presence_mark(match *live, seat *marked, seat_attendance attendance, int64_t now_ns) {
    if (marked->attendance != attendance) {
        marked->attendance = attendance;
        marked->away_since_ns = now_ns;
        live->presence_revision++;
    }
}

int32_t presence_count_own_viewers(const match *live) {
    return live->gallery.size - live->taps;
}

int32_t presence_count_viewers(const match *live) {
    return presence_count_own_viewers(live) + live->relayed_viewers;
}

void presence_beat(match *live, int64_t now_ns) {
    for (int32_t number = 0; number < live->seat_count; number++) {
        seat *held = &live->seats[number];
        if (held->holder) {
            bool unheard = now_ns - held->holder->heard_ns >= MATCH_UNHEARD_MS * NS_PER_MS;
            presence_mark(live, held, unheard ? SEAT_AWAY : SEAT_PRESENT, now_ns);
        }
    }
    if (live->beats % VIEWER_COUNT_BEATS == 0 && live->announced_viewers != presence_count_viewers(live)) {
        live->announced_viewers = presence_count_viewers(live);
        live->presence_revision++;
    }
    if (!live->stepping && live->beats % HEARTBEAT_BEATS == 0) {
        live->presence_revision++;
    }
}

bool presence_allows_start(const match *live, int64_t now_ns) {
    bool any_awaited = false;
    bool any_willing = false;
    bool any_resigned = false;
    for (int32_t number = 0; number < live->seat_count; number++) {
        const seat *called = &live->seats[number];
        any_awaited |= called->attendance == SEAT_AWAITED && !(live->is_resumed && called->resigned);
        any_willing |= !called->bot && called->attendance != SEAT_AWAITED && !called->resigned;
        any_resigned |= called->resigned;
    }
    if (any_resigned && live->has_penalties && !live->is_resumed) {
        return false; /* it is only waiting to be called off */
    }
    if (live->is_resumed && live->returned_ns) {
        return !any_awaited || now_ns - live->returned_ns >= MATCH_RETURN_MS * NS_PER_MS;
    }
    return !any_awaited || (!match_is_duel(live) && any_willing && !live->is_resumed &&
                            now_ns - live->created_ns >= MATCH_LATE_MS * NS_PER_MS);
}

bool presence_has_waited_enough(const match *live, int64_t now_ns) {
    if (live->is_resumed && live->returned_ns) {
        return false;
    }
    int64_t limit_ms = live->is_resumed && live->pause.wanted ? PROTO_PAUSE_MS : MATCH_ARRIVAL_MS;
    return now_ns - live->created_ns >= limit_ms * NS_PER_MS;
}

void presence_restart_countdowns(match *live, int64_t now_ns) {
    for (int32_t number = 0; number < live->seat_count; number++) {
        seat *called = &live->seats[number];
        called->attendance = called->attendance == SEAT_AWAITED ? SEAT_AWAY : called->attendance;
        called->away_since_ns = now_ns;
    }
    live->presence_revision++;
}

static bool is_counting_down(const match *live, const seat *asked) {
    return asked->attendance == SEAT_AWAY && live->clock.running && !asked->out;
}

bool presence_is_out_of_time(const match *live, const seat *asked, int64_t now_ns) {
    return is_counting_down(live, asked) && seat_forfeit_in_ms(asked, now_ns) <= 0;
}

/* A bit for each seat. */
typedef struct roll_call {
    unsigned everyone;
    unsigned people;
    unsigned awaited;
    unsigned present;
    unsigned resigned;
    unsigned out_of_time;
} roll_call;

static roll_call call_roll(const match *live, int64_t now_ns) {
    roll_call roll = {0};
    for (int32_t number = 0; number < live->seat_count; number++) {
        const seat *called = &live->seats[number];
        bool out_of_time = presence_is_out_of_time(live, called, now_ns);
        roll.everyone |= seat_bit(number);
        roll.people |= called->bot ? 0 : seat_bit(number);
        roll.awaited |= called->attendance == SEAT_AWAITED ? seat_bit(number) : 0;
        roll.present |= called->attendance == SEAT_PRESENT ? seat_bit(number) : 0;
        roll.resigned |= called->resigned ? seat_bit(number) : 0;
        roll.out_of_time |= out_of_time ? seat_bit(number) : 0;
    }
    return roll;
}

static presence_ruling win_for_first(unsigned seats) {
    return seats ? (presence_ruling){MATCH_FINISHED, __builtin_ctz(seats)} : no_result;
}

/* One who gives up on a late opponent is not to blame. Nor is anybody if none came, or the match has moved:
 * that may be the server's fault. Leaving sooner is a dodge only if the opponent does come in time, so where
 * blame costs something, the match waits to see. */
static presence_ruling call_off(match *live, roll_call roll, int64_t now_ns) {
    bool is_late = now_ns - live->created_ns >= MATCH_LATE_MS * NS_PER_MS;
    bool is_anyone_missing = roll.awaited & ~roll.resigned;
    if (live->has_penalties && is_anyone_missing && !is_late) {
        return play_on;
    }
    unsigned blamed = is_late && is_anyone_missing ? roll.awaited : roll.resigned;
    for (int32_t number = 0; number < live->seat_count; number++) {
        live->seats[number].parting.no_show =
            (blamed & seat_bit(number)) && blamed != roll.people && !live->is_resumed;
    }
    return no_result;
}

presence_ruling presence_rule(match *live, int64_t now_ns) {
    roll_call roll = call_roll(live, now_ns);
    if (roll.resigned) {
        bool has_been_played = match_has_begun(live) || live->is_resumed;
        return has_been_played ? win_for_first(roll.everyone & ~roll.resigned) : call_off(live, roll, now_ns);
    }
    if (!match_has_begun(live)) {
        return presence_has_waited_enough(live, now_ns) ? call_off(live, roll, now_ns) : play_on;
    }
    if (!roll.out_of_time) {
        return play_on;
    }
    if (roll.people & roll.present) {
        return win_for_first(roll.people & roll.present);
    }
    /* Somebody who is away but still has time may yet come back and win. */
    return roll.out_of_time == roll.people ? no_result : play_on;
}

static proto_seat_presence describe_seat(const match *live, const seat *described, int64_t now_ns) {
    proto_seat_presence presence = {.connected = described->attendance == SEAT_PRESENT,
                                    .out = described->out};
    if (is_counting_down(live, described)) {
        int64_t left_ms = seat_forfeit_in_ms(described, now_ns);
        presence.forfeit_in_ms = left_ms > 0 ? (int32_t)left_ms : 1; /* 0 would mean no countdown */
    }
    return presence;
}

void presence_encode(const match *live, int64_t now_ns, buffer *bytes) {
    proto_presence presence = {.seats.count = (size_t)live->seat_count};
    presence.viewers = presence_count_viewers(live);
    presence.pause_left_ms = pause_left_ms(live, now_ns);
    for (int32_t number = 0; number < live->seat_count; number++) {
        presence.seats.items[number] = describe_seat(live, &live->seats[number], now_ns);
    }
    proto_encode_presence(&presence, bytes);
}

void presence_send(match_viewer *viewer, int64_t now_ns) {
    buffer *message = viewer_draft(viewer);
    presence_encode(viewer->match, now_ns, message);
    viewer_send(viewer, message);
    viewer->recipient.presence_revision = viewer->match->presence_revision;
}

void presence_refresh(match_viewer *viewer, int64_t now_ns) {
    if (viewer->recipient.presence_revision != viewer->match->presence_revision &&
        !viewer_is_backed_up(viewer)) {
        presence_send(viewer, now_ns);
    }
}
