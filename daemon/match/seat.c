#include "match/seat.h"

#include "base/clock.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

/* Counted in ticks, so that a worker that stalls does not take its own deafness for the player's silence. */
#define SILENCE_TICKS (PROTO_SILENCE_MS * (int64_t)PROTO_TICKS_PER_SECOND / MS_PER_SECOND)

void seat_open(seat *opened, int32_t number, const sim_setup *setup, const plugin *brain,
               const match_seat_options *options) {
    if (brain) {
        opened->bot = bot_new(brain, setup, number);
        opened->attendance = SEAT_PRESENT;
        return;
    }
    PROTO_SET_TEXT(opened->player, options->player);
    opened->rating = options->rating;
    const char *token = options->token;
    assert(token && token[0] != '\0' && strlen(token) < sizeof opened->token);
    memcpy(opened->token, token, strlen(token) + 1);
}

void seat_close(seat *closed) {
    if (closed->bot) {
        bot_free(closed->bot);
    }
    input_queue_free(&closed->queue);
    sodium_memzero(closed->token, sizeof closed->token);
}

bool seat_opens_to(const seat *locked, const char *token) {
    char padded[sizeof locked->token] = {0};
    memcpy(padded, token, strnlen(token, sizeof padded));
    return !locked->bot && sodium_memcmp(padded, locked->token, sizeof padded) == 0;
}

static int16_t margin_of(int32_t tick, seat_timing timing) {
    int64_t margin = (int64_t)tick - timing.next_tick + timing.waiting_ticks;
    if (margin > INT16_MAX) {
        return INT16_MAX;
    }
    return (int16_t)(margin < INT16_MIN ? INT16_MIN : margin);
}

/* Block is a stance and not a press, so a player may come out of a pause guarding. */
static arena_input new_presses(const seat *target, arena_input buttons) {
    return buttons & ARENA_BUTTONS & ~ARENA_BUTTON_BLOCK & ~target->queue.held;
}

void seat_suspend(seat *paused, int32_t next_tick) {
    arena_input newest = input_queue_newest(&paused->queue);
    paused->muted |= new_presses(paused, newest);
    input_queue_collapse(&paused->queue, next_tick, newest & ~paused->muted);
}

seat_verdict seat_accept_input(seat *target, const proto_input *input, seat_timing timing) {
    if (input->sequence <= target->accepted_sequence ||
        input->tick > timing.next_tick + PROTO_INPUT_LEAD_LIMIT_TICKS) {
        return SEAT_INPUT_IGNORED;
    }
    queued_input queued = {
        .sequence = input->sequence,
        .tick = input->tick,
        .margin_us = timing.margin_us,
        .margin_ticks = margin_of(input->tick, timing),
        .buttons = (arena_input)(input->buttons & ARENA_ANY_INPUT),
    };
    target->muted &= queued.buttons;
    if (timing.held_up && (timing.paused || input->tick <= timing.next_tick)) {
        /* What is mashed while waiting does not fire afterwards: only what is held at the start counts. */
        input_queue_drop_due(&target->queue, timing.next_tick);
        queued.tick = timing.next_tick;
        queued.margin_ticks = 0;
        target->muted |= timing.resuming ? new_presses(target, queued.buttons) : 0;
    }
    queued.buttons &= ~target->muted;
    bool late = queued.tick < timing.next_tick && queued.buttons != input_queue_newest(&target->queue);
    if (!input_queue_push(&target->queue, queued)) {
        return SEAT_INPUT_OVERFLOWS;
    }
    target->accepted_sequence = input->sequence;
    target->silent_ticks = 0;
    return late ? SEAT_INPUT_LATE : SEAT_INPUT_QUEUED;
}

static void add_receipt(input_receipt *total, input_receipt receipt) {
    if (!receipt.any) {
        return;
    }
    if (total->any && total->margin_ticks < receipt.margin_ticks) {
        receipt.margin_ticks = total->margin_ticks;
    }
    *total = receipt;
}

static void let_bot_press(seat *playing, const sim_state *state) {
    queued_input thought = {.tick = state->tick, .buttons = bot_think(playing->bot, state) & ARENA_ANY_INPUT};
    bool fits = input_queue_push(&playing->queue, thought);
    assert(fits); /* every tick takes at least the one that it adds */
    playing->silent_ticks = 0;
}

seat_turn seat_take_turn(seat *playing, const sim_state *state) {
    if (playing->bot) {
        let_bot_press(playing, state);
    }
    input_queue *queue = &playing->queue;
    arena_input before = queue->held;
    bool silenced = playing->silent_ticks >= SILENCE_TICKS && queue->count == 0;
    if (silenced) {
        queue->held = 0;
    }
    playing->silent_ticks++;

    input_receipt receipt = input_queue_apply(queue, state->tick);
    add_receipt(&playing->unacknowledged, receipt);
    bool changed = queue->held != before;
    return (seat_turn){
        .buttons = queue->held,
        .news_to_others = changed,
        .news_to_holder = changed && (receipt.late || silenced),
    };
}

int64_t seat_forfeit_in_ms(const seat *away, int64_t now_ns) {
    return PROTO_FORFEIT_MS - (now_ns - away->away_since_ns) / NS_PER_MS;
}
