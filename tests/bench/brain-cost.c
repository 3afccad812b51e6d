/* What a brain costs a tick, with the host's work to show it the fight, in steps of the same
 * matches. Each match is played with its brains, and again from the recorded buttons; the difference is
 * theirs. Both are processor time, the least of several passes. Prints a line of JSON for each kind of match.
 */
#include "ai/contest.h"
#include "base/clock.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    PASSES = 5,
    MATCHES = 20,
    LEVELS_APART = 10,
    MOST_TICKS = 20000,
};

typedef struct tally {
    int64_t played_ns;
    int64_t stepped_ns;
    int64_t ticks;
    int64_t thoughts;
} tally;

static arena_input buttons[MOST_TICKS][SIM_MAX_FIGHTERS];

static int64_t processor_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

static tally time_once(const char *seats, lineup_request request) {
    static contest game;
    contest_open(&game, seats, request);
    tally spent = {.played_ns = -processor_ns()};
    for (; !sim_is_finished(&game.state) && spent.ticks < MOST_TICKS; spent.ticks++) {
        spent.thoughts += contest_think(&game);
        memcpy(buttons[spent.ticks], game.held, sizeof game.held);
        contest_step(&game);
    }
    spent.played_ns += processor_ns();
    sim_start(&game.cast.setup, &game.state);
    spent.stepped_ns = -processor_ns();
    for (int64_t tick = 0; tick < spent.ticks; tick++) {
        sim_step(&game.cast.setup, &game.state, buttons[tick], &game.events);
    }
    spent.stepped_ns += processor_ns();
    contest_close(&game);
    return spent;
}

static void add_fastest(tally *total, const char *seats, lineup_request request) {
    tally best = time_once(seats, request);
    for (int pass = 1; pass < PASSES; pass++) {
        tally again = time_once(seats, request);
        best.played_ns = again.played_ns < best.played_ns ? again.played_ns : best.played_ns;
        best.stepped_ns = again.stepped_ns < best.stepped_ns ? again.stepped_ns : best.stepped_ns;
    }
    *total = (tally){total->played_ns + best.played_ns, total->stepped_ns + best.stepped_ns,
                     total->ticks + best.ticks, total->thoughts + best.thoughts};
}

int main(void) {
    /* A seat that names no fighter gets one by the seed. */
    static const struct {
        const char *mode;
        const char *seats;
    } kinds[] = {
        {"duel", ":easy :easy"},
        {"duel", ":normal :normal"},
        {"duel", ":hard :hard"},
        {"brawl", ":hard :hard :hard :hard"},
        {"gauntlet", ":hard"},
        {"duel", ":expert :hard"},
        {"brawl", ":expert :hard :hard :hard"},
        {"gauntlet", ":expert"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        tally total = {0};
        for (int32_t match = 0; match < MATCHES; match++) {
            int32_t level =
                strcmp(kinds[i].mode, "gauntlet") == 0 ? 1 + match * LEVELS_APART + match % LEVELS_APART : 0;
            add_fastest(&total, kinds[i].seats,
                        (lineup_request){kinds[i].mode, .seed = (uint32_t)match, .level = level});
        }
        /* The expert is charged for its opponents' thinking too, which would otherwise thin its own out. */
        int64_t shares = strstr(kinds[i].seats, "expert") ? total.ticks : total.thoughts;
        printf("{\"mode\": \"%s\", \"seats\": \"%s\", \"step_ns\": %.0f, \"brain_ns\": %.0f}\n",
               kinds[i].mode, kinds[i].seats, (double)total.stepped_ns / (double)total.ticks,
               (double)(total.played_ns - total.stepped_ns) / (double)shares);
    }
    return 0;
}
