/* The ABI's tables, described field by field, so that one walk can follow every pointer in them and another
 * can compare them with their twins in a wasm module. A test keeps this in step with the headers. */
#pragma once

#include "sim/linker.h"

typedef enum layout_kind {
    LAYOUT_WORDS, /* one 32-bit integer or several */
    LAYOUT_FLAG,
    LAYOUT_TEXT,
    LAYOUT_HOOK,
    LAYOUT_OPAQUE,
    LAYOUT_POINTER,
    LAYOUT_LIST,
    LAYOUT_POINTER_LIST,
} layout_kind;

typedef struct layout layout;

typedef struct layout_field {
    const char *name; /* NULL after the last */
    layout_kind kind;
    uint32_t offset;
    uint32_t size;
    const layout *target; /* of a pointer or a list */
} layout_field;

struct layout {
    const char *macro; /* that makes a list of them */
    const char *noun;  /* set when the first field is a name to know an item by */
    uint32_t size;
    const layout_field *fields;
};

extern const layout layout_fighter, layout_brain;

/* Where that field lies when pointers have that size. Call it for each in turn, with `*end` starting at 0. */
uint32_t layout_place(const layout_field *field, uint32_t pointer_bytes, uint32_t *end);

/* The item of a list or of a list of pointers. */
const uint8_t *layout_item(const layout_field *field, arena_list list, uint32_t index);

/* Whether a struct that was built at that size has the field. False after the last. */
bool layout_has(const layout_field *field, uint32_t size);

arena_list layout_list(const layout_field *field, const uint8_t *item);
const void *layout_pointer(const layout_field *field, const uint8_t *item);

/* NULL for a struct that has none. */
const char *layout_name(const layout *shape, const uint8_t *item);
