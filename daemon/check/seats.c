/* Seat bias: each duel is also played in a mirror, with the seats swapped. */
#include "base/memory.h"
#include "check/duel.h"
#include "check/mirror.h"
#include "sim/arithmetic.h"

enum {
    LEAST_TICKS = 600,
    MOST_POINTS_APART = 25,
};

/* A fighter must come out exactly the same. */
static bool mirror_fighter(const check_subject *subject, duel *played) {
    sim_setup setup = mirror_setup(&played->setup);
    sim_state image;
    sim_events events;
    sim_start(&setup, &image);
    while (!duel_is_over(played)) {
        sim_state before = played->state;
        arena_input inputs[SIM_MAX_FIGHTERS];
        mirror_inputs(inputs, duel_choose(played));
        duel_step(played);
        sim_step(&setup, &image, inputs, &events);
        const char *difference = mirror_difference(&played->state, &image);
        if (difference) {
            report_mistake(subject->report, CHECK_SEATS,
                           "%s, it acts differently in the other seat and on the other side: %s. A hook must "
                           "not favour a slot or a team, and must multiply any x by `facing`",
                           duel_moment(played, &before).text, difference);
            duel_save(played, played->state.tick, &subject->report->results[CHECK_SEATS]);
            return false;
        }
    }
    return true;
}

static const struct {
    arena_input inputs;
    const char *name;
} habits[] = {
    {ARENA_RIGHT, "forward"},
    {ARENA_LEFT, "back"},
    {ARENA_BUTTON_BLOCK, "block"},
    {ARENA_BUTTONS & ~ARENA_BUTTON_BLOCK, "a button"},
};

/* Of the ticks on which the brain in the real duel faced one way. */
typedef struct tally {
    int32_t ticks;
    int32_t held[COUNT_OF(habits)][2]; /* in the duel, and in the mirror */
} tally;

static bool judge(const check_subject *subject, const duel *played, const tally *seen, bool faced_right) {
    for (size_t i = 0; seen->ticks >= LEAST_TICKS && i < COUNT_OF(habits); i++) {
        int32_t real = 100 * seen->held[i][0] / seen->ticks;
        int32_t mirrored = 100 * seen->held[i][1] / seen->ticks;
        if (sim_abs(real - mirrored) > MOST_POINTS_APART) {
            report_mistake(
                subject->report, CHECK_SEATS,
                "\"%s\" holds %s on %d%% of ticks in seat %d facing %s, but on %d%% in a mirror of "
                "the same fight. ARENA_LEFT and ARENA_RIGHT are as seen on the screen, so choose "
                "between them by `facing`, and do not depend on `slot`",
                played->brain->id, habits[i].name, real, played->seat, faced_right ? "right" : "left",
                mirrored);
            return false;
        }
    }
    return true;
}

/* A brain's chance differs from seat to seat, so only its habits can be compared. */
static bool mirror_brain(const check_subject *subject, duel *played) {
    sim_setup setup = mirror_setup(&played->setup);
    bot *twin = bot_new(played->brain, &setup, 1 - played->seat);
    tally tallies[2] = {0};
    while (!duel_is_over(played)) {
        sim_state image = mirror_state(&played->state);
        int32_t facing = played->state.fighters[played->seat].facing;
        arena_input real = sim_input_facing(duel_choose(played)[played->seat], facing);
        arena_input mirrored = sim_input_facing(bot_think(twin, &image), -facing);
        tally *seen = &tallies[facing > 0];
        seen->ticks++;
        for (size_t i = 0; i < COUNT_OF(habits); i++) {
            seen->held[i][0] += (real & habits[i].inputs) != 0;
            seen->held[i][1] += (mirrored & habits[i].inputs) != 0;
        }
        duel_step(played);
    }
    bot_free(twin);
    return judge(subject, played, &tallies[1], true) && judge(subject, played, &tallies[0], false);
}

void check_seats(check_subject *subject) {
    bool fair = true;
    for (int32_t number = 0; fair && number < duel_count(subject); number++) {
        duel *played = duel_new(subject, number);
        fair = played->brain ? mirror_brain(subject, played) : mirror_fighter(subject, played);
        duel_free(subject, played);
    }
    report_done(subject->report, CHECK_SEATS);
}
