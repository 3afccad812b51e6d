#include "check/duel.h"

#include "base/memory.h"
#include "base/text.h"
#include "replay/script.h"
#include "sim/world.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static_assert(sizeof "9999 0 9+9 LMHSJBT" * 2 * DUEL_TICKS < REPORT_SCRIPT_BYTES, "any duel's script fits");

static int32_t partner_count(const check_subject *subject) {
    size_t count = 0;
    while (count < plugin_registry_count(subject->partners) &&
           plugin_registry_at(subject->partners, count)->kit) {
        count++;
    }
    assert(count > 0); /* check_file has made a lineup of them */
    return (int32_t)count;
}

int32_t duel_count(const check_subject *subject) {
    int32_t partners = partner_count(subject);
    const plugin_library *library = subject->library;
    return sim_max(DUEL_LEAST_COUNT, library->kit ? 2 * (partners + 1) : library->plugin_count * partners);
}

/* A fighter with a partner's id stands in for it, as it would in `arena sim`. */
static const plugin *partner_at(const check_subject *subject, int32_t number) {
    const plugin *tried = &subject->library->plugins[0];
    const plugin *partner = plugin_registry_at(subject->partners, (size_t)(number % partner_count(subject)));
    return tried->kit && strcmp(partner->id, tried->id) == 0 ? tried : partner;
}

static void seat_fighter(sim_setup *setup, int32_t seat, const plugin *fighter) {
    setup->kits[seat] = fighter->kit;
    setup->descriptor.seats[seat].cast = seat;
    TEXT_COPY(setup->descriptor.cast[seat].id, fighter->id);
    TEXT_COPY(setup->descriptor.cast[seat].module, fighter->module_hash.hex);
}

duel *duel_new(check_subject *subject, int32_t number) {
    const plugin_library *library = subject->library;
    const plugin *tried = &library->plugins[number % library->plugin_count];
    int32_t turn = number / library->plugin_count;
    duel *made = memory_new(sizeof *made);
    made->setup.descriptor = subject->descriptor;
    made->setup.descriptor.seed = (uint32_t)number;
    made->setup.descriptor.cast_count = 2;
    made->seat = turn % 2;
    if (tried->kit) {
        seat_fighter(&made->setup, made->seat, tried);
        seat_fighter(&made->setup, 1 - made->seat, number < 2 ? tried : partner_at(subject, number / 2 - 1));
    } else {
        seat_fighter(&made->setup, made->seat, partner_at(subject, turn));
        seat_fighter(&made->setup, 1 - made->seat, partner_at(subject, number));
        made->brain = tried;
        made->thinker = bot_new(tried, &made->setup, made->seat);
    }
    for (int32_t seat = 0; seat < 2; seat++) {
        made->players[seat].chance = sim_mix((uint32_t)(2 * number + seat));
    }
    sim_start(&made->setup, &made->state);
    subject->playing = made;
    return made;
}

void duel_free(check_subject *subject, duel *freed) {
    subject->playing = NULL;
    bot_free(freed->thinker);
    free(freed);
}

bool duel_is_over(const duel *played) {
    return played->state.tick >= DUEL_TICKS || sim_is_finished(&played->state);
}

arena_input *duel_choose(duel *played) {
    arena_input *inputs = played->inputs[played->state.tick];
    int32_t own = played->seat;
    inputs[1 - own] = player_choose(&played->players[1 - own], &played->setup, &played->state, 1 - own);
    inputs[own] = played->thinker ? bot_think(played->thinker, &played->state)
                                  : player_choose(&played->players[own], &played->setup, &played->state, own);
    return inputs;
}

void duel_step(duel *played) {
    sim_step(&played->setup, &played->state, played->inputs[played->state.tick], &played->events);
}

static void write_script(const duel *played, int32_t ticks, check_result *result) {
    buffer text = {0};
    buffer_printf(&text, "# TICK SEAT DIRECTION [BUTTONS]\n");
    for (int32_t tick = 0; tick < ticks; tick++) {
        for (int32_t seat = 0; seat < 2; seat++) {
            arena_input input = played->inputs[tick][seat];
            bool is_scripted = !played->brain || seat != played->seat;
            if (is_scripted && input != (tick > 0 ? played->inputs[tick - 1][seat] : 0)) {
                script_write_line(&text, &(replay_change){tick, seat, input});
            }
        }
    }
    TEXT_COPY(result->script, (const char *)text.data);
    buffer_free(&text);
}

void duel_save(const duel *played, int32_t ticks, check_result *result) {
    const sim_descriptor *descriptor = &played->setup.descriptor;
    buffer flags = {0};
    for (int32_t seat = 0; seat < 2; seat++) {
        bool thinks = played->brain && seat == played->seat;
        buffer_printf(&flags, "--seat %s%s%s ", descriptor->cast[seat].id, thinks ? ":" : "",
                      thinks ? played->brain->id : "");
    }
    buffer_printf(&flags, "--stage %s --seed %u --rounds %d --round-seconds %d --ticks %d",
                  descriptor->stage.id, descriptor->seed, descriptor->rounds, descriptor->round_seconds,
                  ticks);
    TEXT_COPY(result->flags, (const char *)flags.data);
    buffer_free(&flags);
    write_script(played, sim_min(ticks, DUEL_TICKS), result);
}

static void name_move(buffer *text, const duel *played, const sim_state *state, int32_t seat) {
    const sim_move *move = sim_move_of(played->setup.kits[seat], &state->fighters[seat]);
    if (move) {
        buffer_printf(text, " in its move \"%s\"", move->table.name);
    }
}

failure duel_moment(const duel *played, const sim_state *state) {
    int32_t other = 1 - played->seat;
    buffer text = {0};
    buffer_printf(&text, "on tick %d", state->tick);
    name_move(&text, played, state, played->seat);
    if (!played->brain && played->setup.kits[0] == played->setup.kits[1]) {
        buffer_printf(&text, ", against itself");
        name_move(&text, played, state, other);
    } else {
        buffer_printf(&text, ", against \"%s\"", played->setup.descriptor.cast[other].id);
    }
    failure moment;
    TEXT_COPY(moment.text, (const char *)text.data);
    buffer_free(&text);
    return moment;
}

void duel_report_fault(const check_subject *subject, const guard_fault *fault) {
    const duel *played = subject->playing;
    report_mistake(subject->report, CHECK_CRASHES, "\"%s\" %s in its %s hook %s", fault->culprit->id,
                   fault->cause, fault->hook,
                   played ? duel_moment(played, &played->state).text : "during the search for combos");
    if (played) {
        duel_save(played, played->state.tick + 1, &subject->report->results[CHECK_CRASHES]);
    }
}
