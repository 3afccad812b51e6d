#include "match/viewer.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    FIRST_SET_CAPACITY = 2
};

static void leave_set(match_viewer *viewer) {
    viewer_set *set = viewer->set;
    match_viewer *last = set->items[--set->count];
    set->items[viewer->index_in_set] = last;
    last->index_in_set = viewer->index_in_set;
    viewer->set = NULL;
    if (set->count == 0) {
        free(set->items);
        *set = (viewer_set){0};
    }
}

static void enter_set(match_viewer *viewer, viewer_set *set) {
    if (set->count == set->capacity) {
        set->capacity = set->capacity > 0 ? 2 * set->capacity : FIRST_SET_CAPACITY;
        set->items = memory_resize(set->items, (size_t)set->capacity * sizeof(match_viewer *));
    }
    viewer->set = set;
    viewer->index_in_set = set->count;
    set->items[set->count++] = viewer;
}

void viewer_move(match_viewer *viewer, viewer_set *target) {
    if (viewer->set) {
        leave_set(viewer);
    }
    if (target) {
        enter_set(viewer, target);
    }
}

buffer *viewer_draft(const match_viewer *viewer) {
    viewer->match->outgoing.size = 0;
    return &viewer->match->outgoing;
}

void viewer_send(const match_viewer *viewer, const buffer *message) {
    recipient_send(&viewer->recipient, message);
}

bool viewer_is_backed_up(const match_viewer *viewer) {
    return recipient_is_backed_up(&viewer->recipient);
}
