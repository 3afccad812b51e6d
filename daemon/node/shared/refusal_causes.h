/* Why the node says no: the values of `cause` in arena_refusals_total. Count one with metrics_refuse. */
#pragma once

/* X(constant, label, meaning). The status page shows the meaning. */
/* clang-format off */
#define REFUSAL_CAUSES(X)                                                                                    \
    X(MAX_CONNECTIONS, "max_connections", "A connection came with the node at max_connections.")             \
    X(MAX_WAITING, "max_waiting", "Too many connections had yet to send their request.")                     \
    X(NO_WORKER, "no_worker", "No worker could take a connection.")                                          \
    X(NO_DESCRIPTOR, "no_descriptor", "A worker had no file descriptor left for a connection.")              \
    X(BAD_REQUEST, "bad_request", "A connection sent something that is not HTTP.")                           \
    X(HEAD_TOO_LARGE, "head_too_large", "A request's headers were too large.")                               \
    X(HANDSHAKE, "handshake", "A connection did not finish its request in time.")                            \
    X(BAD_ORIGIN, "bad_origin", "A page of another site tried to open a WebSocket.")                         \
    X(MAX_PER_ADDRESS, "max_per_address", "A connection came from an address at max_per_address.")           \
    X(ADDRESS_ACCOUNTS, "address_accounts", "An address was past accounts_per_hour.")                        \
    X(ADDRESS_ROOMS, "address_rooms", "An address was past rooms_per_hour.")                                 \
    X(ADDRESS_GUESSES, "address_guesses", "An address was past guesses_per_hour.")                           \
    X(ADDRESS_MATCHES, "address_matches", "An address was past matches_per_hour.")                           \
    X(ADDRESS_LIVE_MATCHES, "address_live_matches", "An address was at max_matches_per_address.")            \
    X(SOCKET_RATE, "socket_rate", "One lobby socket asked, signed up or guessed too often.")                 \
    X(MALFORMED, "malformed", "A message broke the protocol: its form, nesting or lengths.")                 \
    X(OUT_OF_PLACE, "out_of_place", "A message came where the protocol does not allow it.")                  \
    X(INPUT_FLOOD, "input_flood", "A player filled a seat's queue of inputs.")                               \
    X(BANNED, "banned", "A banned player or address was sent away.")                                         \
    X(KICKED, "kicked", "The operator had a socket closed.")                                                 \
    X(MAX_MATCHES, "max_matches", "A worker had no place for a new match.")                                  \
    X(TOO_LARGE, "too_large", "A WebSocket message was too large.")                                          \
    X(NOT_BINARY, "not_binary", "A WebSocket message was text.")                                             \
    X(TOO_FAST, "too_fast", "A WebSocket sent too many messages.")                                           \
    X(SILENT, "silent", "A WebSocket sent no first message in time.")                                        \
    X(SLOW_READER, "slow_reader", "A WebSocket did not read its messages.")                                  \
    X(ADMIN_TOKEN, "admin_token", "A request to the admin port lacked the right token.")                     \
    X(ADMIN_FOREIGN, "admin_foreign", "A request to the admin port came from another site or host name.")

#define REFUSAL_DECLARE(constant, label, meaning) REFUSAL_##constant,
typedef enum refusal_cause { REFUSAL_CAUSES(REFUSAL_DECLARE) REFUSAL_CAUSE_COUNT } refusal_cause;
/* clang-format on */
