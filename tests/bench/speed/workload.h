/* What the floor and its load share. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_CLIENTS = 8192,
    LIFETIME_SECONDS = 120, /* after which each program ends by itself */
    INPUT_BYTES = 10,
    MASK_BYTES = 4,
    FRAME_FINAL = 0x80,
    FRAME_MASKED = 0x80,
    FRAME_LONG = 126, /* a length that says that two bytes of length follow */
    OPCODE_BINARY = 2,
    OPCODE_CLOSE = 8,
    OPCODE_PING = 9,
    OPCODE_PONG = 10,
};

static inline _Noreturn void die(const char *what) {
    perror(what);
    exit(EXIT_FAILURE);
}

static inline int number_of(const char *text) {
    return (int)strtol(text, NULL, 10);
}
