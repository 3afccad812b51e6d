#include "base/log_sink.h"

#include "base/clock.h"
#include "base/list.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct waiting_line {
    list_link link;
    size_t size;
    char bytes[];
} waiting_line;

static struct {
    pthread_mutex_t lock; /* never held across a call that may wait for the reader */
    pthread_cond_t changed;
    bool is_open;
    bool is_socket;
    bool has_thread;
    int descriptor;
    list backlog; /* the line that the thread is writing stays first */
    size_t backlog_bytes;
} sink = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

/* O_NONBLOCK on standard error itself would change it for the shell too, so a pipe or a terminal is opened
 * again. That is not allowed when another user made it, and write_now then has only its poll to go by. */
static void open_sink(void) {
    struct stat facts = {0};
    fstat(STDERR_FILENO, &facts);
    bool may_stall = S_ISFIFO(facts.st_mode) || S_ISCHR(facts.st_mode);
    int own = may_stall ? open("/proc/self/fd/2", O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
    sink.descriptor = own >= 0 ? own : STDERR_FILENO;
    sink.is_socket = S_ISSOCK(facts.st_mode);
    sink.is_open = true;
}

static bool is_writable(int timeout_ms) {
    return poll(&(struct pollfd){.fd = sink.descriptor, .events = POLLOUT}, 1, timeout_ms) > 0;
}

/* How many bytes are done with: all of them after an error, since waiting would not mend it. */
static size_t write_some(const char *bytes, size_t size) {
    ssize_t written = sink.is_socket ? send(sink.descriptor, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL)
                                     : write(sink.descriptor, bytes, size);
    if (written >= 0) {
        return (size_t)written;
    }
    return errno == EAGAIN || errno == EINTR ? 0 : size;
}

static size_t write_now(const char *bytes, size_t size) {
    return is_writable(0) ? write_some(bytes, size) : 0;
}

static void *write_backlog(void *unused) {
    pthread_mutex_lock(&sink.lock);
    while (sink.has_thread) {
        if (!sink.backlog.first) {
            pthread_cond_wait(&sink.changed, &sink.lock);
            continue;
        }
        waiting_line *line = sink.backlog.first->owner;
        pthread_mutex_unlock(&sink.lock);
        for (size_t done = 0; done < line->size;) {
            done += is_writable(-1) ? write_some(line->bytes + done, line->size - done) : 0;
        }
        pthread_mutex_lock(&sink.lock);
        sink.backlog_bytes -= line->size;
        free(list_take_first(&sink.backlog));
        pthread_cond_broadcast(&sink.changed);
    }
    pthread_mutex_unlock(&sink.lock);
    return unused;
}

static void wait_for_backlog(void) {
    int64_t limit_ms = clock_unix_ms() + LOG_EXIT_WAIT_MS;
    const struct timespec limit = {limit_ms / MS_PER_SECOND, limit_ms % MS_PER_SECOND * NS_PER_MS};
    pthread_mutex_lock(&sink.lock);
    for (int status = 0; sink.backlog.first && status == 0;) {
        status = pthread_cond_timedwait(&sink.changed, &sink.lock, &limit);
    }
    pthread_mutex_unlock(&sink.lock);
}

/* With every signal held, so that none of the process's handlers runs on it. */
static bool start_thread(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    sink.has_thread = pthread_create(&thread, NULL, write_backlog, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (sink.has_thread) {
        pthread_detach(thread);
        atexit(wait_for_backlog);
    }
    return sink.has_thread;
}

static bool add_to_backlog(const char *bytes, size_t size) {
    if (sink.backlog_bytes + size > LOG_BACKLOG_BYTES || (!sink.has_thread && !start_thread())) {
        return false;
    }
    waiting_line *line = memory_new(sizeof *line + size);
    line->size = size;
    memcpy(line->bytes, bytes, size);
    list_append(&sink.backlog, &line->link, line);
    sink.backlog_bytes += size;
    pthread_cond_broadcast(&sink.changed);
    return true;
}

bool log_sink_write(const void *line, size_t size) {
    pthread_mutex_lock(&sink.lock);
    if (!sink.is_open) {
        open_sink();
    }
    size_t done = sink.backlog.first ? 0 : write_now(line, size);
    bool is_taken = done == size || add_to_backlog((const char *)line + done, size - done);
    pthread_mutex_unlock(&sink.lock);
    return is_taken;
}
