#include "base/clock.h"
#include "base/memory.h"
#include "node/metrics.h"

#include <criterion/criterion.h>
#include <string.h>

Test(metrics, blocks_add_up_and_a_dead_workers_totals_remain) {
    static metrics blocks[2];
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        metrics_add(&blocks[i], METRIC_MATCHES, 3);
        metrics_add(&blocks[i], METRIC_MATCHES_STARTED, 4);
        metrics_refuse(&blocks[i], REFUSAL_TOO_FAST);
        blocks[i].match.late_inputs = 5;
    }
    metrics_observe(&blocks[0], HISTOGRAM_TICK_TIME, NS_PER_MS);
    metrics_observe(&blocks[1], HISTOGRAM_TICK_TIME, 2 * NS_PER_SECOND);
    metrics_refuse_named(&blocks[1], "too_fast");
    metrics_refuse_named(&blocks[1], "too");
    metrics_clear_gauges(&blocks[1]);

    buffer text = {0};
    metrics_print(blocks, COUNT_OF(blocks), &text);
    const char *expected[] = {
        "# TYPE arena_matches gauge\narena_matches 3\n",
        "\narena_matches_started_total 8\n",
        "\narena_refusals_total{cause=\"too_fast\"} 3\n",
        "\narena_refusals_total{cause=\"too_large\"} 0\n",
        "\narena_match_late_inputs_total 10\n",
        "\narena_tick_duration_seconds_bucket{le=\"0.0005\"} 0\n",
        "\narena_tick_duration_seconds_bucket{le=\"0.001\"} 1\n",
        "\narena_tick_duration_seconds_bucket{le=\"0.25\"} 1\n",
        "\narena_tick_duration_seconds_bucket{le=\"+Inf\"} 2\n",
        "\narena_tick_duration_seconds_sum 2.001000000\narena_tick_duration_seconds_count 2\n",
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        cr_assert(strstr((const char *)text.data, expected[i]), "%s", expected[i]);
    }
    buffer_free(&text);
}
