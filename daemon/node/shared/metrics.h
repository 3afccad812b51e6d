/* The node's metrics. Each process counts in its own block of shared memory, and the supervisor adds the
 * blocks up, so reading them costs a worker nothing and totals outlive a worker's death. */
#pragma once

#include "base/buffer.h"
#include "match/match.h"
#include "node/shared/refusal_causes.h"

#include <stdatomic.h>

/* X(constant, name, type, help) */
/* clang-format off */
#define METRICS(X)                                                                                           \
    X(MATCHES, "matches", "gauge", "Live matches.")                                                          \
    X(HOUSE_MATCHES, "exhibitions", "gauge", "Live matches that the server keeps running for spectators.")   \
    X(PLACES, "places", "gauge", "Matches that the node can hold: max_matches, or what its cores can do.")   \
    X(CONNECTIONS, "connections", "gauge", "Connections that workers are serving.")                          \
    X(WORKERS, "workers", "gauge", "Workers that are ready.")                                                \
    X(WORKERS_WITH_REDIS, "workers_with_redis", "gauge", "Workers that are connected to Redis.")             \
    X(MATCHES_STARTED, "matches_started_total", "counter", "Matches started.")                               \
    X(MATCHES_FINISHED, "matches_finished_total", "counter", "Matches that ended with a result.")            \
    X(MATCHES_VOID, "matches_void_total", "counter", "Matches that ended without one.")                      \
    X(TAKEOVERS, "takeovers_total", "counter", "Matches resumed here after another worker had them.")        \
    X(HANDOVERS, "handovers_total", "counter", "Matches handed over or parked by a drain.")                  \
    X(MATCHES_FENCED, "matches_fenced_total", "counter", "Matches found to have been taken over.")           \
    X(JOURNAL_BYTES, "journal_bytes_total", "counter", "Bytes of inputs sent to the journal.")               \
    X(HTTP_REQUESTS, "http_requests_total", "counter", "Requests on the public port.")                       \
    X(SENT_MESSAGES, "sent_messages_total", "counter", "WebSocket messages sent.")                           \
    X(SENT_BYTES, "sent_bytes_total", "counter", "Bytes of those messages.")                                 \
    X(SKIPPED_BEATS, "skipped_beats_total", "counter", "Beats of the 60 Hz clock left out after a stall.")   \
    X(RESULTS_STORED, "results_stored_total", "counter", "Results stored in Redis.")                         \
    X(RESULTS_SPOOLED, "results_spooled_total", "counter", "Results that had to wait on the disk.")          \
    X(RESULTS_STALE, "results_stale_total", "counter", "Results refused: the match had been taken over.")    \
    X(RESULTS_LOST, "results_lost_total", "counter", "Results that neither Redis nor the disk took.")        \
    X(PLUGIN_FAULTS, "plugin_faults_total", "counter", "Matches ended by a plugin that crashed or looped.")  \
    X(PLUGINS_REFUSED, "plugins_refused_total", "counter", "Plugin files that failed vetting.")              \
    X(RELAY_FEEDS, "relay_feeds", "gauge", "Matches that are published for other workers.")                  \
    X(RELAY_SUBSCRIPTIONS, "relay_subscriptions", "gauge", "Matches that workers relay, once for each.")     \
    X(RELAY_VIEWERS, "relay_viewers", "gauge", "Viewers of those.")                                          \
    X(RELAY_FRAMES, "relay_frames_total", "counter", "Frames published for other workers.")                  \
    X(RELAY_FRAME_BYTES, "relay_frame_bytes_total", "counter", "Bytes of those frames.")                     \
    X(RELAY_OPENINGS, "relay_openings_total", "counter", "Frames that a relay could begin from.")            \
    X(RELAY_DROPPED_FRAMES, "relay_dropped_frames_total", "counter", "Frames that Redis did not take.")      \
    X(RELAY_GAPS, "relay_gaps_total", "counter", "Times that a relay missed a frame or refused one.")        \
    X(LOG_LINES_DROPPED, "log_lines_dropped_total", "counter", "Lines that the log's reader did not take.") \
    X(WORKER_DEATHS, "worker_deaths_total", "counter", "Workers that ended unasked.")                        \
    X(REDIS_DEATHS, "redis_deaths_total", "counter", "Times that the private Redis ended unasked.")

