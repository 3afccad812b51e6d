/* engine.wasm's exports (docs/engine.md). An instance holds one match. */
#include "sim/fields.h"
#include "sim/scene.h"
#include "sim/wasm/instance.h"

enum {
    INTERFACE_VERSION = 1,
    PAGE_BYTES = 65536,
    HASH_DIGITS = 16
};

instance_buffer buffer;
sim_setup setup;
sim_state state;
sim_events events;

EXPORT("interface") int32_t export_interface(void) {
    return INTERFACE_VERSION;
}

EXPORT("buffer") void *export_buffer(void) {
    return &buffer;
}

/* Fresh pages are zeroed, and aligned more strictly than anything asks. */
EXPORT("reserve") void *export_reserve(size_t size, size_t alignment) {
    size_t page = __builtin_wasm_memory_grow(0, size / PAGE_BYTES + 1);
    if (page == SIZE_MAX || alignment > PAGE_BYTES) {
        __builtin_trap();
    }
    return (void *)(page * PAGE_BYTES); /* NOLINT(performance-no-int-to-ptr) */
}

static void keep_first_mistake(void *context, const char *mistake) {
    sim_text *text = context;
    if (text->size == 0) {
        sim_text_format(text, "%s", mistake);
    }
}

EXPORT("link") size_t export_link(uint32_t cast, const arena_plugin *entry) {
    if (cast >= SIM_MAX_CAST) {
        return fail("a cast has at most 8 members");
    }
    sim_kit *kit = export_reserve(sizeof *kit, _Alignof(sim_kit));
    sim_text text = buffer_text();
    if (sim_kit_link(kit, entry, keep_first_mistake, &text)) {
        setup.kits[cast] = kit;
    }
    return text.size;
}

EXPORT("fighter") size_t export_fighter(uint32_t cast) {
    sim_text json = buffer_text();
    if (cast < SIM_MAX_CAST && setup.kits[cast]) {
        scene_write_fighter(&json, setup.kits[cast]);
    }
    return json.size;
}

EXPORT("start") size_t export_start(size_t size) {
    const char *cause =
        sim_descriptor_decode(&setup.descriptor, buffer.bytes, size < BUFFER_BYTES ? size : 0);
    for (int32_t i = 0; !cause && i < setup.descriptor.cast_count; i++) {
        if (!setup.kits[i] || !sim_text_equal(setup.kits[i]->table.id, setup.descriptor.cast[i].id)) {
            cause = "a fighter that the match needs is not linked";
        }
    }
    if (cause) {
        return fail(cause);
    }
    sim_start(&setup, &state);
    return 0;
}

EXPORT("match") size_t export_match(void) {
    sim_text json = buffer_text();
    scene_write_match(&json, &setup.descriptor);
    return json.size;
}

EXPORT("step") int32_t export_step(uint32_t first, uint32_t second, uint32_t third, uint32_t fourth) {
    const arena_input inputs[SIM_MAX_FIGHTERS] = {first, second, third, fourth};
    sim_step(&setup, &state, inputs, &events);
    return events.count;
}

EXPORT("events") size_t export_events(void) {
    sim_text json = buffer_text();
    scene_write_events(&json, &events);
    return json.size;
}

EXPORT("scene") size_t export_scene(void) {
    sim_text json = buffer_text();
    scene_write(&json, &setup, &state);
    return json.size;
}

EXPORT("places") size_t export_places(void) {
    sim_text json = buffer_text();
    scene_write_places(&json, &state);
    return json.size;
}

EXPORT("tick") int32_t export_tick(void) {
    return state.tick;
}

EXPORT("save") size_t export_save(void) {
    buffer.state = state;
    return sizeof state;
}

EXPORT("load") void export_load(void) {
    state = buffer.state;
}

EXPORT("clear") void export_clear(void) {
    state = (sim_state){0};
}

EXPORT("apply") size_t export_apply(size_t count) {
    bool applied = count <= BUFFER_BYTES / sizeof(int64_t) && sim_delta_apply(&state, buffer.changes, count);
    return applied ? 0 : fail("the changes do not fit this engine's state");
}

EXPORT("hash") size_t export_hash(void) {
    uint64_t hash = sim_hash(&state);
    for (int i = HASH_DIGITS - 1; i >= 0; i--, hash /= 16) {
        buffer.text[i] = "0123456789abcdef"[hash % 16];
    }
    return HASH_DIGITS;
}
