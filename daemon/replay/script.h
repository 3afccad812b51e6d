/* Input scripts: a match's inputs as text that a person can write (docs/commands.md). */
#pragma once

#include "replay/playback.h"

enum {
    SCRIPT_MAX_BYTES = 16 << 20
};

typedef struct script_line {
    replay_change change;
    int32_t number; /* in the text, from 1 */
} script_line;

/* Owns `lines`, which are in order of tick, until script_free. A zeroed script is an empty one. */
typedef struct script {
    script_line *lines;
    size_t count;
} script;

/* A failure starts with "NAME:LINE: ", and leaves nothing to free. */
bool script_parse(script *parsed, const char *name, const uint8_t *bytes, size_t size, int32_t seat_count,
                  failure *why);
void script_free(script *freed);

/* Brings `inputs` up to that tick. Call it for rising ticks, with `*next` starting at 0. */
void script_play(const script *played, size_t *next, int32_t tick, arena_input inputs[SIM_MAX_FIGHTERS]);

void script_write_line(buffer *text, const replay_change *change);

/* The flags of `arena sim` for that match, but for its seats. Each begins with a space. */
void script_write_flags(buffer *text, const sim_descriptor *descriptor);
