#include "node/admin/status.h"

#include "base/clock.h"
#include "base/memory.h"
#include "node/admin/process_use.h"

#include <unistd.h>

enum {
    MEDIAN = 50,
    NEARLY_ALL = 99,
    LATE_TICK_MS = 8, /* half a tick */
    SLOW_REDIS_MS = 50,
};

#define DESCRIBE_CAUSE(constant, label, meaning) {label, meaning},
static const struct {
    const char *label;
    const char *meaning;
} causes[] = {REFUSAL_CAUSES(DESCRIBE_CAUSE)};

/* What several parts of the answer need, measured once. */
typedef struct readings {
    const node_vitals *node;
    metrics_totals total;
    metrics_totals recent;
    spool_depth spool;
    json_t *plugins;
} readings;

static json_t *list_workers(const node_vitals *node) {
    json_t *workers = json_array();
    for (int i = 0; i < node->board->options.workers; i++) {
        if (!crew_is_ready(node->crew, i)) {
            continue;
        }
        const metrics *block = &node->board->blocks[i];
        process_use use = {0};
        process_use_read(crew_pid(node->crew, i), &use);
        json_array_append_new(
            workers,
            json_pack("{s:i,s:i,s:I,s:I,s:b,s:I,s:I,s:f}", "index", i, "pid", crew_pid(node->crew, i),
                      "matches", (json_int_t)block->values[METRIC_MATCHES], "connections",
                      (json_int_t)block->values[METRIC_CONNECTIONS], "responsive",
                      crew_is_responsive(node->crew, i), "memory_bytes", (json_int_t)use.resident_bytes,
                      "descriptors", (json_int_t)use.descriptors, "cpu_seconds", use.cpu_seconds));
    }
    return workers;
}

static json_t *bound_us(int bucket) {
    bool has_bound = bucket >= 0 && bucket < HISTOGRAM_BUCKETS - 1;
    return has_bound ? json_integer(metrics_bucket_bound_ns(bucket) / NS_PER_US) : json_null();
}

static json_t *describe_spread(const readings *read, histogram which) {
    const int64_t *counts = read->recent.buckets[which];
    json_t *buckets = json_array();
    json_int_t count = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        count += counts[bucket];
        json_array_append_new(buckets, json_pack("{s:o,s:I}", "up_to_us", bound_us(bucket), "count",
                                                 (json_int_t)counts[bucket]));
    }
    return json_pack("{s:I,s:o,s:o,s:o}", "count", count, "p50_us",
                     bound_us(recent_percentile_bucket(counts, MEDIAN)), "p99_us",
                     bound_us(recent_percentile_bucket(counts, NEARLY_ALL)), "buckets", buckets);
}

static json_t *describe_last_minute(const readings *read) {
    return json_pack("{s:o,s:o,s:o,s:I,s:I}", "tick_lateness", describe_spread(read, HISTOGRAM_TICK_LATENESS),
                     "tick_duration", describe_spread(read, HISTOGRAM_TICK_TIME), "redis_latency",
                     describe_spread(read, HISTOGRAM_REDIS_LATENCY), "inputs",
                     (json_int_t)read->recent.inputs, "late_inputs", (json_int_t)read->recent.late_inputs);
}

static json_t *describe_totals(const readings *read) {
    static const struct {
        const char *key;
        metric which;
    } shown[] = {
        {"matches_started", METRIC_MATCHES_STARTED},
        {"matches_finished", METRIC_MATCHES_FINISHED},
        {"matches_void", METRIC_MATCHES_VOID},
        {"takeovers", METRIC_TAKEOVERS},
        {"handovers", METRIC_HANDOVERS},
        {"plugin_faults", METRIC_PLUGIN_FAULTS},
        {"worker_deaths", METRIC_WORKER_DEATHS},
        {"results_lost", METRIC_RESULTS_LOST},
    };
    json_t *totals = json_object();
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        json_object_set_new(totals, shown[i].key, json_integer(read->total.values[shown[i].which]));
    }
    return totals;
}

static json_t *list_refusals(const readings *read) {
    json_t *refusals = json_array();
    for (int cause = 0; cause < REFUSAL_CAUSE_COUNT; cause++) {
        if (read->total.refusals[cause] > 0) {
            json_array_append_new(refusals, json_pack("{s:s,s:s,s:I,s:I}", "cause", causes[cause].label,
                                                      "meaning", causes[cause].meaning, "total",
                                                      (json_int_t)read->total.refusals[cause], "last_minute",
                                                      (json_int_t)read->recent.refusals[cause]));
        }
    }
    return refusals;
}

