/* One seat of a live match: who may take it, whether they are here, and what they press. */
#pragma once

#include "match/input_queue.h"
#include "match/match.h"
#include "plugin/bot.h"
#include "proto/messages.h"

typedef enum seat_attendance {
    SEAT_AWAITED, /* has not joined yet */
    SEAT_PRESENT,
    SEAT_AWAY,
} seat_attendance;

/* What every tick reads comes first. */
typedef struct seat {
    bot *bot;             /* NULL for a person */
    match_viewer *holder; /* or NULL */
    seat_attendance attendance;
    bool resigned;
    bool out;                  /* it has left, or has no lives */
    arena_input muted;         /* buttons that went down in a pause, and have not come up */
    match_seat_result parting; /* as it left */
    uint32_t accepted_sequence;
    int32_t silent_ticks;
    input_receipt unacknowledged; /* all that has been applied since the holder's last update */
    input_queue queue;

    int64_t away_since_ns;
    char token[PROTO_MAX_TOKEN_BYTES + 1];
    char player[PROTO_MAX_WORD_BYTES + 1];
    int32_t rating;
} seat;

/* Where the match is when an input arrives. */
typedef struct seat_timing {
    int32_t next_tick;
    bool held_up;  /* the match is not stepping yet */
    bool resuming; /* because of a pause, or the countdown after one */
    bool paused;
    int32_t waiting_ticks; /* and will not for this long */
    int32_t margin_us;     /* until the input's own tick is due */
} seat_timing;

typedef enum seat_verdict {
    SEAT_INPUT_QUEUED,
    SEAT_INPUT_LATE, /* queued too */
    SEAT_INPUT_IGNORED,
    SEAT_INPUT_OVERFLOWS,
} seat_verdict;

/* What a tick's input means to those who predict it. */
typedef struct seat_turn {
    arena_input buttons;
    bool news_to_others; /* it changed */
    bool news_to_holder; /* it changed, and not on the tick that the holder asked for */
} seat_turn;

/* `opened` is zeroed. The brain, which is NULL for a person, and the setup must outlive the seat. */
void seat_open(seat *opened, int32_t number, const sim_setup *setup, const plugin *brain,
               const match_seat_options *options);
void seat_close(seat *closed);

/* Takes as long whichever of the token's bytes are right. */
bool seat_opens_to(const seat *locked, const char *token);

seat_verdict seat_accept_input(seat *target, const proto_input *input, seat_timing timing);

/* Drops the presses that are waiting, as a pause begins. */
void seat_suspend(seat *paused, int32_t next_tick);

/* Call once before every step. */
seat_turn seat_take_turn(seat *playing, const sim_state *state);

/* How long an away seat has left, which is 0 or less once its time is up. */
int64_t seat_forfeit_in_ms(const seat *away, int64_t now_ns);
