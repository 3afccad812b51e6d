#include "match/departures.h"

#include "sim/gauntlet.h"

static bool is_gauntlet(const match *live) {
    return live->lineup.setup.descriptor.mode == SIM_MODE_GAUNTLET;
}

match_seat_result match_result_of_seat(const match *played, int32_t number) {
    if (played->seats[number].parting.left || !is_gauntlet(played)) {
        return played->seats[number].parting;
    }
    const sim_descriptor *descriptor = &played->lineup.setup.descriptor;
    const sim_state *state = &played->timeline.state;
    int32_t earned = gauntlet_tally_of(descriptor, state).coins;
    int32_t spent = descriptor->seats[number].purse + earned - gauntlet_purse(descriptor, state, number);
    return (match_seat_result){.earned = earned, .spent = spent};
}

static void note_parting(match *live, int32_t number) {
    seat *person = &live->seats[number];
    person->parting = match_result_of_seat(live, number);
    person->parting.left = true;
}

void departures_recall(match *live, const arena_input inputs[SIM_MAX_FIGHTERS]) {
    const sim_state *state = &live->timeline.state;
    for (int32_t number = 0; number < live->seat_count && !match_is_duel(live); number++) {
        seat *person = &live->seats[number];
        if (person->bot || person->out || state->phase != SIM_PHASE_FIGHT) {
            continue;
        }
        if (inputs[number] == SIM_INPUT_LEAVE) {
            note_parting(live, number);
        }
        person->out = person->parting.left || state->entrants[number].lives <= 0;
    }
}

static void see_out(match *live, int32_t number, int64_t now_ns) {
    seat *person = &live->seats[number];
    const sim_state *state = &live->timeline.state;
    if (person->out || state->phase != SIM_PHASE_FIGHT) {
        return;
    }
    if (state->entrants[number].lives > 0) {
        if (!person->resigned && !presence_is_out_of_time(live, person, now_ns)) {
            return;
        }
        note_parting(live, number);
    }
    person->out = true;
    live->presence_revision++;
}

static bool wants_more(const match *live, const seat *person) {
    bool is_watching = person->holder && !person->resigned && !person->parting.left;
    return is_watching || (!person->out && live->timeline.state.phase == SIM_PHASE_FIGHT);
}

static int32_t find_leader(const match *live) {
    const sim_state *state = &live->timeline.state;
    int32_t leader = SIM_NONE;
    int64_t most = 0;
    for (int32_t number = 0; number < live->seat_count && !is_gauntlet(live); number++) {
        int64_t standing =
            (int64_t)state->entrants[number].lives * INT32_MAX + state->fighters[number].health;
        if (!live->seats[number].out && standing > most) {
            leader = number;
            most = standing;
        }
    }
    return leader;
}

static presence_ruling rule_before_start(const match *live, int64_t now_ns) {
    bool anyone_willing = false;
    for (int32_t number = 0; number < live->seat_count; number++) {
        anyone_willing |= !live->seats[number].bot && !live->seats[number].resigned;
    }
    bool is_wanted = anyone_willing || live->is_resumed;
    return (presence_ruling){is_wanted && !presence_has_waited_enough(live, now_ns) ? MATCH_LIVE : MATCH_VOID,
                             SIM_NONE};
}

presence_ruling departures_rule(match *live, int64_t now_ns) {
    if (!match_has_begun(live)) {
        return rule_before_start(live, now_ns);
    }
    bool has_people = false;
    bool is_wanted = false;
    for (int32_t number = 0; number < live->seat_count; number++) {
        if (!live->seats[number].bot) {
            see_out(live, number, now_ns);
            has_people = true;
            is_wanted |= wants_more(live, &live->seats[number]);
        }
    }
    return has_people && !is_wanted ? (presence_ruling){MATCH_FINISHED, find_leader(live)}
                                    : (presence_ruling){MATCH_LIVE, SIM_NONE};
}
