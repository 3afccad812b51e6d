/* A Redis command under construction. Each argument is sent with its length, so text stays text. */
#pragma once

#include "base/buffer.h"

/* A zeroed one is empty. Whatever sends it takes its contents. */
typedef struct store_command {
    buffer encoded;
    int count;
} store_command;

void command_add_bytes(store_command *command, const void *bytes, size_t size);
void command_add(store_command *command, const char *text);
void command_add_number(store_command *command, int64_t number);

/* A command of these strings. */
#define COMMAND(...) command_of((const char *const[]){__VA_ARGS__, NULL})
store_command command_of(const char *const *words);
