#include "store/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void command_add_bytes(store_command *command, const void *bytes, size_t size) {
    buffer_printf(&command->encoded, "$%zu\r\n", size);
    buffer_append(&command->encoded, bytes, size);
    buffer_append(&command->encoded, "\r\n", 2);
    command->count++;
}

void command_add(store_command *command, const char *text) {
    command_add_bytes(command, text, strlen(text));
}

void command_add_number(store_command *command, int64_t number) {
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    command_add(command, text);
}

store_command command_of(const char *const *words) {
    store_command command = {0};
    for (; *words; words++) {
        command_add(&command, *words);
    }
    return command;
}
