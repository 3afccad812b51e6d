#include "match/step.h"

#include "base/memory.h"
#include "plugin/guard.h"

#include <string.h>

typedef struct step {
    match *match;
    tick_news news;
    arena_input inputs[SIM_MAX_FIGHTERS];
} step;

/* Only the server may say that a seat has left, since it must also keep the record of that. */
static seat_turn take_turn(match *live, int32_t number) {
    seat *playing = &live->seats[number];
    seat_turn turn = seat_take_turn(playing, &live->timeline.state);
    if (playing->parting.left) {
        bool is_news = live->record.held[number] != SIM_INPUT_LEAVE;
        return (seat_turn){SIM_INPUT_LEAVE, is_news, is_news};
    }
    if (turn.buttons == SIM_INPUT_LEAVE && !match_is_duel(live)) {
        playing->resigned = true;
        return (seat_turn){0, true, true};
    }
    return turn;
}

static void run(void *context) {
    step *self = context;
    match *live = self->match;
    for (int32_t number = 0; number < live->seat_count; number++) {
        seat_turn turn = take_turn(live, number);
        self->inputs[number] = turn.buttons;
        self->news.to_others |= turn.news_to_others ? seat_bit(number) : 0;
        self->news.to_holder |= turn.news_to_holder ? seat_bit(number) : 0;
    }
    horde_think(&live->enemies, &live->timeline.state, self->inputs);
    for (int32_t slot = live->seat_count; slot < SIM_MAX_FIGHTERS; slot++) {
        self->news.to_others |= self->inputs[slot] != live->record.held[slot] ? seat_bit(slot) : 0;
    }
    timeline_step(&live->timeline, &live->lineup.setup, self->inputs);
}

static void note_fault(const step *failed, const guard_fault *caught) {
    match *live = failed->match;
    live->fault = memory_new(sizeof *live->fault);
    *live->fault =
        (match_fault){.culprit = caught->culprit, .overran = caught->overran, .plugins = &live->lineup};
    guard_describe(caught, live->timeline.state.tick, &live->fault->text);
    memcpy(live->fault->inputs, failed->inputs, sizeof failed->inputs);
}

tick_news step_match(match *live) {
    sim_state before;
    bool may_spoil = live->has_hooks;
    if (may_spoil) {
        timeline_copy_state(&live->timeline, &live->timeline.state, &before);
    }
    horde_muster(&live->enemies, &live->timeline.state);
    step self = {.match = live};
    guard_fault caught;
    if (!guard_run(run, &self, &caught)) {
        if (may_spoil) {
            timeline_copy_state(&live->timeline, &before, &live->timeline.state);
        }
        note_fault(&self, &caught);
        return (tick_news){0};
    }
    replay_record(&live->record, self.inputs, &live->timeline.state);
    live->host->counters->ticks++;
    return self.news;
}
