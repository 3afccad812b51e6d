/* The memory and the table that instances share, and the reader that they are made with. */
#include "base/memory.h"
#include "check/wasm_code.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

wasm_machine *wasm_machine_new(void) {
    wasm_machine *machine = memory_new(sizeof *machine);
    machine->memory = memory_new(1);
    return machine;
}

void wasm_machine_free(wasm_machine *machine) {
    for (size_t i = 0; i < WASM_COUNT(void *, machine->allocations); i++) {
        free(WASM_ITEMS(void *, machine->allocations)[i]);
    }
    buffer_free(&machine->allocations);
    free(machine->memory);
    free(machine);
}

void wasm_fail(wasm_machine *machine, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(machine->why.text, sizeof machine->why.text, format, arguments);
    va_end(arguments);
    longjmp(machine->way_out, 1);
}

void wasm_damaged(wasm_machine *machine) {
    wasm_fail(machine, "is damaged or cut short");
}

void *wasm_allocate(wasm_machine *machine, size_t bytes) {
    void *made = memory_new(bytes);
    buffer_append(&machine->allocations, (const void *)&made, sizeof made);
    return made;
}

uint8_t *wasm_memory_at(wasm_machine *machine, uint64_t address, uint64_t size) {
    if (address + size > machine->memory_bytes) {
        wasm_fail(machine, "used a bad pointer");
    }
    return machine->memory + address;
}

uint32_t wasm_grow_memory(wasm_machine *machine, uint32_t pages) {
    uint32_t before = machine->memory_bytes / WASM_PAGE_BYTES;
    if (pages > WASM_MAX_PAGES - before) {
        return UINT32_MAX;
    }
    size_t added = (size_t)pages * WASM_PAGE_BYTES;
    machine->memory = memory_resize(machine->memory, machine->memory_bytes + added + 1);
    memset(machine->memory + machine->memory_bytes, 0, added);
    machine->memory_bytes += (uint32_t)added;
    return before;
}

uint32_t wasm_grow_table(wasm_machine *machine, uint32_t slots) {
    if (slots > WASM_MAX_TABLE_SLOTS - machine->table_size) {
        wasm_fail(machine, "needs more than %d pointers to functions", WASM_MAX_TABLE_SLOTS);
    }
    machine->table_size += slots;
    return machine->table_size - slots;
}

uint8_t wasm_read_byte(wasm_reader *reader) {
    if (reader->next == reader->end) {
        wasm_damaged(reader->machine);
    }
    return *reader->next++;
}

static uint64_t read_leb128(wasm_reader *reader, bool is_signed) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = wasm_read_byte(reader);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return is_signed && (byte & 0x40) && shift + 7 < 64 ? value | UINT64_MAX << (shift + 7) : value;
        }
    }
    wasm_damaged(reader->machine);
}

uint32_t wasm_read_number(wasm_reader *reader) {
    return (uint32_t)read_leb128(reader, false);
}

int64_t wasm_read_signed(wasm_reader *reader) {
    return (int64_t)read_leb128(reader, true);
}

uint32_t wasm_read_index(wasm_reader *reader, size_t limit) {
    uint32_t index = wasm_read_number(reader);
    if (index >= limit) {
        wasm_damaged(reader->machine);
    }
    return index;
}

uint32_t wasm_read_count(wasm_reader *reader) {
    uint32_t count = wasm_read_number(reader);
    if (count > (size_t)(reader->end - reader->next)) {
        wasm_damaged(reader->machine);
    }
    return count;
}

wasm_reader wasm_read_part(wasm_reader *reader) {
    uint32_t size = wasm_read_count(reader);
    reader->next += size;
    return (wasm_reader){reader->machine, reader->next - size, reader->next};
}

bool wasm_types_match(const wasm_type *one, const wasm_type *other) {
    return one->parameter_count == other->parameter_count && one->result_count == other->result_count &&
           memcmp(one->parameters.next, other->parameters.next, one->parameter_count) == 0 &&
           memcmp(one->results.next, other->results.next, one->result_count) == 0;
}
