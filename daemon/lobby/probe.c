/* Probes the sockets that hold a ticket or a place. Only an echo renews those in the store, so a dead socket
 * and a dead worker lose them in the same way. */
#include "base/clock.h"
#include "lobby/internal.h"

enum {
    PING_SMOOTHING = 4,
    ECHOES_PER_STEP_IN_PLAY = 4, /* nobody is looking at a room whose match is on */
};

void probe_tend(lobby_client *client) {
    client_probe *probe = &client->probe;
    int64_t now_ms = lobby_now_ms(client->lobby);
    if (!client->connection || (client->view.queued.size == 0 && client->view.room.size == 0)) {
        probe->is_awaited = false;
    } else if (!probe->is_awaited) {
        probe->is_awaited = true;
        probe->sent_at_ms = now_ms;
        buffer message = {0};
        proto_encode_probe(&(proto_probe){.stamp = ++probe->stamp}, &message);
        client_send(client, &message);
    } else if (now_ms - probe->sent_at_ms >= LOBBY_ECHO_LIMIT_MS) {
        failure why;
        failure_set(&why, "no echo came within %d s of a probe", (int)(LOBBY_ECHO_LIMIT_MS / MS_PER_SECOND));
        client_dismiss(client, "timeout", why.text);
    }
}

void probe_take_echo(lobby_client *client, const proto_echo *echo) {
    client_probe *probe = &client->probe;
    if (!probe->is_awaited || echo->stamp != probe->stamp) {
        return;
    }
    probe->is_awaited = false;
    int32_t sample_ms = (int32_t)(lobby_now_ms(client->lobby) - probe->sent_at_ms);
    /* A stall is forgotten at once, and a slower path is believed by degrees. */
    if (probe->ping_ms > 0 && sample_ms > probe->ping_ms) {
        sample_ms = probe->ping_ms + (sample_ms - probe->ping_ms + PING_SMOOTHING - 1) / PING_SMOOTHING;
    }
    probe->ping_ms = sample_ms > 0 ? sample_ms : 1;
    probe->is_news |= !client->view.room_is_playing || probe->stamp % ECHOES_PER_STEP_IN_PLAY == 0;
}
