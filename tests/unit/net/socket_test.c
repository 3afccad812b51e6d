/* A real server on one end of a socket pair, and a reader that the test can stall on the other. */
#include "base/buffer.h"
#include "net/internal.h"
#include "net/socket.h"

#include <criterion/criterion.h>
#include <string.h>
#include <unistd.h>

enum {
    MESSAGE_BYTES = 1500,
    BINARY_FRAME = 0x82,
    CLOSE_FRAME = 0x88,
    PING_FRAME = 0x89,
    MASKED = 0x80,
    FRAME_HEADER_BYTES = 4, /* for this size of message */
};

static const char upgrade[] =
    "GET /ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";

static uv_loop_t loop;
static net_server *server;
static net_socket *writer;
static int reader;
static buffer received;
static int sent;
static int faults;
static int heard;

static void *on_open(void *context, net_socket *socket, const char *path) {
    (void)path;
    writer = socket;
    return context;
}

static void on_message(void *session, const uint8_t *bytes, size_t size) {
    (void)session;
    (void)bytes;
    (void)size;
    heard++;
}

static void on_fault(void *session, net_fault fault) {
    (void)session;
    cr_assert_eq(fault, NET_FAULT_SLOW_READER);
    faults++;
    net_socket_close(writer, NET_CLOSE_POLICY, "slow");
}

static void on_close(void *session) {
    (void)session;
    writer = NULL;
}

static void read_some(void) {
    uv_run(&loop, UV_RUN_NOWAIT);
    uint8_t bytes[1000];
    ssize_t size = read(reader, bytes, sizeof bytes);
    cr_assert_neq(size, 0, "the connection ended with no close frame");
    buffer_append(&received, bytes, size > 0 ? (size_t)size : 0);
}

static void read_until(const char *ending) {
    size_t length = strlen(ending);
    while (received.size < length || memcmp(received.data + received.size - length, ending, length) != 0) {
        read_some();
    }
}

static const net_limits limits = {1024, 500, 65536, 10, 20};

