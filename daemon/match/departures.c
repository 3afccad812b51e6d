#include "match/departures.h"

#include "base/clock.h"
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
        person->parting = match_result_of_seat(live, number);
        person->parting.left = true;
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
    bool in_time = now_ns - live->created_ns < MATCH_ARRIVAL_MS * NS_PER_MS;
    return (presence_ruling){anyone_willing && in_time ? MATCH_LIVE : MATCH_VOID, SIM_NONE};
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
