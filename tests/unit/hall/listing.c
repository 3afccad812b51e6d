/* What the store tells of a match while all is well. */
#include "hall/scene.h"

TestSuite(listing, .init = scene_open, .fini = cluster_close);

static long long stored_tick(const tracked *known) {
    store_command id = COMMAND(known->id);
    redisReply *page = server_run(SCRIPT_READ_MATCH, &id);
    long long tick = page->element[1]->element[0]->element[2]->integer;
    freeReplyObject(page);
    buffer_free(&id.encoded);
    return tick;
}

Test(listing, a_live_matchs_tick_is_never_two_seconds_old) {
    worker *only = scene_worker(0, false);
    const tracked *known = scene_match(only, 10);
    for (int32_t beat = 0; beat < 8 * SECOND; beat++) {
        cluster_run(1);
        cr_assert_lt(tick_on(only, known) - stored_tick(known), 2 * SECOND);
    }
    expect_outcome(known, "finished");
}
