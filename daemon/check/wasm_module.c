/* Reads a module's sections into an instance. */
#include "check/wasm_code.h"

#include <string.h>

enum {
    SECTION_CUSTOM,
    SECTION_TYPES,
    SECTION_IMPORTS,
    SECTION_FUNCTIONS,
    SECTION_TABLES,
    SECTION_MEMORIES,
    SECTION_GLOBALS,
    SECTION_EXPORTS,
    SECTION_START,
    SECTION_ELEMENTS,
    SECTION_CODE,
    SECTION_DATA,
    SECTION_DATA_COUNT,
    DYLINK_MEMORY_INFO = 1,
    MAX_ITEMS = 4096, /* of each kind */
};

typedef struct loader {
    wasm_machine *machine;
    wasm_instance *instance;
    wasm_resolver *resolve;
    void *context;
    failure missing; /* the imports that nothing supplies */
    size_t next_body;
} loader;

static wasm_reader open_module(wasm_machine *machine, const uint8_t *bytes, size_t size) {
    static const uint8_t header[] = {0, 'a', 's', 'm', 1, 0, 0, 0};
    if (size < sizeof header || memcmp(bytes, header, sizeof header) != 0) {
        wasm_fail(machine, "is not WebAssembly");
    }
    return (wasm_reader){machine, bytes + sizeof header, bytes + size};
}

static const char *read_name(wasm_reader *reader) {
    wasm_reader part = wasm_read_part(reader);
    size_t size = (size_t)(part.end - part.next);
    return memcpy(wasm_allocate(reader->machine, size + 1), part.next, size);
}

wasm_needs wasm_needs_of(wasm_machine *machine, const uint8_t *bytes, size_t size) {
    wasm_reader module = open_module(machine, bytes, size);
    bool is_custom = module.next < module.end && wasm_read_byte(&module) == SECTION_CUSTOM;
    wasm_reader section = is_custom ? wasm_read_part(&module) : module;
    if (!is_custom || strcmp(read_name(&section), "dylink.0") != 0) {
        wasm_fail(machine, "is not position-independent");
    }
    while (wasm_read_byte(&section) != DYLINK_MEMORY_INFO) {
        wasm_read_part(&section);
    }
    wasm_reader info = wasm_read_part(&section);
    wasm_needs needs = {.memory_bytes = wasm_read_number(&info)};
    needs.alignment_log2 = wasm_read_index(&info, 32);
    needs.table_slots = wasm_read_number(&info);
    return needs;
}

/* The lists never move, since their items point at each other. */
static buffer new_list(wasm_machine *machine, size_t item_bytes) {
    return (buffer){wasm_allocate(machine, MAX_ITEMS * item_bytes), 0, MAX_ITEMS * item_bytes};
}

static void add(const loader *self, buffer *list, const void *item, size_t size) {
    if (list->size == list->capacity) {
        wasm_fail(self->machine, "has more than %d functions, types or globals", MAX_ITEMS);
    }
    memcpy(list->data + list->size, item, size);
    list->size += size;
}

#define READ_ITEM(type, list, reader) \
    (WASM_ITEMS(type, list) + wasm_read_index(reader, WASM_COUNT(type, list)))

/* Returns the least size. */
static uint32_t read_limits(wasm_reader *reader) {
    bool has_most = wasm_read_index(reader, 2);
    uint32_t least = wasm_read_number(reader);
    if (has_most) {
        wasm_read_number(reader);
    }
    return least;
}

/* A constant, a global, or a sum of them. */
static uint64_t read_constant(const loader *self, wasm_reader *reader) {
    uint64_t sum = 0;
    bool is_wide = false;
    for (uint8_t op; (op = wasm_read_byte(reader)) != OP_END;) {
        is_wide |= op == OP_I64_CONST;
        if (op == OP_I32_CONST || op == OP_I64_CONST) {
            sum += (uint64_t)wasm_read_signed(reader);
        } else if (op == OP_GLOBAL_GET) {
            sum += **READ_ITEM(uint64_t *, self->instance->globals, reader);
        } else if (op != OP_I32_ARITHMETIC) {
            wasm_damaged(self->machine);
        }
    }
    return is_wide ? sum : (uint32_t)sum;
}

static void read_type(loader *self, wasm_reader *reader) {
    wasm_read_byte(reader);
    wasm_type type = {.parameters = wasm_read_part(reader)};
    type.results = wasm_read_part(reader);
    type.parameter_count = (uint32_t)(type.parameters.end - type.parameters.next);
    type.result_count = (uint32_t)(type.results.end - type.results.next);
    if (type.parameter_count > WASM_MAX_DEPTH || type.result_count > 1) {
        wasm_damaged(self->machine);
    }
    add(self, &self->instance->types, &type, sizeof type);
}

static void read_import(loader *self, wasm_reader *reader) {
    const char *from = read_name(reader);
    const char *name = read_name(reader);
    wasm_kind kind = wasm_read_index(reader, WASM_GLOBAL + 1);
    const wasm_symbol *found =
        strcmp(from, "env") == 0 && self->resolve ? self->resolve(self->context, name) : NULL;
    bool fits = found && found->kind == kind;
    if (kind == WASM_FUNCTION) {
        const wasm_type *type = READ_ITEM(wasm_type, self->instance->types, reader);
        fits = fits && wasm_types_match(type, found->function->type);
    } else {
        if (kind != WASM_MEMORY) {
            wasm_read_byte(reader); /* its type */
        }
        (void)(kind == WASM_GLOBAL ? wasm_read_byte(reader) : read_limits(reader));
    }
    if (!fits) {
        failure before = self->missing;
        failure_set(&self->missing, "%.200s%s%.40s", before.text, before.text[0] ? ", " : "", name);
    } else if (kind == WASM_FUNCTION) {
        add(self, &self->instance->functions, (const void *)&found->function, sizeof(void *));
        self->next_body++;
    } else if (kind == WASM_GLOBAL) {
        add(self, &self->instance->globals, (const void *)&found->global, sizeof(void *));
    }
}

