/* arena ctl status */
#include "base/json_text.h"
#include "cli/common/admin_client.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"

#include <stdlib.h>

enum {
    MINUTE_SECONDS = 60,
    HOUR_SECONDS = 3600,
    DAY_SECONDS = 86400,
    US_PER_MS = 1000,
    MEBIBYTE = 1 << 20,
};

static long long number_of(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static bool is_set(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static void print_verdict(const json_t *status) {
    long long up = number_of(status, "uptime_seconds");
    printf("Node %s, arenad %s, up %lldd %02lld:%02lld:%02lld: %s\n", json_text_at(status, "node"),
           json_text_at(status, "version"), up / DAY_SECONDS, up % DAY_SECONDS / HOUR_SECONDS,
           up % HOUR_SECONDS / MINUTE_SECONDS, up % MINUTE_SECONDS,
           is_set(status, "ready") ? "taking matches" : "not taking matches");
    size_t index = 0;
    const json_t *problem = NULL;
    json_array_foreach(json_object_get(status, "problems"), index, problem) {
        printf("  ! %s\n", json_text_at(problem, "text"));
    }
}

static void print_load(const json_t *status) {
    const json_t *totals = json_object_get(status, "totals");
    const json_t *plugins = json_object_get(status, "plugins");
    long long exhibitions = number_of(status, "exhibitions");
    printf("\nmatches        %lld of %lld, and %lld exhibitions\n",
           number_of(status, "matches") - exhibitions, number_of(status, "max_matches"), exhibitions);
    printf("connections    %lld of %lld\n", number_of(status, "connections"),
           number_of(status, "max_connections"));
    printf("so far         %lld finished, %lld void, %lld taken over\n",
           number_of(totals, "matches_finished"), number_of(totals, "matches_void"),
           number_of(totals, "takeovers"));
    printf("Redis          %s\n",
           is_set(json_object_get(status, "redis"), "connected") ? "connected" : "not connected");
    printf("spool          %lld waiting\n", number_of(json_object_get(status, "spool"), "waiting"));
    printf("plugins        %lld in play, %lld disabled, %lld quarantined, %lld refused\n",
           number_of(plugins, "in_play"), number_of(plugins, "disabled"), number_of(plugins, "quarantined"),
           number_of(plugins, "refused"));
}

static void print_bound(const json_t *spread, const char *key) {
    char text[24] = "> 1 s";
    if (number_of(spread, "count") == 0) {
        snprintf(text, sizeof text, "-");
    } else if (number_of(spread, key) > 0) {
        snprintf(text, sizeof text, "< %g ms", (double)number_of(spread, key) / US_PER_MS);
    }
    printf(" %10s", text);
}

static void print_spread(const char *title, const json_t *spread) {
    printf("%-14s", title);
    print_bound(spread, "p50_us");
    print_bound(spread, "p99_us");
    putchar('\n');
}

static void print_last_minute(const json_t *minute) {
    printf("\n%-14s %10s %10s\n", "LAST MINUTE", "MEDIAN", "99%");
    print_spread("tick lateness", json_object_get(minute, "tick_lateness"));
    print_spread("tick time", json_object_get(minute, "tick_duration"));
    print_spread("Redis latency", json_object_get(minute, "redis_latency"));
}

static void print_workers(const json_t *workers) {
    printf("\n%-6s %8s %8s %12s %10s\n", "WORKER", "PID", "MATCHES", "CONNECTIONS", "MEMORY");
    size_t index = 0;
    const json_t *each = NULL;
    json_array_foreach(workers, index, each) {
        printf("%-6lld %8lld %8lld %12lld %6lld MiB%s\n", number_of(each, "index"), number_of(each, "pid"),
               number_of(each, "matches"), number_of(each, "connections"),
               number_of(each, "memory_bytes") / MEBIBYTE, is_set(each, "responsive") ? "" : "  stalled");
    }
}

static void print_refusals(const json_t *refusals) {
    if (json_array_size(refusals) > 0) {
        printf("\n%-24s %12s %10s\n", "REFUSED", "LAST MINUTE", "IN ALL");
    }
    size_t index = 0;
    const json_t *each = NULL;
    json_array_foreach(refusals, index, each) {
        printf("%-24s %12lld %10lld\n", json_text_at(each, "cause"), number_of(each, "last_minute"),
               number_of(each, "total"));
    }
}

static void print_nodes(const json_t *nodes) {
    if (json_array_size(nodes) < 2) {
        return;
    }
    printf("\n%-24s %8s %8s\n", "NODE", "WORKERS", "MATCHES");
    size_t index = 0;
    const json_t *each = NULL;
    json_array_foreach(nodes, index, each) {
        printf("%-24s %8lld %8lld%s%s%s\n", json_text_at(each, "name"), number_of(each, "workers"),
               number_of(each, "matches"), is_set(each, "own") ? "  this one" : "",
               is_set(each, "draining") ? "  draining" : "",
               number_of(each, "silent_workers") > 0 ? "  silent" : "");
    }
}

/* Null while Redis is away, which the status already says. */
static void add_nodes(json_t *status, const char *address) {
    failure ignored;
    bool has_redis = is_set(json_object_get(status, "redis"), "connected");
    json_t *answer = has_redis ? admin_ask(address, "GET", "/nodes", &ignored) : NULL;
    json_t *nodes = json_object_get(answer, "nodes");
    json_object_set(status, "nodes", nodes ? nodes : json_null());
    json_decref(answer);
}

int command_ctl_status(int argc, char **argv) {
    const char *address = DEFAULT_ADMIN;
    bool as_json = false;
    const flag flags[] = {ADMIN_FLAG(&address), {"--json", NULL, "print JSON", .on = &as_json}, {0}};
    flags_parse(&(flag_table){"arena ctl status", "Says how a running node is doing.", flags}, argc, argv);
    failure why;
    json_t *status = admin_ask(address, "GET", "/status", &why);
    if (!status) {
        return command_fail(&why);
    }
    add_nodes(status, address);
    if (as_json) {
        command_print_json(status);
        return EXIT_SUCCESS;
    }
    print_verdict(status);
    print_load(status);
    print_last_minute(json_object_get(status, "last_minute"));
    print_workers(json_object_get(status, "workers"));
    print_refusals(json_object_get(status, "refusals"));
    print_nodes(json_object_get(status, "nodes"));
    json_decref(status);
    return EXIT_SUCCESS;
}
