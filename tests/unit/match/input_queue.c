/* Which inputs share a tick. */
#include "match/input_queue.h"

#include <criterion/criterion.h>
#include <stdlib.h>

enum {
    L = ARENA_BUTTON_LIGHT,
    M = ARENA_BUTTON_MEDIUM,
    DOWN = ARENA_DOWN,
    RIGHT = ARENA_RIGHT,
    END = ARENA_ANY_INPUT + 1,
};

#define INPUTS(...) ((const int[]){__VA_ARGS__, END})

/* A burst that is all due at once must give exactly these inputs, one a tick. */
static void expect_ticks(const int *burst, const int *ticks) {
    input_queue queue = {0};
    for (; *burst != END; burst++) {
        cr_assert(input_queue_push(&queue, (queued_input){.buttons = (arena_input)*burst}));
    }
    for (int32_t tick = 0; ticks[tick] != END; tick++) {
        cr_assert(input_queue_apply(&queue, tick).any);
        cr_expect_eq(queue.held, ticks[tick], "tick %d holds %d", tick, queue.held);
    }
    cr_expect_eq(queue.count, 0);
    input_queue_free(&queue);
}

Test(input_queue, a_press_and_its_release_each_last_a_tick) {
    expect_ticks(INPUTS(L, 0, L, 0), INPUTS(L, 0, L, 0));
}

Test(input_queue, a_release_shares_a_tick_with_the_next_press_of_another_button) {
    expect_ticks(INPUTS(L, 0, M, 0), INPUTS(L, M, 0));
}

Test(input_queue, two_presses_keep_their_order) {
    expect_ticks(INPUTS(L, L | M), INPUTS(L, L | M));
}

Test(input_queue, every_step_of_a_motion_lasts_a_tick_and_the_press_joins_the_last) {
    expect_ticks(INPUTS(DOWN, DOWN | RIGHT, RIGHT, RIGHT | L), INPUTS(DOWN, DOWN | RIGHT, RIGHT | L));
}

Test(input_queue, a_double_tap_keeps_its_gap) {
    expect_ticks(INPUTS(RIGHT, 0, RIGHT), INPUTS(RIGHT, 0, RIGHT));
}

Test(input_queue, a_press_never_takes_a_later_direction) {
    expect_ticks(INPUTS(L, L | DOWN), INPUTS(L, L | DOWN));
}

Test(input_queue, a_full_queue_refuses_a_change_and_keeps_what_it_has) {
    input_queue queue = {0};
    for (int index = 0; index < INPUT_QUEUE_CAPACITY; index++) {
        cr_assert(input_queue_push(&queue, (queued_input){.buttons = index % 2 ? 0 : L}));
    }
    cr_expect_not(input_queue_push(&queue, (queued_input){.buttons = M}));
    cr_expect(input_queue_push(&queue, (queued_input){.buttons = 0}));
    cr_expect_eq(queue.count, INPUT_QUEUE_CAPACITY);
    input_queue_free(&queue);
}

Test(input_queue, it_keeps_its_order_as_it_grows_wherever_its_ring_had_got_to) {
    for (int32_t taken = 0; taken < INPUT_QUEUE_NEAR; taken++) {
        input_queue queue = {0};
        int32_t applied = 0;
        for (int32_t pushed = 0; pushed < 3 * INPUT_QUEUE_NEAR; pushed++) {
            cr_assert(input_queue_push(
                &queue, (queued_input){.sequence = pushed, .tick = pushed, .buttons = pushed % 2 ? 0 : L}));
            while (pushed == INPUT_QUEUE_NEAR - 1 && applied < taken) {
                input_queue_apply(&queue, applied++);
            }
        }
        for (; applied < 3 * INPUT_QUEUE_NEAR; applied++) {
            input_receipt receipt = input_queue_apply(&queue, applied);
            cr_assert(receipt.any && receipt.sequence == (uint32_t)applied, "input %d, after %d were taken",
                      applied, taken);
        }
        input_queue_free(&queue);
    }
}

/* Each press with the direction that it was made in, and each step of direction, as one running hash. */
static uint64_t add_meaning(uint64_t hash, unsigned before, unsigned after) {
    const uint64_t prime = 1099511628211U;
    if ((before ^ after) & ARENA_DIRECTIONS) {
        hash = hash * prime + 1 + (after & ARENA_DIRECTIONS);
    }
    unsigned pressed = after & ~before & ARENA_BUTTONS;
    return pressed ? hash * prime + 1 + (pressed | (after & ARENA_DIRECTIONS)) : hash;
}

Test(input_queue, random_bursts_keep_every_press_and_step_in_order_and_drain_faster_than_they_came) {
    uint16_t random[3] = {1, 2, 3};
    input_queue queue = {0};
    uint64_t sent = 0;
    uint64_t applied = 0;
    int32_t changes = 0;
    int32_t tick = 0;
    for (int burst = 0; burst < 500; burst++) {
        for (long left = nrand48(random) % INPUT_QUEUE_CAPACITY; left > 0; left--, changes++) {
            arena_input before = input_queue_newest(&queue);
            arena_input after = before ^ (1U << nrand48(random) % 11);
            cr_assert(input_queue_push(&queue, (queued_input){.tick = tick, .buttons = after}));
            sent = add_meaning(sent, before, after);
        }
        while (queue.count > 0) {
            arena_input before = queue.held;
            input_queue_apply(&queue, tick++);
            applied = add_meaning(applied, before, queue.held);
        }
    }
    cr_expect_eq(applied, sent);
    cr_expect_lt(tick, changes * 3 / 4);
    input_queue_free(&queue);
}
