/* Matches played through faults that a seed chooses. ARENA_SEEDS=N runs N seeds, ARENA_FIRST_SEED says from
 * which, and ARENA_TRACE=1 prints what happens. */
#include "hall/cluster.h"
#include "hall/people.h"
#include "hall/server.h"
#include "support/random_play.h"

#include <stdlib.h>

TestSuite(seeded, .init = cluster_open, .fini = cluster_close);

enum {
    USUAL_SEEDS = 8,
    STORM = 40 * SECOND,
    MOST_LIVE = 5,
};

/* One that is running, or NULL. */
static worker *some_worker(void) {
    worker *chosen = NULL;
    int running = 0;
    for (worker *each = workers; each < workers + worker_count; each++) {
        if (each->hall && !wire_is_frozen(&each->wire) && one_in(++running)) {
            chosen = each;
        }
    }
    return chosen;
}

/* Short ones are the likelier, and the longest outlasts a lease, the calm and a timeout. */
static int64_t some_while(void) {
    return roll(1, one_in(2) ? 2 * SECOND : 12 * SECOND);
}

static void ask_for_match(worker *asked) {
    static const billing_kind kinds[] = {BILLING_RANKED, BILLING_CASUAL, BILLING_BOT, BILLING_EXHIBITION};
    match_wish wish = {.kind = kinds[roll(0, 3)]};
    wish.on_the_house = wish.kind == BILLING_EXHIBITION && !one_in(3);
    wish.is_brawl = wish.kind == BILLING_CASUAL;
    wish.has_rare_fighter = one_in(4) && !asked->plan.lacks_fighter;
    wish.rounds = one_in(4) ? 3 : 1;
    wish.round_seconds = (int32_t)roll(2, wish.rounds == 1 ? 14 : 3);
    people_ask(asked, wish);
}

static void doom_a_call(worker *victim) {
    static const store_script scripts[] = {SCRIPT_RENEW,         SCRIPT_OPEN_MATCH, SCRIPT_COLLECT,
                                           SCRIPT_CONFIRM_MATCH, SCRIPT_FINISH,     SCRIPT_HAND_OVER};
    store_script script = scripts[roll(0, sizeof scripts / sizeof *scripts - 1)];
    wire_doom(&victim->wire, script, one_in(2) ? roll(WIRE_REQUEST_LOST, WIRE_ANSWER_LOST) : some_while());
}

static void crash(worker *victim) {
    const char *suspect = one_in(3) ? NULL : "";
    for (int i = 0; suspect && !suspect[0] && i < ledger_count; i++) {
        suspect = worker_find(victim, ledger[i].id) && one_in(2) ? ledger[i].id : "";
    }
    worker_crash(victim, suspect);
    victim->replace_at = the.beat + some_while();
}

static void freeze(worker *victim) {
    victim->wire.frozen_until = the.beat + some_while();
    trace("FAULT: %s is frozen until %d", victim->wire.id, (int)victim->wire.frozen_until);
}

static void cut_off(worker *victim) {
    int64_t *until = one_in(3) ? &victim->wire.deaf_until : &victim->wire.cut_until;
    *until = the.beat + some_while();
    trace("FAULT: %s is cut off until %d", victim->wire.id, (int)*until);
}

static void fill_disk(worker *victim) {
    victim->disk_fails_until = victim->drain < HALL_STOPPING ? the.beat + some_while() : 0;
}

static void drain(worker *victim) {
    hall_drain wanted =
        victim->drain == HALL_DRAINING ? HALL_OPEN : (hall_drain)roll(HALL_DRAINING, HALL_PARKING);
    bool whole_node = one_in(2);
    for (worker *each = workers; each < workers + worker_count; each++) {
        bool is_meant = each == victim || (whole_node && each->plan.node == victim->plan.node);
        if (is_meant && each->hall && !wire_is_frozen(&each->wire) &&
            (each->drain < HALL_STOPPING || wanted > each->drain)) {
            worker_drain(each, wanted, whole_node);
            each->replace_at = wanted >= HALL_STOPPING ? the.beat + some_while() : 0;
        }
    }
}

static void stop_a_match(worker *asked) {
    tracked *chosen = &ledger[roll(0, ledger_count)];
    if (chosen < ledger + ledger_count) {
        chosen->was_stopped = true;
        hall_stop_match(asked->hall, chosen->id);
    }
}

static void give_up(worker *unused) {
    (void)unused;
    people_lose_heart();
}

static void fail_redis(worker *unused) {
    (void)unused;
    server_state state = (server_state)roll(SERVER_STALLED, SERVER_FULL);
    server_fail(state, some_while());
}

static void lose_data(worker *unused) {
    (void)unused;
    int64_t down_beats = roll(1, 3 * SECOND);
    if (one_in(4)) {
        server_lose_everything(down_beats);
    } else {
        server_lose_writes(some_while(), down_beats);
    }
}

typedef void fault(worker *victim);

static fault *const faults[] = {doom_a_call, doom_a_call, doom_a_call,  crash,   freeze,     cut_off,
                                fill_disk,   drain,       stop_a_match, give_up, fail_redis, lose_data};

enum {
    FAULT_KINDS = sizeof faults / sizeof *faults
};

/* Each seed leaves some kinds out, so that the rest meet each other more often. */
static void play(long seed) {
    cluster_begin(seed);
    bool is_used[FAULT_KINDS];
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        is_used[kind] = !one_in(3);
    }
    int64_t beats_a_fault = roll(SECOND / 3, 2 * SECOND);
    for (int number = (int)roll(1, 4); number > 0; number--) {
        worker_plan plan = {.node = number % NODES, .number = number, .places = roll(1, MOST_LIVE)};
        plan.lacks_fighter = one_in(4);
        worker_start(plan);
    }
    while (the.beat < STORM) {
        worker *chosen = some_worker();
        if (chosen && ledger_count_live() < MOST_LIVE && one_in(SECOND)) {
            ask_for_match(chosen);
        }
        int64_t kind = roll(0, FAULT_KINDS - 1);
        if (chosen && is_used[kind] && one_in(beats_a_fault)) {
            faults[kind](chosen);
        }
        cluster_run(1);
    }
    cluster_end();
}

Test(seeded, every_match_gets_one_outcome_whatever_fails) {
    const char *asked = getenv("ARENA_FIRST_SEED");
    long first = asked ? strtol(asked, NULL, 10) : 1;
    long takeovers = 0;
    for (long seed = first; seed < first + seeds_or(USUAL_SEEDS); seed++) {
        play(seed);
        for (int i = 0; i < worker_count; i++) {
            takeovers += workers[i].counts[HALL_TAKEOVERS];
        }
    }
    cr_assert(asked || takeovers > 0, "no match ever moved");
}
