#include "hall/cluster.h"

#include "base/log.h"
#include "hall/audit.h"
#include "hall/people.h"
#include "hall/server.h"
#include "store/redis_fixture.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_BYTES = 1024,
    LONGEST_HEALING = 200 * SECOND,
};

#define FIRST_UNIX_MS INT64_C(1800000000000)

cluster the;

int64_t cluster_now_ns(void) {
    return 1000 * NS_PER_SECOND + the.beat * NS_PER_SECOND / SECOND;
}

int64_t cluster_unix_ms(void) {
    return FIRST_UNIX_MS + the.beat * MS_PER_SECOND / SECOND;
}

/* SplitMix64. */
int64_t roll(int64_t least, int64_t most) {
    uint64_t bits = the.chance += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return least + (int64_t)((bits ^ bits >> 31) % (uint64_t)(most - least + 1));
}

bool one_in(int64_t count) {
    return roll(1, count) == 1;
}

static void print_line(const char *format, va_list arguments) {
    if (getenv("ARENA_TRACE")) {
        fprintf(stderr, "%6" PRId64 " ", the.beat);
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
    }
}

void trace(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

void cluster_fail(const char *format, ...) {
    char text[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cr_assert_fail("seed %ld, beat %" PRId64 ": %s", the.seed, the.beat, text);
    abort();
}

__typeof__(log_write) __wrap_log_write;

void __wrap_log_write(log_level level, const log_field *fields, const char *format, ...) {
    (void)level;
    (void)fields;
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

int64_t __wrap_clock_unix_ms(void) {
    return cluster_unix_ms();
}

void __wrap_token_make(char *text, size_t length, const char *alphabet) {
    for (size_t i = 0; i < length; i++) {
        text[i] = alphabet[roll(0, (int64_t)strlen(alphabet) - 1)];
    }
    text[length] = '\0';
}

void cluster_open(void) {
    fixture_start();
    server_connect();
    workers_open();
}

void cluster_close(void) {
    workers_close();
    ledger_clear();
    server_disconnect();
    fixture_stop();
}

void cluster_begin(long seed) {
    the = (cluster){.seed = seed, .chance = (uint64_t)seed};
    ledger_clear();
    people_clear();
    server_begin();
    workers_begin();
}

void cluster_run(int64_t beats) {
    for (int64_t i = 0; i < beats; i++) {
        the.beat++;
        server_beat();
        people_beat();
        workers_beat();
        wires_beat();
        audit_beat();
    }
}

void cluster_end(void) {
    workers_heal();
    RUN_TO(server_is_well() && workers_are_idle() && ledger_count_live() == 0, LONGEST_HEALING)
    cluster_run(2 * SECOND);
    audit_rest();
    workers_stop();
    RUN_TO(workers_are_gone() && wires_are_quiet(), LONGEST_HEALING)
    audit_remains();
}
