/* What engine.wasm's exports share: the one match of an instance, and the buffer. */
#pragma once

#include "sim/sim.h"
#include "sim/text.h"

#define EXPORT(name) __attribute__((export_name("arena_" name)))

enum {
    BUFFER_BYTES = 65536
};

typedef union instance_buffer {
    char text[BUFFER_BYTES];
    uint8_t bytes[BUFFER_BYTES];
    int64_t changes[BUFFER_BYTES / sizeof(int64_t)];
    sim_state state;
} instance_buffer;

extern instance_buffer buffer;
extern sim_setup setup;
extern sim_state state;
extern sim_events events;

static inline sim_text buffer_text(void) {
    return sim_text_on(buffer.text, sizeof buffer.text);
}

/* The result of a call that can fail. A NULL cause is success. */
static inline size_t fail(const char *cause) {
    sim_text text = buffer_text();
    sim_text_format(&text, "%s", cause);
    return text.size;
}
