/* What the files of this folder share. Nothing outside it includes this. */
#pragma once

#include "base/list.h"
#include "lobby/lobby.h"

enum {
    LOBBY_OWNER_LENGTH = 16
};

struct lobby {
    lobby_host host;
    list hosts; /* the clients that have a room */
};

/* A client has at most one request under way, and lasts until that ends, even if it has been detached. */
struct lobby_client {
    lobby *lobby;
    void *connection; /* NULL once detached or dismissed */
    bool detached;
    bool greeted;
    bool busy;

    list_link host_link;
    char room_code[LOBBY_CODE_LENGTH + 1];
    char room_owner[LOBBY_OWNER_LENGTH + 1];
};

/* Sends the message, and frees it. */
void client_send(lobby_client *client, buffer *message);

void client_refuse(lobby_client *client, const lobby_refusal *refusal);

/* Ends the request under way, with the refusal unless that is NULL. The client may be gone afterwards. */
void client_end_request(lobby_client *client, const lobby_refusal *refusal);

bool lobby_make_lineup(const lobby *self, const proto_play *wanted, lineup *made, lobby_refusal *refusal);

void room_open(lobby_client *client, const proto_open_room *request);
void room_join(lobby_client *client, const proto_join_room *request);
void room_leave(lobby_client *client);
