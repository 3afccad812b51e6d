/* A connection that a match's stream is sent to, by the match itself or by a relay. It lives inside its
 * owner's own record of the connection, and starts zeroed but for its first two fields. */
#pragma once

#include "base/list.h"
#include "match/match.h"

typedef struct recipient {
    const match_host *host;
    void *connection;
    uint32_t presence_revision; /* of the last `presence` that it was sent */
    int32_t tick;               /* of the last state that it was sent */

    /* While it is in a gallery. */
    list_link lane_link;
    list *lane;
    bool every_tick;

    /* While it waits for a `history`. */
    list_link recall_link;
    int32_t recall_offset;
    uint32_t next_history_beat;
} recipient;

static inline void recipient_send(const recipient *viewer, const buffer *message) {
    viewer->host->send(viewer->connection, message->data, message->size);
}

static inline bool recipient_is_backed_up(const recipient *viewer) {
    return viewer->host->is_backed_up(viewer->connection);
}
