#include "match/history.h"

#include "proto/messages.h"

bool history_request(list *recallers, recipient *viewer, const buffer *log, int32_t offset, failure *why) {
    if (offset < 0 || (size_t)offset > log->size) {
        return FAIL(why, "recall: offset %d is outside the log, which has %zu bytes", offset, log->size);
    }
    viewer->recall_offset = offset;
    if (!viewer->recall_link.owner) {
        list_append(recallers, &viewer->recall_link, viewer);
    }
    return true;
}

void history_cancel(list *recallers, recipient *viewer) {
    list_remove(recallers, &viewer->recall_link);
}

size_t history_encode(const buffer *log, int32_t tick, size_t offset, buffer *bytes) {
    size_t left = log->size - offset;
    proto_history history = {
        .offset = (int32_t)offset,
        .size = (int32_t)log->size,
        .tick = tick,
        .inputs = {.data = left > 0 ? log->data + offset : NULL,
                   .size = left < PROTO_MAX_HISTORY_BYTES ? left : PROTO_MAX_HISTORY_BYTES},
    };
    proto_encode_history(&history, bytes);
    return offset + history.inputs.size;
}

void history_beat(list *recallers, const buffer *log, int32_t tick, uint32_t beat) {
    int answers = 0;
    LIST_EACH(link, recallers) {
        recipient *viewer = link->owner;
        if (beat < viewer->next_history_beat || recipient_is_backed_up(viewer)) {
            continue;
        }
        history_cancel(recallers, viewer);
        buffer message = {0};
        history_encode(log, tick, (size_t)viewer->recall_offset, &message);
        recipient_send(viewer, &message);
        buffer_free(&message);
        viewer->next_history_beat = beat + MATCH_HISTORY_GAP_BEATS;
        viewer->host->counters->recalls++;
        if (++answers == MATCH_HISTORIES_A_BEAT) {
            return;
        }
    }
}
