#include "cli/bench/view.h"

#include "sim/fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool bench_view_welcome(bench_view *view, const proto_welcome *welcome, failure *why) {
    sim_descriptor descriptor;
    const char *cause =
        sim_descriptor_decode(&descriptor, welcome->descriptor.data, welcome->descriptor.size);
    if (cause) {
        return FAIL(why, "this program cannot follow the server's match: %s", cause);
    }
    view->tick_limit = sim_tick_limit(&descriptor);
    view->has_state = false;
    return true;
}

static bool apply(bench_view *view, int32_t tick, const int64_t *changes, size_t count, failure *why) {
    if (!sim_delta_apply(&view->state, changes, count)) {
        return FAIL(why, "the changes for tick %d do not fit the state", tick);
    }
    if (view->state.tick != tick) {
        return FAIL(why, "the changes for tick %d lead to tick %d", tick, view->state.tick);
    }
    if (tick > view->tick_limit) {
        return FAIL(why, "the match ran past tick %d, by which it must end", view->tick_limit);
    }
    return true;
}

bool bench_view_snapshot(bench_view *view, const proto_snapshot *snapshot, failure *why) {
    view->state = (sim_state){0};
    view->has_state = true;
    return apply(view, snapshot->tick, snapshot->changes.items, snapshot->changes.count, why);
}

bool bench_view_update(bench_view *view, const proto_update *update, failure *why) {
    if (!view->has_state) {
        return FAIL(why, "an update came before the snapshot");
    }
    int32_t health[SIM_MAX_FIGHTERS];
    for (int slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        health[slot] = view->state.fighters[slot].health;
    }
    if (!apply(view, update->tick, update->changes.items, update->changes.count, why)) {
        return false;
    }
    for (int slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        view->hits += view->state.fighters[slot].health < health[slot];
    }
    return true;
}

bool bench_view_end(const bench_view *view, const proto_end *end, failure *why) {
    if (strcmp(end->status, "finished") != 0) {
        return FAIL(why, "it ended as %s on tick %d", end->status, end->tick);
    }
    char hash[sizeof end->hash];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(&view->state));
    if (view->has_state && strcmp(hash, end->hash) != 0) {
        return FAIL(why, "the stream led to the state %s, but the server ended on %s", hash, end->hash);
    }
    return true;
}
