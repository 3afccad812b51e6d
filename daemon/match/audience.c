#include "match/audience.h"

#include "base/memory.h"
#include "match/presence.h"
#include "match/viewer.h"

#include <stdlib.h>

static audience **audience_of(const match_viewer *viewer) {
    return &viewer->match->audiences[viewer->every_tick ? AUDIENCE_EVERY_TICK : AUDIENCE_BATCHED];
}

static audience *audience_new(const timeline *line, int32_t period) {
    audience *crowd = memory_new(sizeof *crowd);
    crowd->period = period;
    crowd->sent = line->state;
    crowd->batch_from_tick = SIM_NONE;
    return crowd;
}

static viewer_set *emptiest_lane(audience *crowd) {
    viewer_set *emptiest = &crowd->lanes[0];
    for (int32_t lane = 1; lane < crowd->period; lane++) {
        if (crowd->lanes[lane].count < emptiest->count) {
            emptiest = &crowd->lanes[lane];
        }
    }
    return emptiest;
}

static void send_snapshot(audience *crowd, match_viewer *viewer) {
    if (crowd->snapshot.size == 0) {
        timeline_encode_snapshot(&viewer->match->timeline, &crowd->sent, &crowd->snapshot);
    }
    viewer_send(viewer, &crowd->snapshot);
    viewer->tick = crowd->sent.tick;
}

void audience_admit(match_viewer *viewer) {
    audience **place = audience_of(viewer);
    if (!*place) {
        *place = audience_new(&viewer->match->timeline, viewer->every_tick ? 1 : PROTO_BATCH_TICKS);
    }
    audience *crowd = *place;
    crowd->size++;
    viewer_move(viewer, emptiest_lane(crowd));
    send_snapshot(crowd, viewer);
}

void audience_release(match_viewer *viewer) {
    audience **place = audience_of(viewer);
    audience *crowd = *place;
    viewer_move(viewer, NULL);
    if (--crowd->size == 0) {
        buffer_free(&crowd->batch);
        buffer_free(&crowd->snapshot);
        free(crowd);
        *place = NULL;
    }
}

static void cut_batch(audience *crowd, const timeline *line) {
    if (crowd->sent.tick == line->state.tick) {
        return;
    }
    crowd->batch_from_tick = crowd->sent.tick;
    proto_update update;
    timeline_catch_up(line, &crowd->sent, &update);
    crowd->batch.size = 0;
    crowd->snapshot.size = 0;
    proto_encode_update(&update, &crowd->batch);
}

static void serve(audience *crowd, match_viewer *viewer) {
    if (viewer->tick == crowd->batch_from_tick) {
        viewer_send(viewer, &crowd->batch);
        viewer->tick = crowd->sent.tick;
    } else if (viewer->tick != crowd->sent.tick) {
        viewer->match->host->counters->resyncs++;
        send_snapshot(crowd, viewer);
    }
}

static void serve_next_lane(audience *crowd, const timeline *line, int64_t now_ns) {
    crowd->turn = (crowd->turn + 1) % crowd->period;
    if (crowd->turn == 0) {
        cut_batch(crowd, line);
    }
    const viewer_set *lane = &crowd->lanes[crowd->turn];
    for (int32_t index = 0; index < lane->count; index++) {
        match_viewer *viewer = lane->items[index];
        if (viewer_is_backed_up(viewer)) {
            viewer->match->host->counters->skipped_updates++;
        } else {
            serve(crowd, viewer);
            presence_refresh(viewer, now_ns);
        }
    }
}

void audiences_beat(match *live, int64_t now_ns) {
    for (int kind = 0; kind < AUDIENCE_KINDS; kind++) {
        if (live->audiences[kind]) {
            serve_next_lane(live->audiences[kind], &live->timeline, now_ns);
        }
    }
}

static void serve_everyone(audience *crowd) {
    for (int32_t lane = 0; lane < crowd->period; lane++) {
        for (int32_t index = 0; index < crowd->lanes[lane].count; index++) {
            serve(crowd, crowd->lanes[lane].items[index]);
        }
    }
}

void audiences_flush(match *live) {
    for (int kind = 0; kind < AUDIENCE_KINDS; kind++) {
        audience *crowd = live->audiences[kind];
        if (crowd) {
            /* The later lanes have not had the batch that the last one follows from. */
            serve_everyone(crowd);
            cut_batch(crowd, &live->timeline);
            serve_everyone(crowd);
        }
    }
}