#define HISTOGRAMS(X)                                                                                        \
    X(TICK_TIME, "tick_duration_seconds", "histogram", "How long a worker took for one phase of a tick.")    \
    X(TICK_LATENESS, "tick_lateness_seconds", "histogram", "How long after its deadline a tick was done.")   \
    X(REDIS_LATENCY, "redis_latency_seconds", "histogram", "How long a worker waited for Redis to answer.")  \
    X(PLUGIN_CALL, "plugin_call_seconds", "histogram", "How long a call into a plugin took, sampled.")

#define METRIC_DECLARE(constant, name, type, help) METRIC_##constant,
#define HISTOGRAM_DECLARE(constant, name, type, help) HISTOGRAM_##constant,
typedef enum metric { METRICS(METRIC_DECLARE) METRIC_COUNT } metric;
typedef enum histogram { HISTOGRAMS(HISTOGRAM_DECLARE) HISTOGRAM_COUNT } histogram;
/* clang-format on */

enum {
    HISTOGRAM_BUCKETS = 14,    /* the last has no bound */
    METRICS_MAX_PLUGINS = 128, /* ids that one block times apart; the rest count as METRICS_OTHER_PLUGINS */
};

#define METRICS_OTHER_PLUGINS "(other)"

typedef struct plugin_time {
    char id[SIM_ID_BYTES];
    _Atomic int64_t total_ns;
} plugin_time;

typedef struct metrics {
    _Atomic int64_t values[METRIC_COUNT];
    _Atomic int64_t refusals[REFUSAL_CAUSE_COUNT];
    struct {
        _Atomic int64_t buckets[HISTOGRAM_BUCKETS];
        _Atomic int64_t sum_ns;
    } histograms[HISTOGRAM_COUNT];
    match_counters match;
    _Atomic int plugin_count; /* raised once the new entry has its id */
    plugin_time plugins[METRICS_MAX_PLUGINS + 1];
} metrics;

void metrics_add(metrics *block, metric which, int64_t amount);
void metrics_set(metrics *block, metric which, int64_t value);
void metrics_observe(metrics *block, histogram which, int64_t duration_ns);
void metrics_observe_many(metrics *block, histogram which, int64_t duration_ns, int64_t times);

/* Only the block's own process may call this. */
void metrics_add_plugin_time(metrics *block, const char *id, int64_t duration_ns);

void metrics_refuse(metrics *block, refusal_cause cause);

/* The same by the cause's label, for code that knows only a refusal's code. Any other text counts nothing. */
void metrics_refuse_named(metrics *block, const char *label);

/* For a process that has died. */
void metrics_clear_gauges(metrics *block);

int64_t metrics_sum(const metrics *blocks, size_t count, metric which);

/* The sums that the status shows. */
typedef struct metrics_totals {
    int64_t values[METRIC_COUNT];
    int64_t refusals[REFUSAL_CAUSE_COUNT];
    int64_t buckets[HISTOGRAM_COUNT][HISTOGRAM_BUCKETS];
    int64_t inputs;
    int64_t late_inputs;
} metrics_totals;

metrics_totals metrics_add_up(const metrics *blocks, size_t count);

/* The upper bound of any bucket but the last. */
int64_t metrics_bucket_bound_ns(int bucket);

/* Appends the HELP and TYPE lines of arena_NAME. */
void metrics_print_heading(buffer *text, const char *name, const char *type, const char *help);

/* Appends the sums in Prometheus's text format. */
void metrics_print(const metrics *blocks, size_t count, buffer *text);
