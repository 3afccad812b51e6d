#include "rules/bout.h"

#include "check/mirror.h"
#include "replay/script.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_TICKS = 2400
};

sparring bout;
static sim_state states[MAX_TICKS];
static sim_events events[MAX_TICKS];

void begin_with(const arena_fighter *first, const arena_fighter *second, int32_t gap_mm) {
    sparring_begin(&bout, probe_link(first), probe_link(second), gap_mm);
}

void begin(int32_t gap_mm) {
    begin_with(&probe, &probe, gap_mm);
}

void begin_in_corner(void) {
    begin(CLOSE);
    sparring_corner(&bout);
}

sim_platform *add_platform(sim_platform platform) {
    sim_stage *stage = &bout.setup.descriptor.stage;
    stage->platforms[stage->platform_count] = platform;
    return &stage->platforms[stage->platform_count++];
}

sim_fighter *now(int32_t seat) {
    return &bout.state.fighters[seat];
}

void force(int32_t seat, const char *move) {
    int32_t index = sim_kit_find(sim_kit_of(&bout.setup, now(seat)), SIM_TABLE_MOVES, move);
    cr_assert_neq(index, SIM_NONE, "there is no move %s", move);
    sim_force_move(&bout.setup, &bout.state, seat, index);
    cr_assert_eq(now(seat)->move, index, "seat %d cannot start %s before tick %d", seat, move,
                 bout.state.tick);
}

static void step_both_ways(const sim_setup *mirrored_setup) {
    sim_state image = mirror_state(&bout.state);
    arena_input mirrored[SIM_MAX_FIGHTERS];
    sim_events unused;
    mirror_inputs(mirrored, bout.held);
    sim_step(mirrored_setup, &image, mirrored, &unused);

    int32_t tick = bout.state.tick;
    sparring_step(&bout);
    states[tick] = bout.state;
    events[tick] = bout.events;
    const char *difference = mirror_difference(&bout.state, &image);
    if (difference) {
        cr_assert_fail("%s", difference);
    }
}

void play(int32_t last_tick, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *end = strchr(text, ';'); end; end = strchr(end, ';')) {
        *end = '\n';
    }
    script inputs;
    failure why;
    cr_assert(script_parse(&inputs, "script", (const uint8_t *)text, strlen(text), SIM_MAX_FIGHTERS, &why),
              "%s", why.text);
    cr_assert_lt(last_tick, MAX_TICKS);
    sim_setup mirrored = mirror_setup(&bout.setup);
    for (size_t next = 0; bout.state.tick <= last_tick && !sim_is_finished(&bout.state);) {
        script_play(&inputs, &next, bout.state.tick, bout.held);
        step_both_ways(&mirrored);
    }
    script_free(&inputs);
}

const sim_state *state_at(int32_t tick) {
    cr_assert(tick >= 0 && tick < bout.state.tick, "tick %d was not played", tick);
    return &states[tick];
}

const sim_fighter *at(int32_t tick, int32_t seat) {
    return &state_at(tick)->fighters[seat];
}

const char *move_at(int32_t tick, int32_t seat) {
    const sim_move *move = sim_move_of(sim_kit_of(&bout.setup, at(tick, seat)), at(tick, seat));
    return move ? move->table.name : "";
}

int32_t x_at(int32_t tick, int32_t seat) {
    return sim_mm(at(tick, seat)->x);
}

int32_t y_at(int32_t tick, int32_t seat) {
    return sim_mm(at(tick, seat)->y);
}

/* Returns how many there are in all, and gives the one asked for. */
static int32_t find_event(sim_event_type type, int32_t which, int32_t *tick, const sim_event **found) {
    int32_t count = 0;
    for (const sim_events *list = events; list < events + bout.state.tick; list++) {
        for (const sim_event *event = list->items; event < list->items + list->count; event++) {
            if (event->type == type && count++ == which) {
                *tick = list->tick;
                *found = event;
            }
        }
    }
    return count;
}

int32_t count_of(sim_event_type type) {
    int32_t tick = NEVER;
    const sim_event *found = NULL;
    return find_event(type, 0, &tick, &found);
}

int32_t tick_of(sim_event_type type, int32_t which) {
    int32_t tick = NEVER;
    const sim_event *found = NULL;
    find_event(type, which, &tick, &found);
    return tick;
}

const sim_event *event_of(sim_event_type type, int32_t which) {
    int32_t tick = NEVER;
    const sim_event *found = NULL;
    find_event(type, which, &tick, &found);
    cr_assert(found, "there was no %s number %d", sim_event_name(type), which);
    return found;
}

int32_t tick_in_state(int32_t seat, int32_t state, int32_t from_tick) {
    for (int32_t tick = from_tick; tick < bout.state.tick; tick++) {
        if (states[tick].fighters[seat].state == state) {
            return tick;
        }
    }
    return NEVER;
}

int32_t tick_free(int32_t seat, int32_t from_tick) {
    for (int32_t tick = from_tick; tick < bout.state.tick; tick++) {
        if (sim_is_free(&states[tick].fighters[seat])) {
            return tick;
        }
    }
    return NEVER;
}

int32_t tick_starting(int32_t seat, const char *move) {
    for (int32_t tick = 0; tick < bout.state.tick; tick++) {
        if (strcmp(move_at(tick, seat), move) == 0) {
            return tick;
        }
    }
    return NEVER;
}
