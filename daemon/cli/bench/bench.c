/* arena bench: its flags and its report (docs/bench.md). */
#include "base/clock.h"
#include "base/memory.h"
#include "cli/bench/run.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"
#include "sim/descriptor.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_MATCHES = 10000,
    MAX_SPECTATORS = 20000,
    MAX_SECONDS = 86400,
    DEFAULT_INPUTS_PER_SECOND = 10,
};

static json_int_t per_client_second(int64_t amount, int64_t client_ns) {
    return client_ns > 0 ? (json_int_t)((double)amount * NS_PER_SECOND / (double)client_ns) : 0;
}

static json_t *make_report(const bench_totals *totals) {
    const bench_press_totals *presses = &totals->presses;
    const bench_traffic *players = &totals->players;
    const bench_traffic *spectators = &totals->spectators;
    int64_t client_ns = players->client_ns + spectators->client_ns;
    const struct {
        const char *name;
        json_int_t value;
    } figures[] = {
        {"finished", totals->finished},
        {"forfeited", totals->forfeited},
        {"failed", totals->failed},
        {"resumed", totals->resumed},
        {"rounds", totals->rounds},
        {"hits", totals->hits},
        {"presses_sent", presses->applied + presses->unseen + presses->lost},
        {"presses_applied", presses->applied},
        {"presses_on_time", presses->on_time},
        {"presses_unseen", presses->unseen},
        {"presses_lost", presses->lost},
        {"round_trip_ms", totals->pongs > 0 ? totals->round_trips_ns / totals->pongs / NS_PER_MS : 0},
        {"max_gap_ms", totals->max_gap_ns / NS_PER_MS},
        {"max_ticks_lost", totals->max_ticks_lost},
        {"bytes_per_client_second", per_client_second(players->bytes + spectators->bytes, client_ns)},
        {"bytes_per_player_second", per_client_second(players->bytes, players->client_ns)},
        {"bytes_per_spectator_second", per_client_second(spectators->bytes, spectators->client_ns)},
        {"messages_per_client_second",
         per_client_second(players->messages + spectators->messages, client_ns)},
    };
    json_t *report = json_pack("{s:O}", "match_ids", totals->match_ids);
    for (size_t index = 0; index < COUNT_OF(figures); index++) {
        json_object_set_new(report, figures[index].name, json_integer(figures[index].value));
    }
    return report;
}

static void print_report(const bench_totals *totals, bool as_json) {
    json_t *report = make_report(totals);
    if (as_json) {
        command_print_json(json_incref(report));
    } else {
        const char *name;
        json_t *value;
        json_object_foreach(report, name, value) {
            if (json_is_integer(value)) {
                printf("%-28s%" JSON_INTEGER_FORMAT "\n", name, json_integer_value(value));
            }
        }
    }
    json_decref(report);
}

/* The cause may quote the server, whose text must not drive the terminal. */
static int fail_plainly(failure *why) {
    for (char *letter = why->text; *letter; letter++) {
        *letter = iscntrl((unsigned char)*letter) ? '?' : *letter;
    }
    return command_fail(why);
}

static bool run_and_report(bench_run *run, bool as_json, failure *why) {
    if (!bench_run_play(run, why)) {
        return false;
    }
    const bench_totals *totals = &run->totals;
    bool any_started = json_array_size(totals->match_ids) > 0;
    if (as_json || any_started) {
        print_report(totals, as_json);
    }
    if (totals->failed == 0) {
        return true;
    }
    *why = totals->first_failure;
    if (any_started) {
        failure_add_context(why, "%" PRId64 " of %" PRId64 " matches failed; the first", totals->failed,
                            totals->failed + totals->finished);
    }
    return false;
}

int command_bench(int argc, char **argv) {
    bench_run run = {.options.inputs_per_second = DEFAULT_INPUTS_PER_SECOND};
    bench_options *options = &run.options;
    const char *url = NULL;
    bool as_json = false;
    delay_network network = {0};
    const flag flags[] = {
        {"--url", "URL", "the service, such as http://127.0.0.1:8080 (required)", .text = &url},
        {"--matches", "N", "duels at once, with two clients each (required)", .number = &options->matches,
         .minimum = 1, .maximum = MAX_MATCHES},
        {"--spectators", "N", "in all, shared evenly among the matches", .number = &options->spectators,
         .maximum = MAX_SPECTATORS},
        {"--seconds", "N", "keep the matches going for this long (default: play each to its end)",
         .number = &options->seconds, .minimum = 1, .maximum = MAX_SECONDS},
        {"--ramp-seconds", "N", "spread the matches' first starts over this long",
         .number = &options->ramp_seconds, .maximum = MAX_SECONDS},
        {"--rounds", "N", "rounds needed to win", .number = &options->rounds, .minimum = 1,
         .maximum = SIM_MAX_ROUNDS},
        {"--round-seconds", "N", "the length of a round", .number = &options->round_seconds, .minimum = 1,
         .maximum = SIM_MAX_ROUND_SECONDS},
        {"--inputs-per-second", "N", "changes of input from each player (default: 10)",
         .number = &options->inputs_per_second, .minimum = 1, .maximum = SIM_TICKS_PER_SECOND},
        {"--rtt", "MS", "delay every message by half of this round trip", .number = &network.rtt_ms,
         .maximum = BENCH_MAX_RTT_MS},
        {"--jitter", "MS", "vary that round trip by up to this much either way", .number = &network.jitter_ms,
         .maximum = BENCH_MAX_JITTER_MS},
        {"--json", NULL, "print the figures as one JSON object", .on = &as_json},
        {0},
    };
    const flag_table table = {"arena bench", "Plays duels on a running service, and measures it.", flags};
    flags_parse(&table, argc, argv);
    if (!url || options->matches == 0) {
        flags_reject(&table, "%s is required", url ? "--matches" : "--url");
    }
    failure why;
    if (!bench_service_parse(&run.service, url, &why)) {
        flags_reject(&table, "--url: %s", why.text);
    }

    run.service.network = network;
    bool succeeded = run_and_report(&run, as_json, &why);
    json_decref(run.totals.match_ids);
    return succeeded ? EXIT_SUCCESS : fail_plainly(&why);
}
