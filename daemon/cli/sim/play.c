#include "cli/sim/play.h"

#include "cli/common/commands.h"
#include "cli/common/trace.h"
#include "plugin/bot.h"
#include "plugin/guard.h"
#include "plugin/horde.h"
#include "sim/journal.h"

typedef struct turn {
    const sim_setup *setup;
    sim_state *state;
    bot *bots[SIM_MAX_FIGHTERS];
    horde enemies;
    bool enemies_are_scripted;
    arena_input held[SIM_MAX_FIGHTERS];
    sim_events events;
} turn;

static void take_turn(void *context) {
    turn *self = context;
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        self->held[seat] = self->bots[seat] ? bot_think(self->bots[seat], self->state) : self->held[seat];
    }
    if (!self->enemies_are_scripted) {
        horde_think(&self->enemies, self->state, self->held);
    }
    sim_step(self->setup, self->state, self->held, &self->events);
}

bool play_match(const lineup *cast, const script *inputs, const options *given, sim_state *state,
                replay *record, failure *why) {
    /* Brains keep the setup that has no journal, so that their looking ahead is not heard. */
    sim_journal journal = {0};
    sim_setup heard = cast->setup;
    heard.journal = given->trace ? &journal : NULL;
    turn next = {.setup = &heard, .state = state, .enemies.players = cast};
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        next.bots[seat] = cast->brains[seat] ? bot_new(cast->brains[seat], &cast->setup, seat) : NULL;
    }
    for (size_t i = 0; i < inputs->count; i++) {
        next.enemies_are_scripted |= inputs->lines[i].change.seat >= cast->setup.descriptor.seat_count;
    }
    size_t next_line = 0;
    guard_fault fault = {0};
    sim_start(next.setup, state);
    while (!sim_is_finished(state) && state->tick < given->ticks) {
        script_play(inputs, &next_line, state->tick, next.held);
        horde_muster(&next.enemies, state);
        if (!guard_run(take_turn, &next, &fault)) {
            guard_describe(&fault, state->tick, why);
            failure_add_context(why, "with seed %u", next.setup->descriptor.seed);
            break;
        }
        if (given->save) {
            replay_record(record, next.held, state);
        }
        if (given->trace) {
            command_print_json(trace_line(next.setup, state, &next.events));
            journal_clear(&journal);
        }
    }
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        bot_free(next.bots[seat]);
    }
    horde_free(&next.enemies);
    return !fault.culprit;
}
