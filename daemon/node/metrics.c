#include "node/metrics.h"

#include "base/clock.h"

#include <inttypes.h>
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

static const int64_t bounds_us[HISTOGRAM_BUCKETS - 1] = {50,   100,  250,   500,   1000,  2000,
                                                         4000, 8000, 16000, 50000, 250000};

void metrics_add(metrics *block, metric which, int64_t amount) {
    block->values[which] += amount;
}

void metrics_set(metrics *block, metric which, int64_t value) {
    block->values[which] = value;
}

void metrics_observe(metrics *block, histogram which, int64_t duration_ns) {
    int bucket = 0;
    while (bucket < HISTOGRAM_BUCKETS - 1 && duration_ns > bounds_us[bucket] * NS_PER_US) {
        bucket++;
    }
    block->histograms[which].buckets[bucket]++;
    block->histograms[which].sum_ns += duration_ns;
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

static void print_heading(const description *about, buffer *text) {
    buffer_printf(text, "# HELP arena_%s %s\n", about->name, about->help);
    buffer_printf(text, "# TYPE arena_%s %s\n", about->name, about->type);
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

void metrics_print(const metrics *blocks, size_t count, buffer *text) {
    for (int which = 0; which < METRIC_COUNT; which++) {
        print_value(&values[which], metrics_sum(blocks, count, which), text);
    }
    print_refusals(blocks, count, text);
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
