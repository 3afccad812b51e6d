#include "match/input_queue.h"

#include "base/memory.h"

#include <stdlib.h>

static int32_t slot_of(const input_queue *queue, int32_t position) {
    int32_t slot = queue->first + position;
    return queue->far ? slot % INPUT_QUEUE_CAPACITY : slot % INPUT_QUEUE_NEAR;
}

static const queued_input *input_at(const input_queue *queue, int32_t position) {
    return &(queue->far ? queue->far : queue->near)[slot_of(queue, position)];
}

static queued_input *last_of(input_queue *queue) {
    return (queued_input *)input_at(queue, queue->count - 1);
}

static void grow(input_queue *queue) {
    queued_input *far = memory_new(INPUT_QUEUE_CAPACITY * sizeof *far);
    for (int32_t position = 0; position < queue->count; position++) {
        far[position] = *input_at(queue, position);
    }
    queue->far = far;
    queue->first = 0;
}

void input_queue_free(input_queue *queue) {
    free(queue->far);
    *queue = (input_queue){0};
}

arena_input input_queue_newest(const input_queue *queue) {
    return queue->count > 0 ? input_at(queue, queue->count - 1)->buttons : queue->held;
}

bool input_queue_push(input_queue *queue, queued_input input) {
    if (queue->count > 0 && last_of(queue)->buttons == input.buttons) {
        last_of(queue)->sequence = input.sequence;
        last_of(queue)->margin_us = input.margin_us;
        return true;
    }
    if (queue->count == INPUT_QUEUE_CAPACITY) {
        return false;
    }
    if (queue->count == INPUT_QUEUE_NEAR && !queue->far) {
        grow(queue);
    }
    queue->count++;
    *last_of(queue) = input;
    return true;
}

void input_queue_drop_due(input_queue *queue, int32_t tick) {
    while (queue->count > 0 && last_of(queue)->tick <= tick) {
        queue->count--;
    }
}

void input_queue_collapse(input_queue *queue, int32_t tick, arena_input buttons) {
    if (queue->count > 0) {
        queue->first = slot_of(queue, queue->count - 1);
        queue->count = 1;
        last_of(queue)->tick = tick;
        last_of(queue)->buttons = buttons;
    }
}

/* Whether a tick that has gone from `before` to `so_far` can go on to `next`. The browser predicts with the
 * same rule, in webclient/src/net/latch.ts. */
static bool can_share_tick(arena_input before, arena_input so_far, arena_input next) {
    unsigned done = before ^ so_far;
    unsigned wanted = so_far ^ next;
    bool undoes = (done & wanted) != 0;
    bool turns = (wanted & ARENA_DIRECTIONS) != 0;
    bool presses = (wanted & next & ARENA_BUTTONS) != 0;
    bool has_turned = (done & ARENA_DIRECTIONS) != 0;
    bool has_pressed = (done & so_far & ARENA_BUTTONS) != 0;
    /* A press takes its meaning from the direction and the other presses on its tick. */
    return !undoes && !(has_turned && turns) && !(has_pressed && (turns || presses));
}

input_receipt input_queue_apply(input_queue *queue, int32_t tick) {
    input_receipt receipt = {0};
    arena_input before = queue->held;
    while (queue->count > 0) {
        const queued_input *next = input_at(queue, 0);
        if (next->tick > tick || !can_share_tick(before, queue->held, next->buttons)) {
            break;
        }
        if (!receipt.any || next->margin_ticks < receipt.margin_ticks) {
            receipt.margin_ticks = next->margin_ticks;
        }
        receipt.any = true;
        receipt.late |= next->tick < tick && next->buttons != queue->held;
        receipt.sequence = next->sequence;
        receipt.margin_us = next->margin_us;
        queue->held = next->buttons;
        /* An empty one starts again from the front, which is in the cache. */
        queue->first = --queue->count > 0 ? slot_of(queue, 1) : 0;
    }
    return receipt;
}
