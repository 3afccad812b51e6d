/* What comes down the channel from the supervisor: connections, and word that the board has changed. */
#include "base/handle.h"
#include "node/shared/channel.h"
#include "node/worker/internal.h"

enum {
    ADOPTIONS_PER_TURN = 32,
    RESPITE_MS = 5, /* after each adoption, while the matches are behind */
};

/* The live options that are not read from the board where they are used. */
static void follow_options(worker *self) {
    const node_options *options = &self->board->options;
    hall_driver_review_places(self->driver);
    exhibitions_set_wanted(self->exhibitions, board_share(self->board, options->exhibitions, self->index));
    retention_change(self->retention, worker_retention_of(options));
}

static void on_channel(uv_poll_t *poll, int status, int events);

static void end_respite(uv_timer_t *timer) {
    worker *self = timer->data;
    uv_poll_start(self->channel, UV_READABLE, on_channel);
}

static void on_channel(uv_poll_t *poll, int status, int events) {
    (void)events;
    worker *self = poll->data;
    bool is_behind = hall_driver_is_behind(self->driver);
    for (int i = 0; i < (is_behind ? 1 : ADOPTIONS_PER_TURN); i++) {
        channel_message message = channel_receive(WORKER_CHANNEL_DESCRIPTOR);
        if (message.kind == CHANNEL_NEWS) {
            continue;
        }
        if (message.kind != CHANNEL_CONNECTION) {
            status = message.kind == CHANNEL_CLOSED ? UV_EOF : status;
            break;
        }
        if (message.descriptor >= 0) {
            net_server_adopt_from(self->server, message.descriptor, &message.sender);
        } else {
            metrics_refuse(self->metrics, REFUSAL_NO_DESCRIPTOR);
            worker_count_out(self, &message.sender);
        }
    }
    plugin_loader_check(self->loader);
    catalog_follow_atlas(&self->catalog, self->board);
    follow_options(self);
    if (status < 0) {
        uv_poll_stop(poll);
    } else if (is_behind) {
        uv_poll_stop(poll);
        uv_timer_start(self->respite, end_respite, RESPITE_MS, 0);
    }
    worker_leave(self, status < 0 ? HALL_PARKING : HALL_OPEN);
}

void worker_open_intake(worker *self) {
    follow_options(self);
    self->channel = handle_new_poll(&self->loop, WORKER_CHANNEL_DESCRIPTOR, self);
    uv_poll_start(self->channel, UV_READABLE, on_channel);
    self->respite = handle_new_timer(&self->loop, self);
}
