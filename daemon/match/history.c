#include "match/history.h"

#include "match/viewer.h"

void history_request(match_viewer *viewer, int32_t offset) {
    viewer->recall_offset = offset;
    if (!viewer->recall_link.owner) {
        list_append(&viewer->match->recallers, &viewer->recall_link, viewer);
    }
}

void history_cancel(match_viewer *viewer) {
    list_remove(&viewer->match->recallers, &viewer->recall_link);
}

static void answer(match_viewer *viewer) {
    const match *live = viewer->match;
    const buffer *log = &live->record.inputs;
    size_t left = log->size - (size_t)viewer->recall_offset;
    proto_history history = {
        .offset = viewer->recall_offset,
        .size = (int32_t)log->size,
        .tick = live->record.ticks,
        .inputs = {.data = left > 0 ? log->data + viewer->recall_offset : NULL,
                   .size = left < PROTO_MAX_HISTORY_BYTES ? left : PROTO_MAX_HISTORY_BYTES},
    };

    /* Not the match's own buffer, which would stay this large. */
    buffer message = {0};
    proto_encode_history(&history, &message);
    viewer_send(viewer, &message);
    buffer_free(&message);
    viewer->next_history_beat = live->beats + MATCH_HISTORY_GAP_BEATS;
    live->host->counters->recalls++;
}

void history_beat(match *live) {
    int answers = 0;
    LIST_EACH(link, &live->recallers) {
        match_viewer *viewer = link->owner;
        if (live->beats < viewer->next_history_beat || viewer_is_backed_up(viewer)) {
            continue;
        }
        history_cancel(viewer);
        answer(viewer);
        if (++answers == MATCH_HISTORIES_A_BEAT) {
            return;
        }
    }
}
