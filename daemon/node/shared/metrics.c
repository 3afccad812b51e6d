#include "node/shared/metrics.h"

#include "base/clock.h"
#include "base/text.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

typedef struct description {
    const char *name;
    const char *type;
    const char *help;
    size_t offset; /* in match_counters */
} description;

#define DESCRIBE(constant, name, type, help) {name, type, help},
#define DESCRIBE_MATCH_COUNTER(name, help) \
    {"match_" #name "_total", "counter", help, offsetof(match_counters, name)},

static const description values[] = {METRICS(DESCRIBE)};
static const description histograms[] = {HISTOGRAMS(DESCRIBE)};
static const description match_totals[] = {MATCH_COUNTERS(DESCRIBE_MATCH_COUNTER){0}};

#define DESCRIBE_REFUSAL(constant, label, meaning) {.name = (label), .help = (meaning)},
static const description refusals[] = {REFUSAL_CAUSES(DESCRIBE_REFUSAL)};

static const int64_t bounds_us[HISTOGRAM_BUCKETS - 1] = {10,   50,   100,   250,   500,    1000,   2000,
                                                         4000, 8000, 16000, 50000, 250000, 1000000};

void metrics_add(metrics *block, metric which, int64_t amount) {
    block->values[which] += amount;
}

void metrics_set(metrics *block, metric which, int64_t value) {
    block->values[which] = value;
}

void metrics_observe(metrics *block, histogram which, int64_t duration_ns) {
    metrics_observe_many(block, which, duration_ns, 1);
}

void metrics_observe_many(metrics *block, histogram which, int64_t duration_ns, int64_t times) {
    int bucket = 0;
    while (bucket < HISTOGRAM_BUCKETS - 1 && duration_ns > bounds_us[bucket] * NS_PER_US) {
        bucket++;
    }
    block->histograms[which].buckets[bucket] += times;
    block->histograms[which].sum_ns += duration_ns * times;
}

void metrics_add_plugin_time(metrics *block, const char *id, int64_t duration_ns) {
    int at = 0;
    while (at < block->plugin_count && at < METRICS_MAX_PLUGINS && strcmp(block->plugins[at].id, id) != 0) {
        at++;
    }
    if (at == block->plugin_count) {
        TEXT_COPY(block->plugins[at].id, at < METRICS_MAX_PLUGINS ? id : METRICS_OTHER_PLUGINS);
        block->plugin_count++;
    }
    block->plugins[at].total_ns += duration_ns;
}

void metrics_refuse(metrics *block, refusal_cause cause) {
    block->refusals[cause]++;
}

void metrics_refuse_named(metrics *block, const char *label) {
    for (int cause = 0; cause < REFUSAL_CAUSE_COUNT; cause++) {
        block->refusals[cause] += strcmp(refusals[cause].name, label) == 0;
    }
}

void metrics_clear_gauges(metrics *block) {
    for (int which = 0; which < METRIC_COUNT; which++) {
        if (strcmp(values[which].type, "gauge") == 0) {
            block->values[which] = 0;
        }
    }
}

int64_t metrics_sum(const metrics *blocks, size_t count, metric which) {
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += blocks[i].values[which];
    }
    return sum;
}

metrics_totals metrics_add_up(const metrics *blocks, size_t count) {
    metrics_totals sum = {0};
    for (const metrics *block = blocks; block < blocks + count; block++) {
        for (int which = 0; which < METRIC_COUNT; which++) {
            sum.values[which] += block->values[which];
        }
        for (int cause = 0; cause < REFUSAL_CAUSE_COUNT; cause++) {
            sum.refusals[cause] += block->refusals[cause];
        }
        for (int which = 0; which < HISTOGRAM_COUNT; which++) {
            for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
                sum.buckets[which][bucket] += block->histograms[which].buckets[bucket];
            }
        }
        sum.inputs += (int64_t)block->match.inputs;
        sum.late_inputs += (int64_t)block->match.late_inputs;
    }
    return sum;
}

int64_t metrics_bucket_bound_ns(int bucket) {
    return bounds_us[bucket] * NS_PER_US;
}

