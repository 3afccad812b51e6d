/* The plugin ABI. These headers are its reference; the manual (share/doc/arena) has a tutorial and the rules.
 *
 *   fighter.h  a fighter's own table, and its hooks      brain.h  a computer player
 *   move.h     moves, hits and projectiles               view.h   what hooks and brains are shown
 *   pose.h     poses and animations                      input.h  directions and buttons
 *
 * Include fighter.h or brain.h. Write tables with designated initialisers: a field that is left out is zero,
 * which means "none" or "the usual" unless its comment gives a range without 0. `arena plugin build` names
 * each field that is out of range. Names have at most 31 bytes, and notes and summaries 159.
 *
 * A plugin is a shared object that exports one constant, `arena_plugin_entry`, by way of ARENA_EXPORT_FIGHTER
 * or ARENA_EXPORT_BRAIN. The host is the program that loads it.
 *
 * There is no init, save or load: the host owns all state. Everything reached from the entry must be
 * constant, and must last as long as the plugin is loaded.
 *
 * Compatibility: a host loads plugins of its own major version and of any minor version up to its own.
 * Within a major version structs grow only at the end, and zero in a new field means "as before". A struct
 * that another holds by value either never grows or has reserved fields to grow into. Enums and sets of flags
 * grow too, so a later host may show a state, a kind or a bit that these headers lack: give each switch a
 * default, and never index an array by such a value unchecked. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    ARENA_MAGIC = 0x414e5241, /* "ARNA" */
    ARENA_ABI_MAJOR = 1,
    ARENA_ABI_MINOR = 3,
};

enum {
    ARENA_TICKS_PER_SECOND = 60
};

typedef enum arena_plugin_kind {
    ARENA_FIGHTER_PLUGIN = 1,
    ARENA_BRAIN_PLUGIN = 2,
} arena_plugin_kind;

/* An array that carries its stride, so that its items can grow in a later minor version. */
typedef struct arena_list {
    const void *items;
    uint32_t count;
    uint32_t stride;
} arena_list;

/* A list of the given items; each table has a shorthand, such as ARENA_HITS. */
#define ARENA_LIST(type, ...) \
    { (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}) / sizeof(type), sizeof(type) }

typedef struct arena_plugin {
    uint32_t magic;
    uint16_t abi_major;
    uint16_t abi_minor;
    uint32_t size; /* of this struct */
    uint32_t kind; /* arena_plugin_kind */

    const void *definition; /* an arena_fighter or an arena_brain */
    uint32_t definition_size;

    /* A fighter's own source as a wasm side module, for browsers and replays. The build puts it here. */
    const uint8_t *module_start;
    const uint8_t *module_end;
} arena_plugin;

/* Used by ARENA_EXPORT_FIGHTER and ARENA_EXPORT_BRAIN. */
#define ARENA_EXPORT(kind, definition, module_start, module_end)                                         \
    __attribute__((visibility("default"))) const arena_plugin arena_plugin_entry = {                     \
        ARENA_MAGIC,        ARENA_ABI_MAJOR, ARENA_ABI_MINOR, sizeof(arena_plugin), kind, &(definition), \
        sizeof(definition), module_start,    module_end}
