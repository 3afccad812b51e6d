/* The two functions that a compiler may call in any C, the fighters' included. Each is one instruction. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void *memset(void *to, int byte, size_t size) {
    return __builtin_memset(to, byte, size);
}
