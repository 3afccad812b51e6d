/* The load for the floor and for Colyseus, on loopback. It works in short slices and never blocks on a
 * socket, so inputs are spread evenly and the server does not pay for waking it. Usage: load PORT CLIENTS
 * INPUTS_A_SECOND WARM_UP_SECONDS SECONDS floor|colyseus It prints "measuring" after the warm-up and a line
 * of JSON at the end, and keeps its sockets until it is ended. */
#include "workload.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

enum {
    SLICE_NS = 250000,
    GAP_BINS = 5000,
    BINS_A_SECOND = 10000,
    BURST = 256,
    ID_BYTES = 64,
    COLYSEUS_JOIN_ROOM = 10,
    COLYSEUS_BYTES = 17,
};

typedef struct client {
    int descriptor;
    size_t held;
    double heard_at;
    uint8_t received[2048];
} client;

typedef struct totals {
    long messages;
    long inputs;
    long gaps[GAP_BINS];
} totals;

static client clients[MAX_CLIENTS];
static totals counted;
static int port;
static bool is_colyseus;

static double now_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int dial(void) {
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(descriptor, (struct sockaddr *)&address, sizeof address) != 0) {
        die("connect");
    }
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return descriptor;
}

static bool send_frame(const client *sender, int opcode, const uint8_t *payload, size_t size) {
    uint8_t frame[2 + MASK_BYTES + FRAME_LONG] = {FRAME_FINAL | opcode, FRAME_MASKED | size, 1, 2, 3, 4};
    for (size_t i = 0; i < size; i++) {
        frame[2 + MASK_BYTES + i] = payload[i] ^ frame[2 + i % MASK_BYTES];
    }
    return send(sender->descriptor, frame, 2 + MASK_BYTES + size, MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
}

static void find_id(const char *reply, const char *key, char id[ID_BYTES]) {
    const char *found = strstr(reply, key);
    if (!found || sscanf(found + strlen(key), "\":\"%63[^\"]", id) != 1) {
        die(reply);
    }
}

static void reserve_colyseus_seat(char *path, size_t path_bytes) {
    int descriptor = dial();
    dprintf(descriptor,
            "POST /matchmake/joinOrCreate/fight HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
            "Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}");
    char reply[4096] = "";
    recv(descriptor, reply, sizeof reply - 1, MSG_WAITALL);
    close(descriptor);
    char process[ID_BYTES];
    char room[ID_BYTES];
    char session[ID_BYTES];
    find_id(reply, "processId", process);
    find_id(reply, "roomId", room);
    find_id(reply, "sessionId", session);
    snprintf(path, path_bytes, "/%s/%s?sessionId=%s", process, room, session);
}

static void take_frame(client *reader, int opcode, const uint8_t *payload, size_t size) {
    if (opcode == OPCODE_PING) {
        send_frame(reader, OPCODE_PONG, payload, size);
    } else if (is_colyseus && payload[0] == COLYSEUS_JOIN_ROOM) {
        send_frame(reader, OPCODE_BINARY, payload, 1);
    } else {
        double now = now_seconds();
        double bin = (now - reader->heard_at) * BINS_A_SECOND;
        counted.gaps[bin < GAP_BINS ? (int)bin : GAP_BINS - 1]++;
        counted.messages++;
        reader->heard_at = now;
    }
}

static void take_frames(client *reader, size_t at) {
    while (reader->held - at >= 4) {
        const uint8_t *frame = reader->received + at;
        int opcode = frame[0] & 0xf;
        size_t head = frame[1] == FRAME_LONG ? 4 : 2;
        size_t size = frame[1] == FRAME_LONG ? (size_t)(frame[2] << 8 | frame[3]) : frame[1];
        if (frame[1] > FRAME_LONG || opcode == OPCODE_CLOSE) {
            die("an unexpected frame");
        }
        if (reader->held - at < head + size) {
            break;
        }
        take_frame(reader, opcode, frame + head, size);
        at += head + size;
    }
    reader->held -= at;
    memmove(reader->received, reader->received + at, reader->held);
}

static void receive(client *reader) {
    ssize_t size =
        recv(reader->descriptor, reader->received + reader->held, sizeof reader->received - reader->held, 0);
    if (size <= 0) {
        die("the server closed a connection");
    }
    reader->held += (size_t)size;
}

static void join(client *next, int watched) {
    char path[4 * ID_BYTES] = "/";
    if (is_colyseus) {
        reserve_colyseus_seat(path, sizeof path);
    }
    next->descriptor = dial();
    dprintf(next->descriptor,
            "GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
            path);
    const uint8_t *end = NULL;
    while (!end) {
        receive(next);
        end = memmem(next->received, next->held, "\r\n\r\n", 4);
    }
    if (memcmp(next->received, "HTTP/1.1 101", strlen("HTTP/1.1 101")) != 0) {
        die("the upgrade was refused");
    }
    take_frames(next, (size_t)(end + 4 - next->received));
    epoll_ctl(watched, EPOLL_CTL_ADD, next->descriptor, &(struct epoll_event){EPOLLIN, {.ptr = next}});
}

static void read_ready(int watched) {
    struct epoll_event events[BURST];
    int ready = epoll_wait(watched, events, BURST, 0);
    for (int i = 0; i < ready; i++) {
        receive(events[i].data.ptr);
        take_frames(events[i].data.ptr, 0);
    }
}

static void drive(int watched, int count, int inputs_a_second, int seconds) {
    counted = (totals){0};
    long sent = 0;
    double start = now_seconds();
    while (now_seconds() < start + seconds) {
        long due = (long)((now_seconds() - start) * inputs_a_second * count);
        for (int burst = 0; sent < due && burst < BURST; burst++, sent++) {
            const uint8_t input[INPUT_BYTES] = {COLYSEUS_BYTES, 0,
                                                (uint8_t)(sent / count * 7 + sent % count)};
            counted.inputs += send_frame(&clients[sent % count], OPCODE_BINARY, input, sizeof input);
        }
        read_ready(watched);
        nanosleep(&(struct timespec){.tv_nsec = SLICE_NS}, NULL);
    }
}

static double gap_ms_at(double share) {
    long seen = counted.gaps[0];
    int bin = 0;
    while (bin < GAP_BINS - 1 && (double)seen < share * (double)counted.messages) {
        seen += counted.gaps[++bin];
    }
    return bin * 1000.0 / BINS_A_SECOND;
}

int main(int argc, char **argv) {
    int count = argc == 7 ? number_of(argv[2]) : 0;
    if (count < 1 || count > MAX_CLIENTS) {
        fputs("usage: load PORT CLIENTS INPUTS_A_SECOND WARM_UP_SECONDS SECONDS floor|colyseus\n", stderr);
        return 2;
    }
    alarm(LIFETIME_SECONDS);
    port = number_of(argv[1]);
    is_colyseus = strcmp(argv[6], "colyseus") == 0;
    int seconds = number_of(argv[5]);
    int watched = epoll_create1(0);
    for (int i = 0; i < count; i++) {
        join(&clients[i], watched);
        read_ready(watched);
    }
    drive(watched, count, number_of(argv[3]), number_of(argv[4]));
    puts("measuring");
    fflush(stdout);
    drive(watched, count, number_of(argv[3]), seconds);
    double client_seconds = (double)count * seconds;
    printf("{\"messageHz\": %.2f, \"inputHz\": %.2f, \"gapP99Ms\": %.1f}\n",
           (double)counted.messages / client_seconds, (double)counted.inputs / client_seconds,
           gap_ms_at(0.99));
    fflush(stdout);
    pause();
    return EXIT_SUCCESS;
}