static void start(void) {
    int ends[2];
    cr_assert(uv_loop_init(&loop) == 0 && socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    failure why;
    server = net_server_new(&loop,
                            &(net_handlers){.limits = &limits,
                                            .on_open = on_open,
                                            .on_message = on_message,
                                            .on_fault = on_fault,
                                            .on_close = on_close},
                            &why);
    cr_assert_not_null(server, "%s", why.text);
    net_server_adopt(server, ends[0]);
    reader = ends[1];
    cr_assert_eq(write(reader, upgrade, strlen(upgrade)), (ssize_t)strlen(upgrade));
    read_until("\r\n\r\n");
    received.size = 0;
}

static void stop(void) {
    close(reader);
    net_server_stop(server);
    uv_run(&loop, UV_RUN_DEFAULT);
    net_server_free(server);
    cr_assert_eq(uv_loop_close(&loop), 0);
    buffer_free(&received);
}

TestSuite(socket, .init = start, .fini = stop, .timeout = 60);

/* Every byte of a message is its number. */
static void send_past_the_kernel(int extra_bytes) {
    for (bool full = false; extra_bytes > 0; extra_bytes -= full ? MESSAGE_BYTES : 0) {
        full = full || net_socket_is_backed_up(writer);
        uint8_t message[MESSAGE_BYTES];
        memset(message, sent++, sizeof message);
        net_socket_send(writer, message, sizeof message);
    }
}

/* Checks that whole messages came in order and then a close frame, and returns how many. */
static int count_messages(net_close_code code) {
    int count = 0;
    const uint8_t *frame = received.data;
    for (; frame[0] == BINARY_FRAME; frame += FRAME_HEADER_BYTES + MESSAGE_BYTES) {
        uint8_t expected[MESSAGE_BYTES];
        memset(expected, count++, sizeof expected);
        cr_assert_eq(frame[2] << 8 | frame[3], MESSAGE_BYTES);
        cr_assert_arr_eq(frame + FRAME_HEADER_BYTES, expected, sizeof expected);
    }
    cr_assert_eq(frame[0], CLOSE_FRAME);
    cr_assert_eq(frame[2] << 8 | frame[3], (int)code);
    return count;
}

Test(socket, a_reader_that_catches_up_gets_every_message_and_then_the_close) {
    send_past_the_kernel((int)limits.queued_bytes / 2);
    net_socket_close(writer, NET_CLOSE_NORMAL, "done");
    read_until("done");
    cr_assert_eq(count_messages(NET_CLOSE_NORMAL), sent);
    cr_assert_eq(faults, 0);
}

Test(socket, a_reader_that_falls_too_far_behind_is_reported_once_and_never_from_inside_a_send) {
    send_past_the_kernel((int)limits.queued_bytes * 2);
    cr_assert_eq(faults, 0);
    read_until("slow");
    cr_assert_eq(faults, 1);
    cr_assert_lt(count_messages(NET_CLOSE_POLICY), sent);
}

static void send_numbered(void (*send)(net_socket *, const uint8_t *, size_t)) {
    uint8_t message[MESSAGE_BYTES];
    memset(message, sent++, sizeof message);
    send(writer, message, sizeof message);
}

Test(socket, an_unhurried_message_waits_for_the_loop_and_is_no_backlog) {
    send_numbered(net_socket_send_soon);
    cr_assert_eq(read(reader, &(uint8_t){0}, 1), -1);
    cr_assert_not(net_socket_is_backed_up(writer));
    net_socket_close(writer, NET_CLOSE_NORMAL, "done");
    read_until("done");
    cr_assert_eq(count_messages(NET_CLOSE_NORMAL), 1);
}

Test(socket, hurried_and_unhurried_messages_keep_their_order) {
    for (int i = 0; i < 40; i++) {
        send_numbered(i % 13 == 2 ? net_socket_send : net_socket_send_soon);
    }
    net_socket_close(writer, NET_CLOSE_NORMAL, "done");
    read_until("done");
    cr_assert_eq(count_messages(NET_CLOSE_NORMAL), 40);
}

Test(socket, unhurried_messages_count_against_a_slow_reader) {
    while (sent < 250) {
        send_numbered(net_socket_send_soon);
    }
    read_until("slow");
    cr_assert_eq(faults, 1);
}

static void let_a_ping_period_pass(void) {
    const rota_place *due = list_take_first(&server->looks.places);
    server->looks.on_due(due->owner);
}

Test(socket, a_ping_that_falls_due_while_the_reader_is_behind_goes_out_when_it_reads_on) {
    static const uint8_t ping[] = {PING_FRAME, 1, 0};
    send_past_the_kernel((int)limits.queued_bytes / 2);
    let_a_ping_period_pass();
    let_a_ping_period_pass();
    while (received.size < (size_t)sent * (FRAME_HEADER_BYTES + MESSAGE_BYTES)) {
        read_some();
    }
    net_socket_close(writer, NET_CLOSE_NORMAL, "done");
    read_until("done");
    uint8_t *found = memmem(received.data, received.size, ping, sizeof ping);
    cr_assert_not_null(found, "it would be closed for not answering a ping that it never had");
    memmove(found, found + sizeof ping, received.size - (size_t)(found - received.data) - sizeof ping);
    cr_assert_eq(count_messages(NET_CLOSE_NORMAL), sent);
}

Test(socket, one_that_keeps_talking_is_neither_pinged_nor_closed_as_silent) {
    static const uint8_t message[] = {BINARY_FRAME, MASKED | 1, 0, 0, 0, 0, 'a'};
    for (int period = 0; period < 4; period++) {
        cr_assert_eq(write(reader, message, sizeof message), (ssize_t)sizeof message);
        while (heard == period) {
            read_some();
        }
        let_a_ping_period_pass();
        read_some();
        cr_assert_eq(received.size, 0);
    }
    cr_assert_eq(server->greetings.places.count, 0, "it is still expected to greet");
}
