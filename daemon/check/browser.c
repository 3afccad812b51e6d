#include "check/browser.h"

#include "base/memory.h"
#include "plugin/registry.h"

#include <string.h>

#define CALL(page, name, ...)                                  \
    call(page, "arena_" name, (const uint32_t[]){__VA_ARGS__}, \
         sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

static uint32_t call(browser *page, const char *name, const uint32_t *arguments, size_t count) {
    const wasm_symbol *symbol = wasm_export(page->engine, name);
    if (!symbol || !symbol->function) {
        wasm_fail(page->machine, "cannot be tried, since engine.wasm has no %s", name);
    }
    return wasm_call(page->machine, symbol->function, arguments, count);
}

static uint8_t *engine_buffer(browser *page, size_t size) {
    return wasm_memory_at(page->machine, CALL(page, "buffer", 0), size);
}

static void expect_no_complaint(browser *page, uint32_t size) {
    if (size > 0) {
        wasm_fail(page->machine, "is refused by the engine: %.*s", (int)size,
                  (const char *)engine_buffer(page, size));
    }
}

bool browser_run(const buffer *engine, void (*work)(browser *page, void *context), void *context,
                 failure *why) {
    wasm_machine *const machine = wasm_machine_new();
    if (setjmp(machine->way_out) != 0) {
        *why = machine->why;
        wasm_machine_free(machine);
        return false;
    }
    work(&(browser){machine, wasm_instantiate(machine, engine->data, engine->size, NULL, NULL)}, context);
    wasm_machine_free(machine);
    return true;
}

static const wasm_symbol *resolve(void *context, const char *name) {
    const browser *page = context;
    for (size_t i = 0; i < COUNT_OF(page->bases); i++) {
        if (strcmp(page->bases[i].name, name) == 0) {
            return &page->bases[i];
        }
    }
    return wasm_export(page->engine, name);
}

static wasm_symbol new_global(const browser *page, const char *name, uint32_t value) {
    uint64_t *global = wasm_allocate(page->machine, sizeof *global);
    *global = value;
    return (wasm_symbol){name, WASM_GLOBAL, .global = global};
}

uint32_t browser_place(browser *page, const uint8_t *module, size_t size) {
    static const char *const initialisers[] = {"__wasm_apply_data_relocs", "__wasm_call_ctors"};
    wasm_machine *machine = page->machine;
    wasm_needs needs = wasm_needs_of(machine, module, size);
    uint32_t base = CALL(page, "reserve", needs.memory_bytes, 1U << needs.alignment_log2);
    page->bases[0] = new_global(page, "__memory_base", base);
    page->bases[1] = new_global(page, "__table_base", wasm_grow_table(machine, needs.table_slots));
    const wasm_instance *placed = wasm_instantiate(machine, module, size, resolve, page);
    for (size_t i = 0; i < COUNT_OF(initialisers); i++) {
        const wasm_symbol *initialiser = wasm_export(placed, initialisers[i]);
        if (initialiser && initialiser->function) {
            wasm_call(machine, initialiser->function, NULL, 0);
        }
    }
    const wasm_symbol *entry = wasm_export(placed, "arena_plugin_entry");
    if (!entry || !entry->global) {
        wasm_fail(machine, "exports no arena_plugin_entry");
    }
    return base + (uint32_t)*entry->global;
}

void browser_start(browser *page, const sim_setup *setup) {
    for (uint32_t cast = 0; cast < (uint32_t)setup->descriptor.cast_count; cast++) {
        const plugin *fighter = setup->kits[cast]->owner;
        uint32_t entry = browser_place(page, fighter->module, fighter->module_size);
        expect_no_complaint(page, CALL(page, "link", cast, entry));
    }
    size_t size = sim_descriptor_encode(&setup->descriptor, engine_buffer(page, SIM_DESCRIPTOR_MAX_BYTES));
    expect_no_complaint(page, CALL(page, "start", (uint32_t)size));
}

void browser_step(browser *page, sim_state *state, const arena_input inputs[SIM_MAX_FIGHTERS]) {
    memcpy(engine_buffer(page, sizeof *state), state, sizeof *state);
    CALL(page, "load", 0);
    CALL(page, "step", inputs[0], inputs[1], inputs[2], inputs[3]);
    CALL(page, "save", 0);
    memcpy(state, engine_buffer(page, sizeof *state), sizeof *state);
}
