/* What the files of this folder share. Nothing outside it includes this. */
#pragma once

#include "base/list.h"
#include "lobby/allowance.h"
#include "lobby/lobby.h"
#include "lobby/message_json.h"

enum {
    LOBBY_BUCKETS = 1024
};

struct lobby {
    lobby_host host;
    list buckets[LOBBY_BUCKETS]; /* of attached clients, by session */
    int64_t sessions;
    size_t ticks;
};

typedef enum client_limit {
    LIMIT_REQUESTS,
    LIMIT_SIGN_UPS,
    LIMIT_GUESSES, /* wrong tokens, recovery codes and room codes */
    LIMIT_COUNT,
} client_limit;

/* What a client has been told. The buffers hold messages, and are empty for no ticket and no room. */
typedef struct client_view {
    buffer queued;
    buffer room;
    char match[PROTO_MAX_MATCH_ID_BYTES + 1];
    bool room_is_playing;
} client_view;

typedef struct client_probe {
    uint32_t stamp;
    bool is_awaited;
    int64_t sent_at_ms;
    int32_t ping_ms; /* smoothed; 0 before the first echo */
    bool is_news;    /* the store has yet to hear of the echo */
} client_probe;

/* `refusal` is a code or NULL. `view` is the script's answer, and NULL if the store is away. */
typedef void client_step_handler(lobby_client *client, const char *refusal, const json_t *view);

/* A client has at most one job under way, and lasts until that ends, even if it has been detached. */
struct lobby_client {
    list_link link;
    lobby *lobby;
    void *connection; /* NULL once detached or dismissed */
    int64_t session;  /* with the worker's id, names this socket in the store */
    char address[LOBBY_ADDRESS_BYTES];
    bool detached;
    bool greeted;
    bool busy;
    bool is_choosing_job;
    bool has_reservation; /* of a place among its address's matches */
    bool is_stale;        /* its view may have changed */

    list waiting; /* requests */
    proto_client_message request;
    int64_t request_began_ms;
    client_step_handler *on_step;
    void (*on_news)(lobby_client *client); /* see client_await_news */
    proto_account offer;  /* the account, token or recovery code that the request would give it */
    proto_seated seating; /* the match that its `play` has started */

    char player[PLAYER_ID_LENGTH + 1]; /* empty for a guest */
    client_view view;
    client_probe probe;
    allowance allowances[LIMIT_COUNT];
};

/* lobby.c */

int64_t lobby_now_ms(const lobby *self);

/* Sends the message, and frees it. */
void client_send(lobby_client *client, buffer *message);

/* Sends a fatal error. */
void client_dismiss(lobby_client *client, const char *code, const char *text);

/* jobs.c */

bool lobby_is_request(proto_type type);
void client_add_request(lobby_client *client, const proto_client_message *request);

/* Starts its next job if it has none under way. This and the next two may free a detached client. */
void client_carry_on(lobby_client *client);

/* The job goes on with `on_news` when the view may have changed, and within LOBBY_PROBE_MS. */
void client_await_news(lobby_client *client, void (*on_news)(lobby_client *client));

/* Ends the job under way, with the refusal unless that is NULL. */
void client_end_job(lobby_client *client, const lobby_refusal *refusal);
void client_end_job_with(lobby_client *client, const char *code);

/* refusals.c */

void client_refuse(lobby_client *client, const lobby_refusal *refusal);
void client_refuse_with(lobby_client *client, const char *code);
void client_count_refusal(const lobby_client *client, const char *cause);

/* When it is not, this fills in the refusal, and counts it. */
bool client_is_within(const lobby_client *client, client_limit limit, lobby_refusal *refusal);
void client_spend(lobby_client *client, client_limit limit);

/* step.c. Each takes over `fields`, which may be NULL. */

void lobby_take_step(lobby *self, const char *step, json_t *fields, store_bytes_handler *on_answer,
                     void *context);

/* For the client's player, unless `fields` has another. The handler must see to it that the job ends. */
void client_take_step(lobby_client *client, const char *step, json_t *fields, client_step_handler *on_step);

/* The same with no answer, and so outside any job. */
void client_tell_store(const lobby_client *client, const char *step, json_t *fields);

/* Tells the store that the client's socket no longer speaks for its player. */
void client_depart(lobby_client *client);

/* quotas.c */

bool lobby_has_quotas(const lobby *self);

/* Gives a step's fields, with what makes it count against the address. */
json_t *lobby_add_quotas(const lobby *self, const char *address, json_t *fields);
void client_take_metered_step(lobby_client *client, const char *step, json_t *fields,
                              client_step_handler *on_step);

/* Takes a place among the matches of its address, unless the handler gets a refusal. */
void client_reserve_match(lobby_client *client, client_step_handler *on_reserved);

/* Turns any reservation into that match. With NULL it is given back, as at the end of each job. */
void client_settle_match(lobby_client *client, const char *id);

/* For the `excess` of the store's answer. */
void client_refuse_over_quota(lobby_client *client, const json_t *excess);

/* view.c */

/* Sends what has changed, and the message `answer` (`queued` or `room`) even if it has not. */
void client_show(lobby_client *client, const json_t *view, proto_type answer);

/* The end of most steps: the refusal or the answer, what else has changed, and the end of the job. */
void client_conclude(lobby_client *client, const char *refusal, const json_t *view, proto_type answer);

/* probe.c */

void probe_tend(lobby_client *client);
void probe_take_echo(lobby_client *client, const proto_echo *echo);

/* lineups.c */

bool lobby_is_gauntlet(const proto_settings *settings);
int32_t lobby_last_level(const lobby *self);

/* `billed` has the purses, and is NULL for a trial. */
bool lobby_make_lineup(const lobby *self, const proto_play *wanted, const billing *billed, lineup *made,
                       lobby_refusal *refusal);

/* Checks that it can be played, and spells out its default settings, but for a `level` of 0. With no seats,
 * it gets the most that its mode allows. */
bool lobby_complete_request(const lobby *self, proto_play *wanted, lobby_refusal *refusal);

/* Its `settings` and `seat_count`, for the store. */
json_t *lobby_describe_rules(const proto_play *completed);

bool lobby_check_fighter(const lobby *self, const char *fighter, lobby_refusal *refusal);

/* launch.c */

/* From the `player`, `name`, `rating` and `purse` that the store gives. */
billing_seat lobby_bill_seat(const json_t *who);

/* Starts the match that the store has claimed for this worker, and seats its room. It counts against the
 * address whose step made the claim. */
void lobby_launch(lobby *self, const json_t *claim, const char *address);

/* The requests. Each begins a job for the client's `request`. */

void account_sign_up(lobby_client *client);
void account_sign_in(lobby_client *client);
void account_recover(lobby_client *client);
void account_rename(lobby_client *client);
void account_new_recovery_code(lobby_client *client);
void account_delete(lobby_client *client);
void play_begin(lobby_client *client);
void queue_enter(lobby_client *client);
void queue_leave(lobby_client *client);
void room_open(lobby_client *client);
void room_join(lobby_client *client);
void room_leave(lobby_client *client);
void room_set(lobby_client *client);
void room_choose(lobby_client *client);
void room_remove_member(lobby_client *client);
