/* A screen's viewers: their coming and going, and what it does with each message from one. */
#include "base/memory.h"
#include "match/history.h"
#include "match/join.h"
#include "relay/internal.h"

#include <stdlib.h>

struct screen_viewer {
    recipient recipient; /* first, so that the gallery's recipients are viewers */
    screen *screen;
    list_link link;
    list *queue; /* `arrivals` or `ungreeted`; NULL in the gallery */

    /* The newest of each that came while it waited to be greeted. */
    bool is_owed_pong;
    bool is_owed_history;
    uint32_t stamp;
    int32_t offset;
};

static void leave_place(screen_viewer *viewer) {
    history_cancel(&viewer->screen->recallers, &viewer->recipient);
    if (viewer->queue) {
        list_remove(viewer->queue, &viewer->link);
        viewer->queue = NULL;
    } else {
        gallery_release(&viewer->screen->gallery, &viewer->recipient);
    }
}

static void wait_in(screen_viewer *viewer, list *queue) {
    viewer->queue = queue;
    list_append(queue, &viewer->link, viewer);
}

screen_viewer *screen_attach(screen *self, void *connection) {
    screen_viewer *viewer = memory_new(sizeof *viewer);
    *viewer = (screen_viewer){.recipient = {self->host, connection}, .screen = self};
    wait_in(viewer, &self->arrivals);
    return viewer;
}

void screen_detach(screen_viewer *viewer) {
    leave_place(viewer);
    free(viewer);
}

static void dismiss(screen_viewer *viewer, const buffer *message, const char *code) {
    recipient gone = viewer->recipient;
    recipient_send(&gone, message);
    screen_detach(viewer);
    gone.host->counters->refusals += code != NULL;
    gone.host->dismiss(gone.connection, code);
}

static void refuse(screen_viewer *viewer, const char *code, const char *text) {
    buffer *message = screen_draft(viewer->screen);
    proto_encode_refusal(code, text, true, message);
    dismiss(viewer, message, code);
}

void screen_empty_gallery(screen *self) {
    while (self->gallery.size > 0) {
        screen_viewer *viewer = (screen_viewer *)gallery_any(&self->gallery);
        leave_place(viewer);
        wait_in(viewer, &self->ungreeted);
    }
}

void screen_dismiss_all(screen *self, const buffer *message, const char *code) {
    screen_empty_gallery(self);
    LIST_EACH(link, &self->ungreeted) {
        dismiss(link->owner, message, code);
    }
    LIST_EACH(link, &self->arrivals) {
        dismiss(link->owner, message, code);
    }
}

/* May dismiss the viewer. */
static void answer_what_is_owed(screen_viewer *viewer, int64_t now_ns) {
    screen *self = viewer->screen;
    const mirror *shown = self->mirror;
    if (viewer->is_owed_pong) {
        viewer->is_owed_pong = false;
        epoch_encode_pong(&shown->clock, viewer->stamp, shown->tick, now_ns, screen_draft(self));
        recipient_send(&viewer->recipient, &self->outgoing);
    }
    if (viewer->is_owed_history) {
        viewer->is_owed_history = false;
        /* It may have crossed the `welcome` of a match that moved, and lost the end of its log. */
        bool was_right = viewer->offset >= 0 && (size_t)viewer->offset <= self->longest_log_bytes;
        failure why;
        if (!history_request(&self->recallers, &viewer->recipient, &shown->log, viewer->offset, &why) &&
            !was_right) {
            refuse(viewer, "malformed", why.text);
        }
    }
}

static void greet(screen_viewer *viewer, int64_t now_ns) {
    screen *self = viewer->screen;
    const mirror *shown = self->mirror;
    recipient *joined = &viewer->recipient;
    recipient_send(joined, joined->every_tick ? &shown->thin_welcome : &shown->welcome);
    leave_place(viewer);
    timeline_view present = mirror_view(shown);
    gallery_admit(&self->gallery, joined, &present);
    epoch_encode(&shown->clock, now_ns, screen_draft(self));
    recipient_send(joined, &self->outgoing);
    mirror_encode_presence(shown, screen_count_viewers(self), now_ns, screen_draft(self));
    recipient_send(joined, &self->outgoing);
    joined->presence_revision = self->presence_revision;
    answer_what_is_owed(viewer, now_ns);
}

void screen_greet_waiting(screen *self, int64_t now_ns) {
    int greeted = 0;
    LIST_EACH(link, &self->ungreeted) {
        screen_viewer *viewer = link->owner;
        if (recipient_is_backed_up(&viewer->recipient)) {
            continue;
        }
        greet(viewer, now_ns);
        if (++greeted == SCREEN_GREETINGS_A_BEAT) {
            return;
        }
    }
}

static void receive_join(screen_viewer *viewer, const proto_join *join, int64_t now_ns) {
    screen *self = viewer->screen;
    const char *code;
    failure why;
    if (!join_is_acceptable(join, true, screen_count_viewers(self), &code, &why)) {
        refuse(viewer, code, why.text);
        return;
    }
    viewer->recipient.every_tick = join->every_tick;
    leave_place(viewer);
    wait_in(viewer, &self->ungreeted);
    if (self->mirror) {
        greet(viewer, now_ns);
    }
}

static void refuse_out_of_place(screen_viewer *viewer, proto_type type, const char *cause) {
    failure why;
    failure_set(&why, "%s: %s", proto_type_name(type), cause);
    refuse(viewer, "out_of_place", why.text);
}

static void receive_after_join(screen_viewer *viewer, const proto_client_message *message, int64_t now_ns) {
    screen *self = viewer->screen;
    switch (message->type) {
    case PROTO_PING:
        viewer->is_owed_pong = true;
        viewer->stamp = message->ping.stamp;
        break;
    case PROTO_RECALL:
        viewer->is_owed_history = true;
        viewer->offset = message->recall.offset;
        break;
    case PROTO_INPUT:
        self->host->counters->ignored_inputs++;
        break;
    case PROTO_DISAGREE:
        self->host->counters->disagreements++;
        break;
    case PROTO_PAUSE:
        proto_encode_refusal("cannot_pause", "A spectator cannot pause.", false, screen_draft(self));
        recipient_send(&viewer->recipient, &self->outgoing);
        break;
    case PROTO_FORFEIT:
        refuse_out_of_place(viewer, message->type, "this connection holds no seat");
        return;
    default:
        refuse_out_of_place(viewer, message->type, "not for a connection that has joined a match");
        return;
    }
    if (!viewer->queue) {
        answer_what_is_owed(viewer, now_ns);
    }
}

void screen_receive(screen_viewer *viewer, const uint8_t *bytes, size_t size, int64_t now_ns) {
    proto_client_message message;
    failure why;
    if (!proto_decode_client(&message, bytes, size, &why)) {
        refuse(viewer, "malformed", why.text);
    } else if (viewer->queue != &viewer->screen->arrivals) {
        receive_after_join(viewer, &message, now_ns);
    } else if (message.type == PROTO_JOIN) {
        receive_join(viewer, &message.join, now_ns);
    } else {
        refuse_out_of_place(viewer, message.type, "join must come first");
    }
}