static bool is_often_over(const readings *read, histogram which, int64_t limit_ms) {
    int bucket = recent_percentile_bucket(read->recent.buckets[which], NEARLY_ALL);
    return bucket > 0 && metrics_bucket_bound_ns(bucket - 1) >= limit_ms * NS_PER_MS;
}

static int64_t count_workers_at_work(const node_vitals *node) {
    int64_t count = 0;
    for (int i = 0; i < node->board->options.workers; i++) {
        count += crew_is_responsive(node->crew, i);
    }
    return count;
}

static json_t *list_problems(const readings *read) {
    const node_options *options = &read->node->board->options;
    const struct {
        bool is_present;
        const char *code;
        const char *text;
    } checks[] = {
        {read->total.values[METRIC_RESULTS_LOST] > 0, "results_lost",
         "results have been lost: both Redis and the disk failed"},
        {count_workers_at_work(read->node) < options->workers, "worker_missing",
         "a worker is stalled or not running"},
        {read->recent.values[METRIC_WORKER_DEATHS] > 0, "worker_died", "a worker died in the last minute"},
        {read->total.values[METRIC_CONNECTIONS] >= options->max_connections, "connections_full",
         "the node is at max_connections"},
        {read->spool.waiting > 0, "spool_waiting", "results are waiting on the disk for Redis"},
        {read->spool.damaged > 0, "spool_damaged", "the spool holds damaged files"},
        {is_often_over(read, HISTOGRAM_TICK_LATENESS, LATE_TICK_MS), "ticks_late",
         "over 1% of ticks began more than 8 ms late in the last minute"},
        {is_often_over(read, HISTOGRAM_REDIS_LATENCY, SLOW_REDIS_MS), "redis_slow",
         "over 1% of Redis's answers took more than 50 ms in the last minute"},
        {json_integer_value(json_object_get(read->plugins, "quarantined")) > 0, "plugin_quarantined",
         "a plugin is quarantined"},
        {read->recent.values[METRIC_LOG_LINES_DROPPED] > 0, "log_stalled",
         "the log is not being read, and lines are lost"},
    };
    json_t *problems = json_array();
    node_hindrance hindrance = vitals_hindrance(read->node);
    if (hindrance.code) {
        json_array_append_new(problems,
                              json_pack("{s:s,s:s}", "code", hindrance.code, "text", hindrance.text));
    }
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (checks[i].is_present) {
            json_array_append_new(problems,
                                  json_pack("{s:s,s:s}", "code", checks[i].code, "text", checks[i].text));
        }
    }
    return problems;
}

static json_t *describe_load(const readings *read) {
    const node_options *options = &read->node->board->options;
    const int64_t *values = read->total.values;
    return json_pack("{s:I,s:I,s:I,s:I,s:I,s:I}", "matches", (json_int_t)values[METRIC_MATCHES],
                     "exhibitions", (json_int_t)values[METRIC_HOUSE_MATCHES], "max_matches",
                     (json_int_t)options->max_matches, "connections", (json_int_t)values[METRIC_CONNECTIONS],
                     "max_connections", (json_int_t)options->max_connections, "configured_workers",
                     (json_int_t)options->workers);
}

json_t *status_describe(const node_vitals *node) {
    const readings read = {node, board_add_up(node->board), recent_rise(node->recent),
                           vitals_spool_depth(node), vitals_count_plugins(node)};
    json_int_t uptime_seconds = (clock_monotonic_ns() - node->started_at_ns) / NS_PER_SECOND;
    json_t *status = json_pack("{s:s,s:s,s:i,s:I,s:b,s:b,s:o}", "version", ARENA_VERSION, "node",
                               node->board->options.node_name, "pid", getpid(), "uptime_seconds",
                               uptime_seconds, "ready", !vitals_hindrance(node).code, "draining",
                               vitals_is_draining(node), "problems", list_problems(&read));
    json_object_update_new(status, describe_load(&read));
    json_object_set_new(status, "workers", list_workers(node));
    json_object_set_new(status, "redis", json_pack("{s:b}", "connected", vitals_has_redis(node)));
    json_object_set_new(status, "spool",
                        json_pack("{s:I,s:I}", "waiting", (json_int_t)read.spool.waiting, "damaged",
                                  (json_int_t)read.spool.damaged));
    json_object_set_new(status, "plugins", read.plugins);
    json_object_set_new(status, "last_minute", describe_last_minute(&read));
    json_object_set_new(status, "totals", describe_totals(&read));
    json_object_set_new(status, "refusals", list_refusals(&read));
    return status;
}
