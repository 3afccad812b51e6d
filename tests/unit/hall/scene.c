#include "hall/scene.h"

#include "store/keys.h"

void scene_open(void) {
    cluster_open();
    cluster_begin(1);
}

worker *scene_worker(int node, bool lacks_fighter) {
    worker *started = worker_start((worker_plan){node, worker_count, MAX_MATCHES, lacks_fighter});
    RUN_TO(server_number("HGET " KEY_LEASE "%s adopts", started->wire.id), 10 * SECOND)
    return started;
}

worker *runner_of(const tracked *known) {
    return worker_find(known->row.holder, known->id) ? known->row.holder : NULL;
}

int32_t tick_on(const worker *runner, const tracked *known) {
    const match *live = worker_find(runner, known->id);
    return live ? match_summarize(live).tick : -1;
}

tracked *scene_match(worker *asked, int32_t seconds) {
    tracked *known = &ledger[ledger_count];
    people_ask(asked,
               (match_wish){BILLING_RANKED, .has_rare_fighter = true, .rounds = 1, .round_seconds = seconds});
    RUN_TO(known < ledger + ledger_count && tick_on(runner_of(known), known) >= SECOND, 10 * SECOND)
    return known;
}

void expect_outcome(const tracked *known, const char *status) {
    cluster_end();
    redisReply *stored = server_ask("HGET " KEY_MATCH "%s status", known->id);
    cr_assert_str_eq(stored->str, status);
    freeReplyObject(stored);
}
