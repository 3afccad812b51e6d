#include "base/clock.h"
#include "base/memory.h"
#include "node/admin/recent.h"
#include "node/shared/metrics.h"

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

Test(metrics, a_plugins_time_is_summed_by_id_and_too_many_ids_share_one_entry) {
    static metrics blocks[2];
    metrics_add_plugin_time(&blocks[0], "p1", NS_PER_SECOND);
    for (int i = 0; i < METRICS_MAX_PLUGINS + 3; i++) {
        char id[SIM_ID_BYTES];
        snprintf(id, sizeof id, "p%d", i);
        metrics_add_plugin_time(&blocks[1], id, NS_PER_SECOND);
    }
    metrics_add_plugin_time(&blocks[1], "p1", NS_PER_MS);
    buffer text = {0};
    metrics_print(blocks, COUNT_OF(blocks), &text);
    cr_assert(strstr((const char *)text.data, "\narena_plugin_seconds_total{plugin=\"p1\"} 2.001000000\n"));
    cr_assert(strstr((const char *)text.data, "{plugin=\"(other)\"} 3.000000000\n"));
    buffer_free(&text);
}

Test(metrics, a_percentile_is_the_bucket_that_reaches_it) {
    cr_assert_eq(recent_percentile_bucket((int64_t[HISTOGRAM_BUCKETS]){0}, 99), -1);
    cr_assert_eq(recent_percentile_bucket((int64_t[HISTOGRAM_BUCKETS]){[2] = 99, [7] = 1}, 99), 2);
    cr_assert_eq(recent_percentile_bucket((int64_t[HISTOGRAM_BUCKETS]){[2] = 98, [7] = 2}, 99), 7);
}

static void fire_timer(uv_handle_t *handle, void *unused) {
    (void)unused;
    uv_timer_t *timer = (uv_timer_t *)handle;
    timer->timer_cb(timer);
}

Test(metrics, the_last_minute_forgets_what_is_older) {
    static board shared;
    uv_loop_t loop;
    uv_loop_init(&loop);
    recent *minute = recent_new(&loop, &shared);
    metrics_refuse(&shared.blocks[0], REFUSAL_SILENT);
    for (int step = 0; step < RECENT_STEPS; step++) {
        cr_assert_eq(recent_rise(minute).refusals[REFUSAL_SILENT], 1);
        uv_walk(&loop, fire_timer, NULL);
    }
    cr_assert_eq(recent_rise(minute).refusals[REFUSAL_SILENT], 0);
    recent_free(minute);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
}
