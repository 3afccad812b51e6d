#include "cli/bench/presses.h"

#include <string.h>

static void remove_oldest(bench_presses *ledger) {
    ledger->count--;
    memmove(ledger->in_flight, ledger->in_flight + 1, (size_t)ledger->count * sizeof(bench_press));
}

static void write_off_oldest(bench_presses *ledger) {
    if (ledger->in_flight[0].behind_snapshot) {
        ledger->totals->unseen++;
    } else {
        ledger->totals->lost++;
    }
    remove_oldest(ledger);
}

void bench_presses_sent(bench_presses *ledger, bench_press press) {
    if (ledger->count == BENCH_MAX_PRESSES_IN_FLIGHT) {
        write_off_oldest(ledger);
    }
    ledger->in_flight[ledger->count++] = press;
}

/* The oldest that could be one of these buttons going down on this tick, or -1. */
static int find_press(const bench_presses *ledger, int32_t tick, unsigned pressed) {
    for (int index = 0; index < ledger->count; index++) {
        if ((ledger->in_flight[index].button & pressed) && ledger->in_flight[index].tick <= tick) {
            return index;
        }
    }
    return -1;
}

static void count_applied(bench_presses *ledger, bench_applied_press press) {
    ledger->totals->applied++;
    ledger->totals->on_time += press.on_time;
    if (ledger->applied_count == BENCH_REMEMBERED_PRESSES) {
        memmove(ledger->applied, ledger->applied + 1, (size_t)--ledger->applied_count * sizeof press);
    }
    ledger->applied[ledger->applied_count++] = press;
}

void bench_presses_shown(bench_presses *ledger, int32_t tick, arena_input held) {
    int index = find_press(ledger, tick, held & ~ledger->shown);
    ledger->shown = held;
    if (index < 0) {
        return;
    }
    /* Presses are applied in order, so those before it never will be. */
    for (int passed = 0; passed < index; passed++) {
        write_off_oldest(ledger);
    }
    count_applied(ledger, (bench_applied_press){.tick = tick, .on_time = ledger->in_flight[0].tick == tick});
    remove_oldest(ledger);
}

void bench_presses_acknowledged(bench_presses *ledger, uint32_t sequence) {
    while (ledger->count > 0 && ledger->in_flight[0].sequence <= sequence) {
        write_off_oldest(ledger);
    }
}

void bench_presses_rejoined(bench_presses *ledger, uint32_t sequence) {
    while (ledger->count > 0 && ledger->in_flight[ledger->count - 1].sequence > sequence) {
        ledger->totals->lost++;
        ledger->count--;
    }
}

void bench_presses_moved(bench_presses *ledger, int32_t tick) {
    while (ledger->applied_count > 0 && ledger->applied[ledger->applied_count - 1].tick >= tick) {
        ledger->totals->applied--;
        ledger->totals->on_time -= ledger->applied[--ledger->applied_count].on_time;
        ledger->totals->lost++;
    }
    while (ledger->count > 0) {
        ledger->in_flight[0].behind_snapshot = ledger->in_flight[0].tick < tick;
        write_off_oldest(ledger);
    }
}

void bench_presses_snapshot(bench_presses *ledger, arena_input held) {
    ledger->shown = held;
    for (int index = 0; index < ledger->count; index++) {
        ledger->in_flight[index].behind_snapshot = true;
    }
}

void bench_presses_ended(bench_presses *ledger, int32_t tick) {
    while (ledger->count > 0 && ledger->in_flight[0].tick < tick - BENCH_MAX_FLIGHT_TICKS) {
        write_off_oldest(ledger);
    }
    ledger->count = 0;
}
