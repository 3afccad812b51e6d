#include "node/admin/bans.h"

#include "base/clock.h"
#include "base/json_text.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/token.h"
#include "lobby/billing.h"
#include "lobby/message_json.h"
#include "net/ip.h"
#include "node/api/call.h"
#include "store/bans.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>

typedef struct order {
    const char *kind;
    net_range_text target;
    const char *reason;
    int64_t seconds; /* 0: for good */
} order;

static const struct {
    const char *code;
    int status;
    const char *text;
} refusals[] = {
    {"unknown_player", HTTP_NOT_FOUND, "no player has this id"},
    {"not_banned", HTTP_NOT_FOUND, "there is no ban of exactly this; arena ctl bans lists them"},
    {"too_many_bans", HTTP_BAD_REQUEST, "the list of bans is full; lift some, or ban a range in their place"},
};

/* `deed` is for the log, and NULL for a request that changes nothing. */
static void answer(net_request *request, const char *deed, store_answer found, const void *bytes,
                   size_t size) {
    json_t *reply = found == STORE_YES ? json_loadb(bytes, size, 0, NULL) : NULL;
    if (!reply) {
        api_refuse_unavailable(request);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        if (strcmp(json_text_at(reply, "refusal"), refusals[i].code) == 0) {
            net_respond_error(request, refusals[i].status, refusals[i].code, refusals[i].text);
            json_decref(reply);
            return;
        }
    }
    if (deed) {
        log_info("%s %s %s", deed, json_text_at(reply, "kind"), json_text_at(reply, "target"));
    }
    net_respond_json(request, HTTP_OK, reply);
}

static void on_listed(void *request, store_answer found, const void *bytes, size_t size) {
    answer(request, NULL, found, bytes, size);
}

static void on_banned(void *request, store_answer found, const void *bytes, size_t size) {
    answer(request, "banned", found, bytes, size);
}

static void on_unbanned(void *request, store_answer found, const void *bytes, size_t size) {
    answer(request, "lifted the ban of", found, bytes, size);
}

static void on_kicked(void *request, store_answer found, const void *bytes, size_t size) {
    answer(request, "kicked", found, bytes, size);
}

static bool read_target(order *given, const char *text, failure *why) {
    given->kind = "player";
    if (token_is_valid(text, PLAYER_ID_LENGTH, TOKEN_ALPHABET)) {
        return TEXT_COPY(given->target.text, text);
    }
    net_range range;
    failure ignored;
    if (!net_range_parse(&range, text, &ignored)) {
        return FAIL(why,
                    "the target must be a player's id of %d characters, an address, or a range such as "
                    "192.0.2.0/24",
                    PLAYER_ID_LENGTH);
    }
    range = strchr(text, '/') ? range : net_ip_site(&range.base);
    given->kind = "address";
    given->target = net_range_format(&range);
    return true;
}

static bool is_one_line(const char *text) {
    utf8proc_int32_t character = 0;
    for (utf8proc_ssize_t size = 0; *text; text += size) {
        size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        if (size <= 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return false;
        }
    }
    return true;
}

/* Or else answers the request with what is wrong. */
static bool read_order(order *given, net_request *request) {
    const char *target = net_request_parameter(request, "target");
    const char *reason = net_request_parameter(request, "reason");
    const char *seconds = net_request_parameter(request, "seconds");
    *given = (order){.reason = reason ? reason : ""};
    failure why;
    const char *code = NULL;
    if (!read_target(given, target ? target : "", &why)) {
        code = "bad_target";
    } else if (strlen(given->reason) > BAN_MAX_REASON_BYTES || !is_one_line(given->reason)) {
        code = "bad_reason";
        failure_set(&why, "the reason must be one line of UTF-8, of at most %d bytes", BAN_MAX_REASON_BYTES);
    } else if (seconds && !text_to_number(seconds, 1, BAN_MAX_SECONDS, &given->seconds)) {
        code = "bad_seconds";
        failure_set(&why, "seconds must be a whole number from 1 to %d", BAN_MAX_SECONDS);
    }
    if (code) {
        net_respond_error(request, HTTP_BAD_REQUEST, code, why.text);
    }
    return !code;
}

/* The caller frees it. */
static char *format_order(const order *given, const char *sentence, int64_t now_ms, int64_t until_ms) {
    json_t *notice = json_sprintf("%s%s%s", sentence, given->reason[0] ? " Reason: " : "", given->reason);
    json_t *record = json_pack("{s:s,s:s,s:s,s:o,s:I,s:I}", "kind", given->kind, "target", given->target.text,
                               "reason", given->reason, "notice", notice, "since_ms", (json_int_t)now_ms,
                               "until_ms", (json_int_t)until_ms);
    char *text = json_dumps(record, JSON_COMPACT);
    json_decref(record);
    return text;
}

void admin_list_bans(store *redis, net_request *request) {
    store_read_bans(redis, -1, on_listed, request);
}

static void ban(store *redis, const order *given, net_request *request) {
    int64_t now_ms = clock_unix_ms();
    int64_t until_ms = given->seconds ? now_ms + given->seconds * MS_PER_SECOND : 0;
    char until[48] = "";
    if (until_ms) {
        time_t end = (time_t)(until_ms / MS_PER_SECOND);
        strftime(until, sizeof until, " until %Y-%m-%d %H:%M UTC", gmtime_r(&end, &(struct tm){0}));
    }
    failure sentence;
    failure_set(&sentence, "Your %s is banned from this server%s.",
                strcmp(given->kind, "player") == 0 ? "account" : "address", until);
    char *text = format_order(given, sentence.text, now_ms, until_ms);
    store_ban(redis, text, on_banned, request);
    free(text);
}

static void unban(store *redis, const order *given, net_request *request) {
    store_unban(redis, given->target.text, on_unbanned, request);
}

static void kick(store *redis, const order *given, net_request *request) {
    char *text = format_order(given, "The server's operator has disconnected you.", clock_unix_ms(), 0);
    store_kick(redis, text, on_kicked, request);
    free(text);
}

bool admin_order_ban(store *redis, net_request *request) {
    static const struct {
        const char *path;
        void (*carry_out)(store *redis, const order *given, net_request *request);
    } routes[] = {{"/kick", kick}, {"/ban", ban}, {"/unban", unban}};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        if (strcmp(net_request_path(request), routes[i].path) == 0) {
            order given;
            if (read_order(&given, request)) {
                routes[i].carry_out(redis, &given, request);
            }
            return true;
        }
    }
    return false;
}
