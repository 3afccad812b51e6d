#include "match/gallery.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A batch is cut once every `period` beats, and each beat sends it to one lane. */
struct audience {
    int32_t period;
    int32_t turn; /* the lane that was served last */
    list lanes[PROTO_BATCH_TICKS];
    int32_t size;

    buffer batch;
    buffer snapshot; /* of `sent`; empty until somebody needs it */
    int32_t batch_from_tick;
    int32_t sent_tick;
    int32_t sent[]; /* the state that `batch` leads to */
};

static audience **audience_of(gallery *self, const recipient *viewer) {
    return &self->audiences[viewer->every_tick ? AUDIENCE_EVERY_TICK : AUDIENCE_BATCHED];
}

static audience *audience_new(const timeline_view *present, int32_t period) {
    size_t state_bytes = (size_t)present->word_count * sizeof(int32_t);
    audience *crowd = memory_new(sizeof *crowd + state_bytes);
    crowd->period = period;
    crowd->batch_from_tick = SIM_NONE;
    crowd->sent_tick = present->tick;
    memcpy(crowd->sent, present->words, state_bytes);
    return crowd;
}

static list *emptiest_lane(audience *crowd) {
    list *emptiest = &crowd->lanes[0];
    for (int32_t lane = 1; lane < crowd->period; lane++) {
        if (crowd->lanes[lane].count < emptiest->count) {
            emptiest = &crowd->lanes[lane];
        }
    }
    return emptiest;
}

static void send_snapshot(audience *crowd, recipient *viewer, const timeline_view *present) {
    if (crowd->snapshot.size == 0) {
        timeline_view_encode_snapshot(present, crowd->sent, crowd->sent_tick, &crowd->snapshot);
    }
    recipient_send(viewer, &crowd->snapshot);
    viewer->tick = crowd->sent_tick;
}

void gallery_admit(gallery *self, recipient *viewer, const timeline_view *present) {
    audience **place = audience_of(self, viewer);
    if (!*place) {
        *place = audience_new(present, viewer->every_tick ? 1 : PROTO_BATCH_TICKS);
    }
    audience *crowd = *place;
    self->size++;
    crowd->size++;
    viewer->lane = emptiest_lane(crowd);
    list_append(viewer->lane, &viewer->lane_link, viewer);
    send_snapshot(crowd, viewer, present);
}

void gallery_release(gallery *self, recipient *viewer) {
    audience **place = audience_of(self, viewer);
    audience *crowd = *place;
    list_remove(viewer->lane, &viewer->lane_link);
    viewer->lane = NULL;
    self->size--;
    if (--crowd->size == 0) {
        buffer_free(&crowd->batch);
        buffer_free(&crowd->snapshot);
        free(crowd);
        *place = NULL;
    }
}

static void cut_batch(audience *crowd, const timeline_view *present) {
    if (crowd->sent_tick == present->tick) {
        return;
    }
    proto_update update;
    timeline_view_catch_up(present, crowd->sent, crowd->sent_tick, &update);
    crowd->batch_from_tick = crowd->sent_tick;
    crowd->sent_tick = present->tick;
    crowd->batch.size = 0;
    crowd->snapshot.size = 0;
    proto_encode_update(&update, &crowd->batch);
}

static void serve(audience *crowd, recipient *viewer, const timeline_view *present) {
    if (viewer->tick == crowd->batch_from_tick) {
        recipient_send(viewer, &crowd->batch);
        viewer->tick = crowd->sent_tick;
    } else if (viewer->tick != crowd->sent_tick) {
        viewer->host->counters->resyncs++;
        send_snapshot(crowd, viewer, present);
    }
}

static void serve_next_lane(audience *crowd, const timeline_view *present, const buffer *presence,
                            uint32_t revision) {
    crowd->turn = (crowd->turn + 1) % crowd->period;
    if (crowd->turn == 0) {
        cut_batch(crowd, present);
    }
    LIST_EACH(link, &crowd->lanes[crowd->turn]) {
        recipient *viewer = link->owner;
        if (recipient_is_backed_up(viewer)) {
            viewer->host->counters->skipped_updates++;
            continue;
        }
        serve(crowd, viewer, present);
        if (viewer->presence_revision != revision && !recipient_is_backed_up(viewer)) {
            recipient_send(viewer, presence);
            viewer->presence_revision = revision;
        }
    }
}

void gallery_beat(gallery *self, const timeline_view *present, const buffer *presence, uint32_t revision) {
    for (int kind = 0; kind < AUDIENCE_KINDS; kind++) {
        if (self->audiences[kind]) {
            serve_next_lane(self->audiences[kind], present, presence, revision);
        }
    }
}

static void serve_everyone(audience *crowd, const timeline_view *present) {
    for (int32_t lane = 0; lane < crowd->period; lane++) {
        LIST_EACH(link, &crowd->lanes[lane]) {
            serve(crowd, link->owner, present);
        }
    }
}

void gallery_flush(gallery *self, const timeline_view *present) {
    for (int kind = 0; kind < AUDIENCE_KINDS; kind++) {
        audience *crowd = self->audiences[kind];
        if (crowd) {
            /* The later lanes have not had the batch that the last one follows from. */
            serve_everyone(crowd, present);
            cut_batch(crowd, present);
            serve_everyone(crowd, present);
        }
    }
}

void gallery_broadcast(const gallery *self, const buffer *message) {
    for (int kind = 0; kind < AUDIENCE_KINDS; kind++) {
        const audience *crowd = self->audiences[kind];
        for (int32_t lane = 0; crowd && lane < crowd->period; lane++) {
            LIST_EACH(link, &crowd->lanes[lane]) {
                recipient_send(link->owner, message);
            }
        }
    }
}

recipient *gallery_any(const gallery *self) {
    for (int kind = 0; kind < AUDIENCE_KINDS; kind++) {
        const audience *crowd = self->audiences[kind];
        for (int32_t lane = 0; crowd && lane < crowd->period; lane++) {
            if (crowd->lanes[lane].first) {
                return crowd->lanes[lane].first->owner;
            }
        }
    }
    return NULL;
}
