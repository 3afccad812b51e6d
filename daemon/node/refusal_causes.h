/* Why the node says no: the values of `cause` in arena_refusals_total. Count one with metrics_refuse. */
#pragma once

/* X(constant, label, meaning). The status page shows the meaning. */
/* clang-format off */
#define REFUSAL_CAUSES(X)                                                                                    \
    X(MAX_CONNECTIONS, "max_connections", "A connection came with the node at max_connections.")             \
    X(MAX_WAITING, "max_waiting", "Too many connections had yet to send their request.")                     \
    X(NO_WORKER, "no_worker", "No worker could take a connection.")                                          \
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
