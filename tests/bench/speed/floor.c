/* The floor: what the kernel alone charges. Raw sockets, ready-made frames and no game. It sleeps until each
 * tick, reads what has come, and sends 40 bytes for each tick. Its handshake is canned, so only load.c takes
 * it. Usage: floor CLIENTS TICKS_A_MESSAGE. It prints its port. */
#include "workload.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdint.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

enum {
    TICK_NS = 16666667,
    STATE_BYTES = 40,
    MAX_BATCH = 6,
    INPUT_FRAME_BYTES = 2 + MASK_BYTES + INPUT_BYTES,
};

typedef struct client {
    int descriptor;
    uint8_t input;
} client;

static client clients[MAX_CLIENTS];

static int listen_on_loopback(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        die("listen");
    }
    printf("port %d\n", ntohs(address.sin_port));
    fflush(stdout);
    return listener;
}

static void admit(client *next, int listener, int watched) {
    static const char reply[] = "HTTP/1.1 101 Switching Protocols\r\n\r\n";
    char request[1024];
    next->descriptor = accept(listener, NULL, NULL);
    if (next->descriptor < 0 || recv(next->descriptor, request, sizeof request, 0) <= 0) {
        die("accept");
    }
    setsockopt(next->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    send(next->descriptor, reply, sizeof reply - 1, MSG_NOSIGNAL);
    epoll_ctl(watched, EPOLL_CTL_ADD, next->descriptor, &(struct epoll_event){EPOLLIN, {.ptr = next}});
}

static void read_inputs(int watched) {
    static struct epoll_event events[MAX_CLIENTS];
    int ready = epoll_wait(watched, events, MAX_CLIENTS, 0);
    for (int i = 0; i < ready; i++) {
        client *sender = events[i].data.ptr;
        uint8_t frames[16 * INPUT_FRAME_BYTES];
        ssize_t size = recv(sender->descriptor, frames, sizeof frames, MSG_DONTWAIT);
        if (size <= 0) {
            exit(EXIT_SUCCESS); /* the load has finished */
        }
        for (ssize_t at = 0; at + INPUT_FRAME_BYTES <= size; at += INPUT_FRAME_BYTES) {
            sender->input = frames[at + 2 + MASK_BYTES + 2] ^ frames[at + 2 + 2];
        }
    }
}

/* A different share of the clients is due on each tick. */
static void send_states(int count, int batch, uint32_t tick) {
    size_t size = (size_t)STATE_BYTES * (size_t)batch;
    size_t head = size < FRAME_LONG ? 2 : 4;
    uint8_t frame[4 + STATE_BYTES * MAX_BATCH] = {FRAME_FINAL | OPCODE_BINARY,
                                                  size < FRAME_LONG ? size : FRAME_LONG, size >> 8, size};
    for (int i = (int)(tick % (uint32_t)batch); i < count; i += batch) {
        memset(frame + head, clients[i].input, size);
        memcpy(frame + head, &tick, sizeof tick);
        send(clients[i].descriptor, frame, head + size, MSG_DONTWAIT | MSG_NOSIGNAL);
    }
}

int main(int argc, char **argv) {
    int count = argc == 3 ? number_of(argv[1]) : 0;
    int batch = argc == 3 ? number_of(argv[2]) : 0;
    if (count < 1 || count > MAX_CLIENTS || batch < 1 || batch > MAX_BATCH) {
        fputs("usage: floor CLIENTS TICKS_A_MESSAGE\n", stderr);
        return 2;
    }
    alarm(LIFETIME_SECONDS);
    int listener = listen_on_loopback();
    int watched = epoll_create1(0);
    for (int i = 0; i < count; i++) {
        admit(&clients[i], listener, watched);
    }
    int timer = timerfd_create(CLOCK_MONOTONIC, 0);
    timerfd_settime(timer, 0, &(struct itimerspec){{0, TICK_NS}, {0, TICK_NS}}, NULL);
    uint64_t due = 0;
    for (uint32_t tick = 0; read(timer, &due, sizeof due) > 0; tick++) {
        read_inputs(watched);
        send_states(count, batch, tick);
    }
    die("timer");
}
