/* A growing run of bytes. A zeroed buffer is empty and ready; it owns `data` until buffer_free. After any
 * append, a zero byte follows the contents, so text in a buffer is a C string. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct buffer {
    uint8_t *data;
    size_t size;
    size_t capacity;
} buffer;

void buffer_append(buffer *target, const void *bytes, size_t size);
void buffer_printf(buffer *target, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* buffer_append, in the shape of a msgpack packer's callback. It always gives 0. */
int buffer_write(void *target, const char *bytes, size_t size);

/* Leaves the buffer empty and ready. */
void buffer_free(buffer *target);
