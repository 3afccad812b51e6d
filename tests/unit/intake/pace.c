/* How fast a worker takes connections from a real channel, on a real loop. */
#include "base/handle.h"
#include "base/memory.h"
#include "node/shared/channel.h"
#include "node/worker/internal.h"

#include <criterion/criterion.h>
#include <unistd.h>

enum {
    WAITING = 40,
    RESPITE_MS = 5,
};

static worker self;
static int ends[2];
static bool is_behind;
static int adopted;
static uint64_t adopted_at_ms[WAITING];

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming): the linker's names */
uv_poll_t *__real_handle_new_poll(uv_loop_t *loop, int descriptor, void *data);
channel_message __real_channel_receive(int channel);

uv_poll_t *__wrap_handle_new_poll(uv_loop_t *loop, int descriptor, void *data) {
    cr_assert_eq(descriptor, WORKER_CHANNEL_DESCRIPTOR);
    return __real_handle_new_poll(loop, ends[1], data);
}

channel_message __wrap_channel_receive(int channel) {
    cr_assert_eq(channel, WORKER_CHANNEL_DESCRIPTOR);
    return __real_channel_receive(ends[1]);
}

bool __wrap_hall_driver_is_behind(const hall_driver *driver) {
    (void)driver;
    return is_behind;
}

void __wrap_net_server_adopt_from(net_server *server, int descriptor, const net_ip *sender) {
    (void)server;
    (void)sender;
    cr_assert_lt(adopted, WAITING);
    adopted_at_ms[adopted++] = uv_now(&self.loop);
    close(descriptor);
}

/* The rest of the worker, which the intake tells of changes on the board. */
#define ABSENT(name)           \
    void __wrap_##name(void) { \
    }
ABSENT(hall_driver_review_places)
ABSENT(exhibitions_set_wanted)
ABSENT(retention_change)
ABSENT(plugin_loader_check)
ABSENT(catalog_follow_atlas)
ABSENT(worker_leave)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */

static void start(void) {
    failure why;
    cr_assert(channel_open(ends, &why), "%s", why.text);
    cr_assert_eq(uv_loop_init(&self.loop), 0);
    self.board = memory_new(sizeof *self.board);
    self.board->options.workers = 1;
    worker_open_intake(&self);
    for (int i = 0; i < WAITING; i++) {
        cr_assert(channel_send(ends[0], &(channel_message){CHANNEL_CONNECTION, .descriptor = STDERR_FILENO}));
    }
}

static void stop(void) {
    handle_close(self.channel);
    handle_close(self.respite);
    uv_run(&self.loop, UV_RUN_DEFAULT);
    cr_assert_eq(uv_loop_close(&self.loop), 0);
    free(self.board);
}

TestSuite(pace, .init = start, .fini = stop, .timeout = 60);

static void run_until(int count) {
    while (adopted < count) {
        cr_assert(uv_run(&self.loop, UV_RUN_ONCE), "the worker has stopped reading its channel");
    }
}

Test(pace, a_worker_that_keeps_up_takes_thirty_two_connections_a_turn) {
    uv_run(&self.loop, UV_RUN_NOWAIT);
    cr_assert_eq(adopted, 32);
    uv_run(&self.loop, UV_RUN_NOWAIT);
    cr_assert_eq(adopted, WAITING);
}

Test(pace, one_that_is_behind_rests_after_each_until_it_has_caught_up) {
    is_behind = true;
    run_until(8);
    cr_assert_eq(adopted, 8);
    for (int i = 1; i < adopted; i++) {
        cr_assert_geq(adopted_at_ms[i] - adopted_at_ms[i - 1], RESPITE_MS);
    }
    is_behind = false;
    run_until(9);
    cr_assert_eq(adopted, WAITING);
}
