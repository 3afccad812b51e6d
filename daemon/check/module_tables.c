#include "check/module_tables.h"

#include "check/browser.h"
#include "check/layout.h"

#include <string.h>

enum {
    POINTER_BYTES = 4
};

/* These two as they are in wasm. */
typedef struct twin_entry {
    uint32_t magic;
    uint16_t abi_major;
    uint16_t abi_minor;
    uint32_t size;
    uint32_t kind;
    uint32_t definition;
} twin_entry;

typedef struct twin_list {
    uint32_t items;
    uint32_t count;
    uint32_t stride;
} twin_list;

typedef struct walk {
    linker link;
    const arena_plugin *entry;
    wasm_machine *machine;
} walk;

static void compare_fields(walk *self, const layout *shape, const uint8_t *item, uint32_t size,
                           uint64_t twin);

static uint32_t word_at(const walk *self, uint64_t address) {
    uint32_t word = 0;
    memcpy(&word, wasm_memory_at(self->machine, address, sizeof word), sizeof word);
    return word;
}

/* Cut to the longest that any table may hold. */
static const char *text_at(const walk *self, uint64_t address, char text[LINK_NOTE_BYTES + 1]) {
    size_t size = 0;
    while (size < LINK_NOTE_BYTES && *wasm_memory_at(self->machine, address + size, 1)) {
        size++;
    }
    memcpy(text, wasm_memory_at(self->machine, address, size), size);
    text[size] = 0;
    return text;
}

static void compare_words(walk *self, const layout_field *field, const uint8_t *value, uint64_t twin) {
    const uint8_t *other = wasm_memory_at(self->machine, twin, field->size);
    int32_t here[2] = {0};
    int32_t there[2] = {0};
    if (memcmp(value, other, field->size) == 0) {
        return;
    }
    memcpy(here, value, field->size < sizeof here ? field->size : sizeof here);
    memcpy(there, other, field->size < sizeof here ? field->size : sizeof here);
    if (field->size > sizeof(int32_t)) {
        link_mistake(&self->link, "%s is (%d, %d), but (%d, %d) in the wasm module", field->name, here[0],
                     here[1], there[0], there[1]);
    } else {
        link_mistake(&self->link, "%s is %d, but %d in the wasm module", field->name, here[0], there[0]);
    }
}

static void compare_pointers(walk *self, const layout_field *field, const void *pointer, uint32_t twin) {
    char text[LINK_NOTE_BYTES + 1];
    if (!pointer != !twin) {
        link_mistake(&self->link, "%s is %s in the wasm module", field->name,
                     pointer ? "set, but missing" : "missing, but set");
    } else if (pointer && field->kind == LAYOUT_POINTER) {
        compare_fields(self, field->target, pointer, field->target->size, twin);
    } else if (pointer && field->kind == LAYOUT_TEXT &&
               strncmp(pointer, text_at(self, twin, text), LINK_NOTE_BYTES) != 0) {
        link_mistake(&self->link, "%s is %q, but %q in the wasm module", field->name, pointer, text);
    }
}

static void compare_lists(walk *self, const layout_field *field, arena_list list, uint64_t address) {
    twin_list twin;
    memcpy(&twin, wasm_memory_at(self->machine, address, sizeof twin), sizeof twin);
    if (list.count != twin.count) {
        link_mistake(&self->link, "the number of %s is %d, but %d in the wasm module", field->name,
                     (int32_t)list.count, (int32_t)twin.count);
        return;
    }
    for (uint32_t i = 0; i < list.count && i < SIM_MAX_KEYS; i++) {
        const uint8_t *item = layout_item(field, list, i);
        uint64_t other = field->kind == LAYOUT_LIST ? twin.items + (uint64_t)i * twin.stride
                                                    : word_at(self, twin.items + (uint64_t)i * POINTER_BYTES);
        if (item) {
            size_t mark = link_enter_item(&self->link, field->name, (int32_t)i, field->target->noun,
                                          layout_name(field->target, item));
            compare_fields(self, field->target, item, list.stride, other);
            link_leave(&self->link, mark);
        }
    }
}

static void compare_fields(walk *self, const layout *shape, const uint8_t *item, uint32_t size,
                           uint64_t twin) {
    uint32_t end = 0;
    for (const layout_field *field = shape->fields; layout_has(field, size); field++) {
        uint64_t address = twin + layout_place(field, POINTER_BYTES, &end);
        if (field->kind >= LAYOUT_LIST) {
            compare_lists(self, field, layout_list(field, item), address);
        } else if (field->kind >= LAYOUT_TEXT) {
            compare_pointers(self, field, layout_pointer(field, item), word_at(self, address));
        } else {
            compare_words(self, field, item + field->offset, address);
        }
    }
}

static void compare_entries(browser *page, void *context) {
    walk *self = context;
    const arena_plugin *entry = self->entry;
    self->machine = page->machine;
    uint32_t address =
        browser_place(page, entry->module_start, (size_t)(entry->module_end - entry->module_start));
    twin_entry twin;
    memcpy(&twin, wasm_memory_at(page->machine, address, sizeof twin), sizeof twin);
    if (twin.magic != entry->magic || twin.kind != entry->kind) {
        wasm_fail(page->machine, "is not that of a fighter");
    }
    if (twin.abi_major != entry->abi_major || twin.abi_minor != entry->abi_minor) {
        wasm_fail(page->machine, "was built for ABI %d.%d, and the rest for %d.%d", twin.abi_major,
                  twin.abi_minor, entry->abi_major, entry->abi_minor);
    }
    compare_fields(self, &layout_fighter, entry->definition, entry->definition_size, twin.definition);
}

void module_tables_compare(const arena_plugin *entry, const buffer *engine, sim_mistake_handler *on_mistake,
                           void *context) {
    char where[LINK_WHERE_BYTES];
    walk self = {{NULL, on_mistake, context, 0, sim_text_on(where, sizeof where)}, entry};
    failure why;
    if (!browser_run(engine, compare_entries, &self, &why)) {
        link_leave(&self.link, 0);
        link_mistake(&self.link, "its wasm module %s", why.text);
    }
}
