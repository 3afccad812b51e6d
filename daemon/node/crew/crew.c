#include "node/crew/crew.h"

#include "base/clock.h"
#include "base/handle.h"
#include "base/memory.h"
#include "base/token.h"
#include "node/shared/channel.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    START_ID_LENGTH = 12,
    RESPONSIVE_MS = 3 * HALL_TEND_MS,
    WATCH_MS = 1000,
    HUNG_SECONDS = 30,
    STATUS_BYTES = 16384,
};

typedef struct member {
    crew *crew;
    int index;
    child process;
    int channel;
    uv_poll_t *reports; /* NULL while there is no channel */
    uv_timer_t *restart;
    bool ready;
    int silent_seconds; /* counted in turns of the watch, so that a stall of our own is not blamed on it */
    failure last_words;
} member;

struct crew {
    uv_loop_t *loop;
    board *board;
    int board_descriptor;
    int lock;
    crew_handlers handlers;
    uv_timer_t *watch;
    bool stopping;
    int count;
    member members[NODE_MAX_WORKERS];
};

static void set_ready(member *worker, bool ready) {
    metrics_add(board_supervisor_block(worker->crew->board), METRIC_WORKERS, (int)ready - (int)worker->ready);
    worker->ready = ready;
}

static void close_channel(member *worker) {
    set_ready(worker, false);
    if (worker->reports) {
        handle_close(worker->reports);
        worker->reports = NULL;
        close(worker->channel);
    }
}

static void read_reports(member *worker) {
    while (worker->reports) {
        channel_message message = channel_receive(worker->channel);
        if (message.kind == CHANNEL_READY) {
            set_ready(worker, true);
            worker->crew->handlers.on_ready(worker->crew->handlers.context);
        } else if (message.kind == CHANNEL_FAULT) {
            worker->crew->handlers.on_fault(worker->crew->handlers.context, &message.file, message.why.text,
                                            message.overran);
        } else if (message.kind == CHANNEL_FAILED) {
            worker->last_words = message.why;
        } else if (message.kind == CHANNEL_CLOSED) {
            close_channel(worker);
        } else {
            return;
        }
    }
}

static void on_reports(uv_poll_t *poll, int status, int events) {
    (void)events;
    member *worker = poll->data;
    read_reports(worker);
    if (status < 0) {
        close_channel(worker);
    }
}

static bool spawn(member *worker, failure *why) {
    crew *workers = worker->crew;
    int ends[2];
    if (!channel_open(ends, why)) {
        return false;
    }
    char start_id[START_ID_LENGTH + 1];
    token_make(start_id, START_ID_LENGTH, TOKEN_ALPHABET);
    board_post *post = &workers->board->posts[worker->index];
    post->stepping[0] = '\0';
    snprintf(post->id, sizeof post->id, "%s.%d.%s", workers->board->options.node_name, worker->index,
             start_id);
    char number[16];
    snprintf(number, sizeof number, "%d", worker->index);
    child_plan plan = {
        .program = "/proc/self/exe", /* this very build, even if its file has been replaced since */
        .arguments = (const char *const[]){WORKER_PROGRAM_NAME, number, NULL},
        .output = STDERR_FILENO,
        .passed = {ends[1], workers->board_descriptor, workers->lock},
        .orphan_signal = SIGUSR1,
    };
    bool started = child_start(&worker->process, &plan, why);
    close(ends[1]);
    if (!started) {
        close(ends[0]);
        return false;
    }
    worker->channel = ends[0];
    worker->reports = handle_new_poll(workers->loop, worker->channel, worker);
    uv_poll_start(worker->reports, UV_READABLE, on_reports);
    return true;
}

static void start(uv_timer_t *timer);

static void report_end(member *worker, bool clean, const char *cause) {
    crew *workers = worker->crew;
    if (!workers->stopping) {
        uv_timer_start(worker->restart, start, child_next_pause_ms(&worker->process), 0);
    }
    workers->handlers.on_end(workers->handlers.context, worker->index, clean, cause);
}

static void start(uv_timer_t *timer) {
    member *worker = timer->data;
    worker->last_words.text[0] = 0;
    failure why;
    if (!spawn(worker, &why)) {
        report_end(worker, false, why.text);
    }
}

/* A plugin's author may be holding it in a debugger. */
static bool is_traced(pid_t pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", (int)pid);
    buffer status = {0};
    failure ignored;
    bool traced = file_read(path, STATUS_BYTES, &status, &ignored) && status.size > 0 &&
                  !strstr((const char *)status.data, "TracerPid:\t0\n");
    buffer_free(&status);
    return traced;
}