static void read_function(loader *self, wasm_reader *reader) {
    wasm_function *function = wasm_allocate(self->machine, sizeof *function);
    *function = (wasm_function){self->instance, READ_ITEM(wasm_type, self->instance->types, reader)};
    add(self, &self->instance->functions, (const void *)&function, sizeof(void *));
}

static void read_table(loader *self, wasm_reader *reader) {
    wasm_read_byte(reader);
    wasm_grow_table(self->machine, read_limits(reader));
}

static void read_memory(loader *self, wasm_reader *reader) {
    if (wasm_grow_memory(self->machine, read_limits(reader)) != 0) {
        wasm_fail(self->machine, "has a memory of its own, or too large a one");
    }
}

static void read_global(loader *self, wasm_reader *reader) {
    wasm_read_byte(reader); /* its type */
    wasm_read_byte(reader); /* whether it can change */
    uint64_t *global = wasm_allocate(self->machine, sizeof *global);
    *global = read_constant(self, reader);
    add(self, &self->instance->globals, (const void *)&global, sizeof global);
}

static void read_export(loader *self, wasm_reader *reader) {
    wasm_symbol symbol = {.name = read_name(reader)};
    symbol.kind = wasm_read_index(reader, WASM_GLOBAL + 1);
    if (symbol.kind == WASM_FUNCTION) {
        symbol.function = *READ_ITEM(wasm_function *, self->instance->functions, reader);
    } else if (symbol.kind == WASM_GLOBAL) {
        symbol.global = *READ_ITEM(uint64_t *, self->instance->globals, reader);
    } else {
        wasm_read_index(reader, 1);
    }
    add(self, &self->instance->exports, &symbol, sizeof symbol);
}

static void read_elements(loader *self, wasm_reader *reader) {
    wasm_read_index(reader, 1);
    uint64_t slot = read_constant(self, reader);
    for (uint32_t left = wasm_read_count(reader); left > 0; left--, slot++) {
        if (slot >= self->machine->table_size) {
            wasm_damaged(self->machine);
        }
        self->machine->table[slot] = *READ_ITEM(wasm_function *, self->instance->functions, reader);
    }
}

static void read_body(loader *self, wasm_reader *reader) {
    if (self->next_body == WASM_COUNT(void *, self->instance->functions)) {
        wasm_damaged(self->machine);
    }
    wasm_decode(WASM_ITEMS(wasm_function *, self->instance->functions)[self->next_body++],
                wasm_read_part(reader));
}

static void read_data(loader *self, wasm_reader *reader) {
    wasm_read_index(reader, 1);
    uint32_t address = (uint32_t)read_constant(self, reader);
    wasm_reader data = wasm_read_part(reader);
    size_t size = (size_t)(data.end - data.next);
    memcpy(wasm_memory_at(self->machine, address, size), data.next, size);
}

static void read_items(loader *self, uint32_t id, wasm_reader section) {
    static void (*const readers[SECTION_DATA_COUNT + 1])(loader *, wasm_reader *) = {
        [SECTION_TYPES] = read_type,         [SECTION_IMPORTS] = read_import,
        [SECTION_FUNCTIONS] = read_function, [SECTION_TABLES] = read_table,
        [SECTION_MEMORIES] = read_memory,    [SECTION_GLOBALS] = read_global,
        [SECTION_EXPORTS] = read_export,     [SECTION_ELEMENTS] = read_elements,
        [SECTION_CODE] = read_body,          [SECTION_DATA] = read_data,
    };
    for (uint32_t left = readers[id] ? wasm_read_count(&section) : 0; left > 0; left--) {
        readers[id](self, &section);
    }
    if (self->missing.text[0]) {
        wasm_fail(self->machine, "imports %s, which the engine does not supply to a browser",
                  self->missing.text);
    }
}

wasm_instance *wasm_instantiate(wasm_machine *machine, const uint8_t *bytes, size_t size,
                                wasm_resolver *resolve, void *context) {
    wasm_instance *instance = wasm_allocate(machine, sizeof *instance);
    instance->types = new_list(machine, sizeof(wasm_type));
    instance->functions = new_list(machine, sizeof(void *));
    instance->globals = new_list(machine, sizeof(void *));
    instance->exports = new_list(machine, sizeof(wasm_symbol));
    loader self = {machine, instance, resolve, context};
    const wasm_function *start = NULL;
    for (wasm_reader module = open_module(machine, bytes, size); module.next < module.end;) {
        uint32_t id = wasm_read_index(&module, SECTION_DATA_COUNT + 1);
        wasm_reader section = wasm_read_part(&module);
        if (id == SECTION_START) {
            start = *READ_ITEM(wasm_function *, instance->functions, &section);
        }
        read_items(&self, id, section);
    }
    for (size_t i = 0; i < WASM_COUNT(void *, instance->functions); i++) {
        if (!WASM_ITEMS(wasm_function *, instance->functions)[i]->code) {
            wasm_damaged(machine);
        }
    }
    if (start) {
        wasm_call(machine, start, NULL, 0);
    }
    return instance;
}

const wasm_symbol *wasm_export(const wasm_instance *instance, const char *name) {
    for (size_t i = 0; i < WASM_COUNT(wasm_symbol, instance->exports); i++) {
        const wasm_symbol *symbol = WASM_ITEMS(wasm_symbol, instance->exports) + i;
        if (strcmp(symbol->name, name) == 0) {
            return symbol;
        }
    }
    return NULL;
}
