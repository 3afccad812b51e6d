/* An interpreter for the WebAssembly that Arena's builds make: integers only, with one memory and one table
 * that all instances share. It checks every access, but does not validate types as a browser does.
 *
 * Any function here that fails leaves by longjmp to the machine's `way_out`, with the cause in its `why`. All
 * that they make belongs to the machine, and the bytes of a module must outlive it. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"

#include <setjmp.h>

enum {
    WASM_PAGE_BYTES = 65536,
    WASM_MAX_PAGES = 1024,
    WASM_MAX_TABLE_SLOTS = 8192,
    WASM_STACK_VALUES = 65536,
    WASM_MAX_DEPTH = 500,      /* of calls, and of blocks */
    WASM_MAX_JUMPS = 50000000, /* and calls, in one call from outside */
};

typedef struct wasm_function wasm_function;
typedef struct wasm_instance wasm_instance;

typedef enum wasm_kind {
    WASM_FUNCTION,
    WASM_TABLE,
    WASM_MEMORY,
    WASM_GLOBAL
} wasm_kind;

/* What a module imports or exports. */
typedef struct wasm_symbol {
    const char *name;
    wasm_kind kind;
    const wasm_function *function;
    uint64_t *global;
} wasm_symbol;

typedef struct wasm_machine {
    jmp_buf way_out;
    failure why;
    uint8_t *memory;
    uint32_t memory_bytes;
    uint32_t table_size;
    const wasm_function *table[WASM_MAX_TABLE_SLOTS];
    int32_t jumps_left;
    buffer allocations;
    uint64_t stack[WASM_STACK_VALUES];
} wasm_machine;

wasm_machine *wasm_machine_new(void);
void wasm_machine_free(wasm_machine *machine);

_Noreturn void wasm_fail(wasm_machine *machine, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Zeroed, and freed with the machine. */
void *wasm_allocate(wasm_machine *machine, size_t bytes);

/* Valid until the memory grows. */
uint8_t *wasm_memory_at(wasm_machine *machine, uint64_t address, uint64_t size);

/* Each returns the old size; the first gives UINT32_MAX when there is no room. */
uint32_t wasm_grow_memory(wasm_machine *machine, uint32_t pages);
uint32_t wasm_grow_table(wasm_machine *machine, uint32_t slots);

/* What the dylink.0 section of a position-independent module asks for. */
typedef struct wasm_needs {
    uint32_t memory_bytes;
    uint32_t alignment_log2;
    uint32_t table_slots;
} wasm_needs;

wasm_needs wasm_needs_of(wasm_machine *machine, const uint8_t *bytes, size_t size);

/* Gives what an import from "env" of that name is, or NULL. */
typedef const wasm_symbol *wasm_resolver(void *context, const char *name);

/* Also runs its start function. */
wasm_instance *wasm_instantiate(wasm_machine *machine, const uint8_t *bytes, size_t size,
                                wasm_resolver *resolve, void *context);

/* NULL when it has none of that name. */
const wasm_symbol *wasm_export(const wasm_instance *instance, const char *name);

/* Missing arguments are 0, as in JavaScript, and so is the result of a function that has none. */
uint32_t wasm_call(wasm_machine *machine, const wasm_function *function, const uint32_t *arguments,
                   size_t count);