static void kill_the_hung(uv_timer_t *timer) {
    crew *workers = timer->data;
    for (int i = 0; i < workers->count; i++) {
        member *worker = &workers->members[i];
        bool is_silent = worker->ready && !crew_is_responsive(workers, i);
        worker->silent_seconds = is_silent ? worker->silent_seconds + 1 : 0;
        if (worker->silent_seconds >= HUNG_SECONDS && !is_traced(worker->process.pid)) {
            failure_set(&worker->last_words, "worker %d was killed after hanging for %d s", i, HUNG_SECONDS);
            child_signal(&worker->process, SIGKILL);
        }
    }
}

crew *crew_new(uv_loop_t *loop, board *shared, int board_descriptor, int lock,
               const crew_handlers *handlers) {
    crew *workers = memory_new(sizeof *workers);
    workers->loop = loop;
    workers->board = shared;
    workers->board_descriptor = board_descriptor;
    workers->lock = lock;
    workers->handlers = *handlers;
    workers->watch = handle_new_timer(loop, workers);
    uv_timer_start(workers->watch, kill_the_hung, WATCH_MS, WATCH_MS);
    workers->count = (int)shared->options.workers;
    for (int i = 0; i < workers->count; i++) {
        member *worker = &workers->members[i];
        *worker = (member){.crew = workers, .index = i, .restart = handle_new_timer(loop, worker)};
    }
    return workers;
}

void crew_start(crew *workers) {
    for (int i = 0; i < workers->count; i++) {
        uv_timer_start(workers->members[i].restart, start, 0, 0);
    }
}

void crew_stop(crew *workers, int signal_number) {
    workers->stopping = true;
    for (int i = 0; i < workers->count; i++) {
        uv_timer_stop(workers->members[i].restart);
        child_signal(&workers->members[i].process, signal_number);
    }
}

void crew_free(crew *workers) {
    for (int i = 0; i < workers->count; i++) {
        close_channel(&workers->members[i]);
        handle_close(workers->members[i].restart);
    }
    handle_close(workers->watch);
    free(workers);
}

void crew_reap(crew *workers) {
    for (int i = 0; i < workers->count; i++) {
        member *worker = &workers->members[i];
        child_ending ending;
        if (!child_reap(&worker->process, &ending)) {
            continue;
        }
        read_reports(worker);
        close_channel(worker);
        metrics_clear_gauges(&workers->board->blocks[i]);
        address_counts_wipe(&workers->board->address_counts, i);
        if (!worker->last_words.text[0]) {
            failure_set(&worker->last_words, "worker %d %s", i, ending.text);
        }
        report_end(worker, ending.clean, worker->last_words.text);
    }
}

int crew_running_count(const crew *workers) {
    int running = 0;
    for (int i = 0; i < workers->count; i++) {
        running += workers->members[i].process.pid > 0;
    }
    return running;
}

bool crew_is_ready(const crew *workers, int index) {
    return index >= 0 && index < workers->count && workers->members[index].ready;
}

bool crew_is_responsive(const crew *workers, int index) {
    return crew_is_ready(workers, index) &&
           clock_monotonic_ns() - atomic_load(&workers->board->posts[index].heard_ns) <
               RESPONSIVE_MS * NS_PER_MS;
}

pid_t crew_pid(const crew *workers, int index) {
    return workers->members[index].process.pid;
}

void crew_announce(crew *workers) {
    for (int i = 0; i < workers->count; i++) {
        /* A full channel needs no more: a worker looks at the board whenever it reads from it. */
        if (workers->members[i].reports) {
            channel_send(workers->members[i].channel, &(channel_message){.kind = CHANNEL_NEWS});
        }
    }
}

bool crew_has_roster(const crew *workers) {
    const board *shared = workers->board;
    for (int i = 0; i < workers->count; i++) {
        if (workers->members[i].ready &&
            atomic_load(&shared->loaded_editions[i]) != atomic_load(&shared->roster_seqlock.edition)) {
            return false;
        }
    }
    return true;
}

bool crew_hand_over(crew *workers, int index, int descriptor, const net_ip *sender) {
    if (!crew_is_ready(workers, index)) {
        return false;
    }
    /* Counted here, and off again by the worker, so that those still in the channel count too. */
    metrics *block = &workers->board->blocks[index];
    metrics_add(block, METRIC_CONNECTIONS, 1);
    address_counts_add(&workers->board->address_counts, index, sender, 1);
    channel_message message = {.kind = CHANNEL_CONNECTION, .descriptor = descriptor, .sender = *sender};
    bool sent = channel_send(workers->members[index].channel, &message);
    if (!sent) {
        metrics_add(block, METRIC_CONNECTIONS, -1);
        address_counts_add(&workers->board->address_counts, index, sender, -1);
    }
    return sent;
}
