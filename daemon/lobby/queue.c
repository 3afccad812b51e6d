/* The requests of the queues. The pairing is the store's: store/lua/shared/lobby_queue_steps.lua. */
#include "lobby/internal.h"
#include "lobby/stand_in.h"

#define FILLER_BRAIN "normal"

static void answer(lobby_client *client, const char *refusal, const json_t *view) {
    client_conclude(client, refusal, view, PROTO_QUEUED);
}

void queue_enter(lobby_client *client) {
    const proto_enqueue *request = &client->request.enqueue;
    int32_t mode = request->mode[0] ? sim_mode_find(request->mode) : SIM_MODE_DUEL;
    bool is_brawl = mode == SIM_MODE_BRAWL || mode == SIM_MODE_TEAMS;
    if (mode == SIM_MODE_GAUNTLET || (is_brawl && request->ranked)) {
        client_end_job_with(client, "no_queue");
        return;
    }
    proto_play wanted = {0};
    PROTO_SET_TEXT(wanted.settings.mode, request->mode);
    PROTO_SET_TEXT(wanted.seats.items[0].fighter, request->fighter);
    lobby_refusal refusal;
    if (!lobby_complete_request(client->lobby, &wanted, &refusal)) {
        client_end_job(client, &refusal);
        return;
    }
    json_t *fields = lobby_describe_rules(&wanted);
    const char *filler = stand_in_brain(client->lobby->host.registry, FILLER_BRAIN);
    if (filler && is_brawl) {
        json_object_set_new(fields, "filler", json_string(filler));
    }
    json_object_update_missing_new(fields, message_to_json(PROTO_ENQUEUE, request));
    client_take_metered_step(client, "enqueue", fields, answer);
}

void queue_leave(lobby_client *client) {
    client_take_step(client, "dequeue", NULL, answer);
}
