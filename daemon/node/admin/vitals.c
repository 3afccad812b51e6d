#include "node/admin/vitals.h"

#include "base/clock.h"
#include "base/memory.h"
#include "node/admin/process_use.h"
#include "node/shared/data_folder.h"

#include <unistd.h>

typedef struct named_process {
    char name[24];
    process_use use;
} named_process;

typedef struct process_list {
    named_process items[NODE_MAX_WORKERS + 2];
    int count;
} process_list;

bool vitals_has_redis(const node_vitals *node) {
    return store_is_ready(node->store) &&
           board_sum(node->board, METRIC_WORKERS_WITH_REDIS) >= board_sum(node->board, METRIC_WORKERS);
}

bool vitals_is_draining(const node_vitals *node) {
    return atomic_load(&node->board->drain) != HALL_OPEN;
}

node_hindrance vitals_hindrance(const node_vitals *node) {
    if (vitals_is_draining(node)) {
        return (node_hindrance){"draining", "the node is giving up its matches"};
    }
    if (board_sum(node->board, METRIC_WORKERS) == 0) {
        return (node_hindrance){"no_worker", "no worker is ready"};
    }
    if (!vitals_has_redis(node)) {
        return (node_hindrance){"store_unavailable", "Redis is not connected"};
    }
    if (board_free_places(node->board) <= 0) {
        return (node_hindrance){"server_full", "the node has as many matches as it can hold"};
    }
    return (node_hindrance){0};
}

spool_depth vitals_spool_depth(const node_vitals *node) {
    file_path folder;
    failure ignored;
    bool has_path = file_join(&folder, node->board->options.data_dir.text, DATA_SPOOL, &ignored);
    return has_path ? spool_measure(folder.text) : (spool_depth){0};
}

json_t *vitals_count_plugins(const node_vitals *node) {
    json_t *listed = plugin_watcher_list(node->plugin_watcher);
    json_t *counts = json_pack("{s:i,s:i,s:i,s:i}", "in_play", 0, "disabled", 0, "quarantined", 0, "refused",
                               (int)json_array_size(json_object_get(listed, "refused")));
    size_t index = 0;
    const json_t *each = NULL;
    json_array_foreach(json_object_get(listed, "plugins"), index, each) {
        const char *state = json_string_value(json_object_get(each, "state"));
        json_object_set_new(counts, state,
                            json_integer(json_integer_value(json_object_get(counts, state)) + 1));
    }
    json_decref(listed);
    return counts;
}

static void print_gauge(buffer *text, const char *name, const char *help, int64_t value) {
    metrics_print_heading(text, name, "gauge", help);
    buffer_printf(text, "arena_%s %lld\n", name, (long long)value);
}

static void print_plugins(const node_vitals *node, buffer *text) {
    metrics_print_heading(text, "plugins", "gauge", "Plugins in each state, and files that were refused.");
    json_t *counts = vitals_count_plugins(node);
    const char *state = NULL;
    const json_t *count = NULL;
    json_object_foreach(counts, state, count) {
        buffer_printf(text, "arena_plugins{state=\"%s\"} %lld\n", state, json_integer_value(count));
    }
    json_decref(counts);
}

static void add_process(process_list *processes, pid_t pid, const char *name) {
    named_process *next = &processes->items[processes->count];
    snprintf(next->name, sizeof next->name, "%s", name);
    processes->count += process_use_read(pid, &next->use);
}

static void print_processes(const node_vitals *node, buffer *text) {
    static const char *const headings[][3] = {
        {"process_resident_memory_bytes", "gauge", "Memory that each process has in RAM."},
        {"process_open_fds", "gauge", "Descriptors that each process has open."},
        {"process_max_fds", "gauge", "Descriptors that each process may have open."},
        {"process_cpu_seconds_total", "counter", "Processor time of each process."},
    };
    process_list processes = {0};
    add_process(&processes, getpid(), "supervisor");
    add_process(&processes, node->private_redis->pid, "redis");
    for (int i = 0; i < node->board->options.workers; i++) {
        char name[sizeof processes.items[0].name];
        snprintf(name, sizeof name, "worker-%d", i);
        add_process(&processes, crew_pid(node->crew, i), name);
    }
    for (size_t which = 0; which < COUNT_OF(headings); which++) {
        metrics_print_heading(text, headings[which][0], headings[which][1], headings[which][2]);
        for (const named_process *each = processes.items; each < processes.items + processes.count; each++) {
            const double values[] = {(double)each->use.resident_bytes, (double)each->use.descriptors,
                                     (double)each->use.max_descriptors, each->use.cpu_seconds};
            buffer_printf(text, "arena_%s{process=\"%s\"} %.15g\n", headings[which][0], each->name,
                          values[which]);
        }
    }
}

void vitals_print_metrics(const node_vitals *node, buffer *text) {
    const node_options *options = &node->board->options;
    metrics_print_heading(text, "build_info", "gauge", "Always 1; its labels say what is running.");
    buffer_printf(text, "arena_build_info{version=\"" ARENA_VERSION "\",node=\"%s\"} 1\n",
                  options->node_name);
    print_gauge(text, "start_time_seconds", "When the node started, in Unix time.",
                node->started_at_ms / MS_PER_SECOND);
    print_gauge(text, "ready", "1 while the node takes new matches.", !vitals_hindrance(node).code);
    print_gauge(text, "draining", "1 while the node is giving up its matches.", vitals_is_draining(node));
    print_gauge(text, "redis_connected", "1 while every process is connected to Redis.",
                vitals_has_redis(node));
    print_gauge(text, "configured_workers", "The setting workers.", options->workers);
    print_gauge(text, "max_matches", "The setting max_matches.", options->max_matches);
    print_gauge(text, "max_connections", "The setting max_connections.", options->max_connections);
    spool_depth spool = vitals_spool_depth(node);
    print_gauge(text, "spool_results", "Results that wait on the disk for Redis.", spool.waiting);
    print_gauge(text, "spool_damaged_files", "Files of the spool that were set aside.", spool.damaged);
    print_plugins(node, text);
    print_processes(node, text);
    board_print_metrics(node->board, text);
}
