/* What the wasm_*.c files share: a reader of the binary format, and modules as they are once read. */
#pragma once

#include "check/wasm.h"

typedef struct wasm_reader {
    wasm_machine *machine;
    const uint8_t *next;
    const uint8_t *end;
} wasm_reader;

_Noreturn void wasm_damaged(wasm_machine *machine);
uint8_t wasm_read_byte(wasm_reader *reader);
uint32_t wasm_read_number(wasm_reader *reader);
int64_t wasm_read_signed(wasm_reader *reader);

/* A number below `limit`. */
uint32_t wasm_read_index(wasm_reader *reader, size_t limit);

/* A count of things that take at least a byte each. */
uint32_t wasm_read_count(wasm_reader *reader);

/* A size, and that many bytes. */
wasm_reader wasm_read_part(wasm_reader *reader);

typedef struct wasm_type {
    wasm_reader parameters; /* a byte for each */
    wasm_reader results;
    uint32_t parameter_count;
    uint32_t result_count;
} wasm_type;

bool wasm_types_match(const wasm_type *one, const wasm_type *other);

/* As the specification numbers them. Arithmetic comes in runs, of which the first stands for all. */
enum {
    OP_UNREACHABLE = 0x00,
    OP_NOP,
    OP_BLOCK,
    OP_LOOP,
    OP_IF,
    OP_ELSE,
    OP_END = 0x0b,
    OP_BR,
    OP_BR_IF,
    OP_BR_TABLE,
    OP_RETURN,
    OP_CALL,
    OP_CALL_INDIRECT,
    OP_DROP = 0x1a,
    OP_SELECT,
    OP_LOCAL_GET = 0x20,
    OP_LOCAL_SET,
    OP_LOCAL_TEE,
    OP_GLOBAL_GET,
    OP_GLOBAL_SET,
    OP_LOAD = 0x28,
    OP_STORE = 0x36,
    OP_MEMORY_SIZE = 0x3f,
    OP_MEMORY_GROW,
    OP_I32_CONST,
    OP_I64_CONST,
    OP_I32_EQZ = 0x45,
    OP_I32_COMPARE,
    OP_I64_EQZ = 0x50,
    OP_I64_COMPARE,
    OP_FLOAT_COMPARE = 0x5b,
    OP_I32_COUNT_BITS = 0x67,
    OP_I32_ARITHMETIC = 0x6a,
    OP_I64_COUNT_BITS = 0x79,
    OP_I64_ARITHMETIC = 0x7c,
    OP_FLOAT_ARITHMETIC = 0x8b,
    OP_WRAP = 0xa7,
    OP_EXTEND_SIGNED = 0xac,
    OP_EXTEND_UNSIGNED,
    OP_EXTEND_PART = 0xc0,
    OP_PREFIX = 0xfc,

    /* Ours, for two that have that prefix. */
    OP_MEMORY_COPY = 0xe0,
    OP_MEMORY_FILL,
};

/* Decoding turns each run of instructions into its first, with the rest in `detail`, `bytes` and `is_wide`.
 */
typedef struct wasm_instruction {
    uint8_t op;
    uint8_t detail; /* which of the run; whether a load is signed; how many values a block leaves */
    uint8_t bytes;  /* that are loaded, stored or extended */
    bool is_wide;   /* 64 bits */
    uint32_t index; /* of a local, global, function or type; of a branch's block; of where a block ends */
    uint64_t value; /* a constant; an offset; the slot in which a block notes the stack's height */
} wasm_instruction;

struct wasm_function {
    const wasm_instance *instance;
    const wasm_type *type;
    uint32_t slot_count; /* parameters, locals, and one for each depth of blocks */
    const wasm_instruction *code;
};

struct wasm_instance {
    buffer types;     /* wasm_type */
    buffer functions; /* wasm_function *, with the imported ones first */
    buffer globals;   /* uint64_t *, likewise */
    buffer exports;   /* wasm_symbol */
};

#define WASM_ITEMS(type, list) ((type *)(void *)(list).data)
#define WASM_COUNT(type, list) ((list).size / sizeof(type))

void wasm_decode(wasm_function *function, wasm_reader body);