void metrics_print_heading(buffer *text, const char *name, const char *type, const char *help) {
    buffer_printf(text, "# HELP arena_%s %s\n# TYPE arena_%s %s\n", name, help, name, type);
}

static void print_heading(const description *about, buffer *text) {
    metrics_print_heading(text, about->name, about->type, about->help);
}

static void print_value(const description *about, int64_t value, buffer *text) {
    print_heading(about, text);
    buffer_printf(text, "arena_%s %" PRId64 "\n", about->name, value);
}

static double seconds_of(int64_t duration_ns) {
    return (double)duration_ns / (double)NS_PER_SECOND;
}

static void print_histogram(const metrics *blocks, size_t count, int which, buffer *text) {
    const char *name = histograms[which].name;
    print_heading(&histograms[which], text);
    int64_t observed = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        for (size_t i = 0; i < count; i++) {
            observed += blocks[i].histograms[which].buckets[bucket];
        }
        if (bucket < HISTOGRAM_BUCKETS - 1) {
            buffer_printf(text, "arena_%s_bucket{le=\"%g\"}", name,
                          seconds_of(bounds_us[bucket] * NS_PER_US));
        } else {
            buffer_printf(text, "arena_%s_bucket{le=\"+Inf\"}", name);
        }
        buffer_printf(text, " %" PRId64 "\n", observed);
    }
    int64_t sum_ns = 0;
    for (size_t i = 0; i < count; i++) {
        sum_ns += blocks[i].histograms[which].sum_ns;
    }
    buffer_printf(text, "arena_%s_sum %.9f\narena_%s_count %" PRId64 "\n", name, seconds_of(sum_ns), name,
                  observed);
}

static void print_refusals(const metrics *blocks, size_t count, buffer *text) {
    print_heading(&(description){"refusals_total", "counter", "Times that the node said no, by cause."},
                  text);
    for (int cause = 0; cause < REFUSAL_CAUSE_COUNT; cause++) {
        int64_t sum = 0;
        for (size_t i = 0; i < count; i++) {
            sum += blocks[i].refusals[cause];
        }
        buffer_printf(text, "arena_refusals_total{cause=\"%s\"} %" PRId64 "\n", refusals[cause].name, sum);
    }
}

/* A plugin's id has only letters, digits, - and _, so it needs no escapes. */
static void print_plugin_times(const metrics *blocks, size_t count, buffer *text) {
    json_t *sums_ns = json_object();
    for (const metrics *block = blocks; block < blocks + count; block++) {
        for (int at = 0; at < block->plugin_count; at++) {
            const plugin_time *each = &block->plugins[at];
            json_int_t before_ns = json_integer_value(json_object_get(sums_ns, each->id));
            json_object_set_new(sums_ns, each->id, json_integer(before_ns + each->total_ns));
        }
    }
    metrics_print_heading(text, "plugin_seconds_total", "counter",
                          "Time in each plugin, estimated from samples.");
    const char *id = NULL;
    const json_t *sum_ns = NULL;
    json_object_foreach(sums_ns, id, sum_ns) {
        buffer_printf(text, "arena_plugin_seconds_total{plugin=\"%s\"} %.9f\n", id,
                      seconds_of(json_integer_value(sum_ns)));
    }
    json_decref(sums_ns);
}

void metrics_print(const metrics *blocks, size_t count, buffer *text) {
    for (int which = 0; which < METRIC_COUNT; which++) {
        print_value(&values[which], metrics_sum(blocks, count, which), text);
    }
    print_refusals(blocks, count, text);
    print_plugin_times(blocks, count, text);
    for (const description *about = match_totals; about->name; about++) {
        uint64_t sum = 0;
        for (size_t i = 0; i < count; i++) {
            sum += *(const volatile uint64_t *)((const char *)&blocks[i].match + about->offset);
        }
        print_value(about, (int64_t)sum, text);
    }
    for (int which = 0; which < HISTOGRAM_COUNT; which++) {
        print_histogram(blocks, count, which, text);
    }
}
