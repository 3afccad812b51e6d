#include "check/segments.h"

#include <dlfcn.h>
#include <string.h>

static int take_headers(struct dl_phdr_info *loaded, size_t size, void *context) {
    (void)size;
    segments *own = context;
    if (loaded->dlpi_addr == own->base) {
        own->headers = loaded->dlpi_phdr;
        own->count = loaded->dlpi_phnum;
    }
    return 0;
}

segments segments_of(void *handle) {
    struct link_map *map = NULL;
    segments own = {0};
    if (dlinfo(handle, RTLD_DI_LINKMAP, &map) == 0) {
        own.base = map->l_addr;
        dl_iterate_phdr(take_headers, &own);
    }
    return own;
}

size_t segments_room(const segments *own, const void *pointer, uint32_t permissions) {
    for (size_t i = 0; i < own->count; i++) {
        const ElfW(Phdr) *header = &own->headers[i];
        uintptr_t offset = (uintptr_t)pointer - own->base - header->p_vaddr;
        if (header->p_type == PT_LOAD && (header->p_flags & permissions) && offset < header->p_memsz) {
            return header->p_memsz - offset;
        }
    }
    return 0;
}

bool segments_hold_text(const segments *own, const char *text) {
    size_t room = segments_room(own, text, PF_R);
    return room > 0 && strnlen(text, room) < room;
}

/* FNV-1a. It reads the gaps between variables too, which a sanitizer would take for a fault. */
__attribute__((no_sanitize("address"))) uint64_t segments_hash_writable(const segments *own) {
    const uint64_t prime = 0x100000001b3U;
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < own->count; i++) {
        const ElfW(Phdr) *header = &own->headers[i];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        const uint8_t *bytes = (const uint8_t *)(own->base + header->p_vaddr);
        for (size_t j = 0; header->p_type == PT_LOAD && (header->p_flags & PF_W) && j < header->p_memsz;
             j++) {
            hash = (hash ^ bytes[j]) * prime;
        }
    }
    return hash;
}
