#include "base/buffer.h"

#include "base/memory.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64
};

static void reserve(buffer *target, size_t extra) {
    size_t needed = target->size + extra + 1;
    if (target->data && needed <= target->capacity) {
        return;
    }
    size_t capacity = target->capacity ? target->capacity : FIRST_CAPACITY;
    while (capacity < needed) {
        capacity *= 2;
    }
    target->data = memory_resize(target->data, capacity);
    target->capacity = capacity;
}

void buffer_append(buffer *target, const void *bytes, size_t size) {
    reserve(target, size);
    if (size > 0) {
        memcpy(target->data + target->size, bytes, size);
    }
    target->size += size;
    target->data[target->size] = 0;
}

int buffer_write(void *target, const char *bytes, size_t size) {
    buffer_append(target, bytes, size);
    return 0;
}

void buffer_printf(buffer *target, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    assert(length >= 0);

    reserve(target, (size_t)length);
    va_start(arguments, format);
    vsnprintf((char *)target->data + target->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    target->size += (size_t)length;
}

void buffer_free(buffer *target) {
    free(target->data);
    *target = (buffer){0};
}
