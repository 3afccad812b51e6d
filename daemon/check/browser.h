/* engine.wasm with fighters' modules in it, put together as webclient does it, but in the interpreter. */
#pragma once

#include "check/wasm.h"
#include "sim/sim.h"

typedef struct browser {
    wasm_machine *machine;
    const wasm_instance *engine;
    wasm_symbol bases[2]; /* of the module that is being placed */
} browser;

/* Starts the engine and runs `work`, which may call the functions below. False when any of them failed; the
 * cause is then a phrase such as "ran into a trap". */
bool browser_run(const buffer *engine, void (*work)(browser *page, void *context), void *context,
                 failure *why);

/* Returns the address of the module's arena_plugin_entry. */
uint32_t browser_place(browser *page, const uint8_t *module, size_t size);

/* Places and links the modules of the setup's kits, and starts its match. */
void browser_start(browser *page, const sim_setup *setup);

/* Loads the state, steps, and saves it again. */
void browser_step(browser *page, sim_state *state, const arena_input inputs[SIM_MAX_FIGHTERS]);
