#include "node/shared/board.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

board *board_create(int *descriptor, failure *why) {
    *descriptor = memfd_create("arena-board", MFD_CLOEXEC);
    if (*descriptor < 0 || ftruncate(*descriptor, sizeof(board)) != 0) {
        failure_set(why, "cannot make shared memory: %s", strerror(errno));
        return NULL;
    }
    board *shared = board_map(*descriptor, why);
    if (shared) {
        address_counts_begin(&shared->address_counts);
    }
    return shared;
}

board *board_map(int descriptor, failure *why) {
    void *memory = mmap(NULL, sizeof(board), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (memory == MAP_FAILED) {
        failure_set(why, "cannot map the supervisor's shared memory: %s", strerror(errno));
        return NULL;
    }
    return memory;
}

static size_t block_count(const board *shared) {
    return (size_t)shared->options.workers + 1;
}

metrics *board_supervisor_block(board *shared) {
    return &shared->blocks[shared->options.workers];
}

int64_t board_sum(const board *shared, metric which) {
    return metrics_sum(shared->blocks, block_count(shared), which);
}

int64_t board_share(const board *shared, int64_t total, int worker) {
    return total / shared->options.workers + (worker < total % shared->options.workers);
}

int64_t board_free_places(const board *shared) {
    return board_sum(shared, METRIC_PLACES) - board_sum(shared, METRIC_MATCHES) +
           board_sum(shared, METRIC_HOUSE_MATCHES);
}

void board_note_crowd(board *shared, int worker, uint64_t match_key) {
    shared->crowds[worker][match_key % BOARD_CROWD_SLOTS] = match_key;
}

bool board_has_crowd(const board *shared, int worker, uint64_t match_key) {
    return shared->crowds[worker][match_key % BOARD_CROWD_SLOTS] == match_key;
}

metrics_totals board_add_up(const board *shared) {
    return metrics_add_up(shared->blocks, block_count(shared));
}

void board_print_metrics(const board *shared, buffer *text) {
    metrics_print(shared->blocks, block_count(shared), text);
}
