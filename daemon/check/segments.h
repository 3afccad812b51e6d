/* Where a loaded plugin lies in memory, so that a pointer can be judged before it is followed. */
#pragma once

#include <link.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct segments {
    uintptr_t base;
    const ElfW(Phdr) * headers;
    size_t count;
} segments;

segments segments_of(void *handle);

/* How many bytes from there on are the plugin's own, with those permissions (PF_R, PF_X). */
size_t segments_room(const segments *own, const void *pointer, uint32_t permissions);

bool segments_hold_text(const segments *own, const char *text);

/* Of all that the plugin could write to. */
uint64_t segments_hash_writable(const segments *own);
