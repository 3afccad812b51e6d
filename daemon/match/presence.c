#include "match/presence.h"

#include "base/clock.h"
#include "match/viewer.h"

enum {
    /* A crowd that comes and goes would otherwise cost a message to each for each. */
    VIEWER_COUNT_BEATS = PROTO_TICKS_PER_SECOND,
    /* Before tick 0 there are no updates, and a client takes a second of silence for a dead socket. */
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

int32_t presence_count_viewers(const match *live) {
    int32_t count = 0;
    for (int kind = 0; kind < AUDIENCE_KINDS; kind++) {
        count += live->audiences[kind] ? live->audiences[kind]->size : 0;
    }
    return count;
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

bool presence_all_have_joined(const match *live) {
    for (int32_t number = 0; number < live->seat_count; number++) {
        if (live->seats[number].attendance == SEAT_AWAITED) {
            return false;
        }
    }
    return true;
}

void presence_restart_countdowns(match *live, int64_t now_ns) {
    for (int32_t number = 0; number < live->seat_count; number++) {
        live->seats[number].away_since_ns = now_ns;
    }
    live->presence_revision++;
}

/* A bit for each seat. */
typedef struct roll_call {
    unsigned everyone;
    unsigned people;
    unsigned present;
    unsigned resigned;
    unsigned out_of_time;
} roll_call;

static roll_call call_roll(const match *live, int64_t now_ns) {
    roll_call roll = {0};
    for (int32_t number = 0; number < live->seat_count; number++) {
        const seat *called = &live->seats[number];
        bool out_of_time = called->attendance == SEAT_AWAY && seat_forfeit_in_ms(called, now_ns) <= 0;
        roll.everyone |= seat_bit(number);
        roll.people |= called->bot ? 0 : seat_bit(number);
        roll.present |= called->attendance == SEAT_PRESENT ? seat_bit(number) : 0;
        roll.resigned |= called->resigned ? seat_bit(number) : 0;
        roll.out_of_time |= out_of_time ? seat_bit(number) : 0;
    }
    return roll;
}

static presence_ruling win_for_first(unsigned seats) {
    return seats ? (presence_ruling){MATCH_FINISHED, __builtin_ctz(seats)} : no_result;
}

presence_ruling presence_rule(const match *live, int64_t now_ns) {
    roll_call roll = call_roll(live, now_ns);
    if (!live->clock.running) {
        bool waited_enough = now_ns - live->created_ns >= MATCH_ARRIVAL_MS * NS_PER_MS;
        return roll.resigned || waited_enough ? no_result : play_on;
    }
    if (roll.resigned) {
        return win_for_first(roll.everyone & ~roll.resigned);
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
    proto_seat_presence presence = {.connected = described->attendance == SEAT_PRESENT};
    if (described->attendance == SEAT_AWAY && live->clock.running) {
        int64_t left_ms = seat_forfeit_in_ms(described, now_ns);
        presence.forfeit_in_ms = left_ms > 0 ? (int32_t)left_ms : 1; /* 0 would mean no countdown */
    }
    return presence;
}

void presence_send(match_viewer *viewer, int64_t now_ns) {
    const match *live = viewer->match;
    proto_presence presence = {.seats.count = (size_t)live->seat_count};
    presence.viewers = presence_count_viewers(live);
    for (int32_t number = 0; number < live->seat_count; number++) {
        presence.seats.items[number] = describe_seat(live, &live->seats[number], now_ns);
    }
    buffer *message = viewer_draft(viewer);
    proto_encode_presence(&presence, message);
    viewer_send(viewer, message);
    viewer->presence_revision = live->presence_revision;
}

void presence_refresh(match_viewer *viewer, int64_t now_ns) {
    if (viewer->presence_revision != viewer->match->presence_revision && !viewer_is_backed_up(viewer)) {
        presence_send(viewer, now_ns);
    }
}
