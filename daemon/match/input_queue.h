/* One seat's inputs, from their arrival to the tick that applies them. They are applied in order, and never
 * before their tick. Several that are due share a tick only when no press, release or step of direction is
 * lost by it, and no press changes its meaning. A zeroed queue is empty and holds nothing. */
#pragma once

#include <arena/input.h>
#include <stdbool.h>

enum {
    INPUT_QUEUE_CAPACITY = 128, /* two seconds of a change on every tick */
    INPUT_QUEUE_NEAR = 8,       /* more than this wait only after a stall */
};

typedef struct queued_input {
    uint32_t sequence;
    int32_t tick;
    int32_t margin_us; /* how early the input with that sequence arrived */
    int16_t margin_ticks;
    arena_input buttons;
} queued_input;

typedef struct input_queue {
    int32_t first;
    int32_t count;
    arena_input held;  /* on the last tick */
    queued_input *far; /* owned; the ring, from when `near` was first too small */
    queued_input near[INPUT_QUEUE_NEAR];
} input_queue;

/* What one tick took from the queue. */
typedef struct input_receipt {
    bool any;
    bool late;            /* a change was applied after its tick */
    uint32_t sequence;    /* the newest */
    int32_t margin_ticks; /* the least */
    int32_t margin_us;    /* of the newest */
} input_receipt;

void input_queue_free(input_queue *queue);

/* What will be held once the queue is empty. */
arena_input input_queue_newest(const input_queue *queue);

/* False, with the queue unchanged, when it is full. An input that changes nothing always fits. */
bool input_queue_push(input_queue *queue, queued_input input);

/* Forgets the inputs at the back of the queue that are for `tick` or earlier. */
void input_queue_drop_due(input_queue *queue, int32_t tick);

/* Leaves only the newest input, and makes it these buttons on `tick`. An empty queue stays empty. */
void input_queue_collapse(input_queue *queue, int32_t tick, arena_input buttons);

/* Moves `held` on to this tick. */
input_receipt input_queue_apply(input_queue *queue, int32_t tick);
