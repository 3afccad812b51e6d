/* Tells the SIGHUP of a terminal that has closed from one that asks for a reload. */
#pragma once

#include <stdbool.h>
#include <uv.h>

typedef struct terminal terminal;

terminal *terminal_new(uv_loop_t *loop);

/* Whether this process lost its terminal in the last few seconds. One that outlived it for longer was meant
 * to, as with the shell's disown. */
bool terminal_has_just_closed(const terminal *self);

void terminal_free(terminal *self);
