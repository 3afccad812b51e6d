#include "hall/people.h"

#include "base/text.h"
#include "hall/cluster.h"
#include "hall/server.h"
#include "support/bundled.h"

enum {
    MAX_PEOPLE = 2 * MAX_MATCHES,
    BEATS_A_PRESS = 8,
    BEATS_A_LOOK = 20,
};

typedef struct person {
    const tracked *match;
    proto_ticket ticket;
    worker *at; /* that it is connected to */
    hall_seeker seeker;
    match_viewer *viewer;
    uint32_t sequence;
} person;

static person people[MAX_PEOPLE];
static int people_count;
static match_counters counters;

static void on_send(void *connection, const uint8_t *bytes, size_t size) {
    (void)bytes;
    (void)size;
    REQUIRE(((person *)connection)->at, "a message went to a connection that had closed");
}

static bool is_backed_up(void *connection) {
    (void)connection;
    return false;
}

static void on_dismiss(void *connection, const char *code) {
    (void)code;
    person *self = connection;
    self->at = NULL;
    self->viewer = NULL;
}

const match_host people_host = {on_send, is_backed_up, on_dismiss, &counters};

static void say(person *self, buffer *message) {
    match_receive(self->viewer, message->data, message->size, cluster_now_ns());
    buffer_free(message);
}

static void on_found(void *context, match *live) {
    person *self = context;
    if (!live) {
        self->at = NULL;
        return;
    }
    self->viewer = match_attach(live, self, cluster_now_ns());
    proto_join join = {.version = PROTO_PROTOCOL_VERSION, .tokens.count = 1};
    PROTO_SET_TEXT(join.tokens.items[0], self->ticket.token);
    buffer message = {0};
    proto_encode_join(&join, &message);
    say(self, &message);
    REQUIRE(self->viewer, "a seat's token was refused in %s", self->match->id);
}

static void hang_up(person *self) {
    if (self->viewer) {
        match_detach(self->viewer, cluster_now_ns());
    } else {
        hall_stop_seeking(self->at->hall, &self->seeker);
    }
    on_dismiss(self, NULL);
}

static void look_for_match(person *self) {
    worker *holder = self->match->row.holder;
    if (holder && holder->hall && !wire_is_frozen(&holder->wire)) {
        self->at = holder;
        self->seeker = (hall_seeker){.on_found = on_found, .context = self};
        hall_seek(holder->hall, self->match->id, &self->seeker);
    }
}

static void press(person *self) {
    static const arena_input choices[] = {0, ARENA_LEFT, ARENA_RIGHT, ARENA_BUTTON_LIGHT,
                                          ARENA_BUTTON_MEDIUM};
    proto_input input = {.seat = self->ticket.seat,
                         .sequence = ++self->sequence,
                         .tick = match_summarize(worker_find(self->at, self->match->id)).tick + 1,
                         .buttons = choices[roll(0, sizeof choices / sizeof *choices - 1)]};
    buffer message = {0};
    proto_encode_input(&input, &message);
    say(self, &message);
}

void people_beat(void) {
    for (person *each = people; each < people + people_count; each++) {
        if (each->at && wire_is_frozen(&each->at->wire)) {
            hang_up(each);
        } else if (each->viewer && one_in(BEATS_A_PRESS)) {
            press(each);
        } else if (!each->at && one_in(BEATS_A_LOOK)) {
            look_for_match(each);
        }
    }
}

void people_leave(const worker *left) {
    for (person *each = people; each < people + people_count; each++) {
        if (each->at == left) {
            hang_up(each);
        }
    }
}

void people_lose_heart(void) {
    person *chosen = NULL;
    int connected = 0;
    for (person *each = people; each < people + people_count; each++) {
        chosen = each->viewer && one_in(++connected) ? each : chosen;
    }
    if (chosen) {
        buffer message = {0};
        proto_encode_forfeit(&(proto_forfeit){0}, &message);
        say(chosen, &message);
    }
}

static void on_start(void *context, const proto_seated *seated, const lobby_refusal *refusal) {
    (void)context;
    if (refusal) {
        trace("a match is refused: %s", refusal->code);
        return;
    }
    const tracked *begun = ledger_find(seated->match);
    REQUIRE(begun, "tickets were given for %s, which the store never had", seated->match);
    for (size_t i = 0; i < seated->tickets.count; i++) {
        people[people_count++] = (person){.match = begun, .ticket = seated->tickets.items[i]};
    }
}

void people_ask(worker *asked, match_wish wish) {
    lineup_request request = {.mode = wish.is_brawl ? "brawl" : NULL,
                              .seed = (uint32_t)roll(1, INT32_MAX),
                              .rounds = wish.is_brawl ? 0 : wish.rounds,
                              .round_seconds = wish.round_seconds,
                              .seat_count = wish.is_brawl ? 3 : 2};
    billing billed = {.kind = wish.kind, .listed = true, .on_the_house = wish.on_the_house};
    int people_wanted = wish.kind == BILLING_EXHIBITION ? 0 : 2 - (wish.kind == BILLING_BOT);
    int first_account = (int)roll(0, SERVER_ACCOUNTS - 2);
    for (int seat = 0; seat < request.seat_count; seat++) {
        request.seats[seat].fighter = seat == 0 && wish.has_rare_fighter ? RARE_FIGHTER : "ember";
        request.seats[seat].brain = seat < people_wanted ? NULL : "normal";
        if (seat < people_wanted) {
            billing_seat *who = &billed.seats[seat];
            snprintf(who->player, sizeof who->player, SERVER_ACCOUNT_FORMAT, (first_account + seat) & 0xff);
            TEXT_COPY(who->name, who->player);
            who->rating = 1500;
        }
    }
    lineup players;
    failure why;
    REQUIRE(lineup_from_request(&players, bundled_registry(), &request, &why), "%s", why.text);
    hall_start_match(asked->hall, &players, &billed, on_start, NULL);
}

void people_clear(void) {
    people_count = 0;
}
