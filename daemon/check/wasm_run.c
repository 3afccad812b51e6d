/* Runs decoded functions. A 32-bit value always has zeros above it. */
#include "check/wasm_code.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "wasm's memory is read as the machine's own");

/* In the order of their instructions. */
typedef enum comparison {
    EQ,
    NE,
    LT_S,
    LT_U,
    GT_S,
    GT_U,
    LE_S,
    LE_U,
    GE_S,
    GE_U
} comparison;
typedef enum bit_count {
    CLZ,
    CTZ,
    POPCNT
} bit_count;
typedef enum operation {
    ADD,
    SUB,
    MUL,
    DIV_S,
    DIV_U,
    REM_S,
    REM_U,
    AND,
    OR,
    XOR,
    SHL,
    SHR_S,
    SHR_U,
    ROTL,
    ROTR
} operation;

enum {
    MOST_OPERANDS = 3 /* of any instruction but a call; the stack has that much slack at each end */
};

static int64_t with_sign(uint64_t value, unsigned bytes) {
    unsigned unused = 64 - 8 * bytes;
    return (int64_t)(value << unused) >> unused;
}

static uint64_t fit(const wasm_instruction *at, uint64_t value) {
    return at->is_wide ? value : (uint32_t)value;
}

static int64_t as_signed(const wasm_instruction *at, uint64_t value) {
    return at->is_wide ? (int64_t)value : (int32_t)value;
}

static bool compare(const wasm_instruction *at, uint64_t a, uint64_t b) {
    switch ((comparison)at->detail) {
    case EQ:
        return a == b;
    case NE:
        return a != b;
    case LT_S:
        return as_signed(at, a) < as_signed(at, b);
    case LT_U:
        return a < b;
    case GT_S:
        return as_signed(at, a) > as_signed(at, b);
    case GT_U:
        return a > b;
    case LE_S:
        return as_signed(at, a) <= as_signed(at, b);
    case LE_U:
        return a <= b;
    case GE_S:
        return as_signed(at, a) >= as_signed(at, b);
    default:
        return a >= b;
    }
}

static int count_bits(const wasm_instruction *at, uint64_t value) {
    int width = at->is_wide ? 64 : 32;
    if (at->detail == POPCNT) {
        return __builtin_popcountll(value);
    }
    return value == 0          ? width
           : at->detail == CLZ ? __builtin_clzll(value) - (64 - width)
                               : __builtin_ctzll(value);
}

static uint64_t divide(wasm_machine *machine, const wasm_instruction *at, uint64_t a, uint64_t b) {
    bool is_by_minus_one = as_signed(at, b) == -1;
    if (b == 0 || (at->detail == DIV_S && is_by_minus_one && a != 0 && fit(at, -a) == a)) {
        wasm_fail(machine, "divided by zero, or overflowed in a division");
    }
    switch ((operation)at->detail) {
    case DIV_S:
        return (uint64_t)(as_signed(at, a) / as_signed(at, b));
    case DIV_U:
        return a / b;
    case REM_S:
        return is_by_minus_one ? 0 : (uint64_t)(as_signed(at, a) % as_signed(at, b));
    default:
        return a % b;
    }
}

static uint64_t calculate(wasm_machine *machine, const wasm_instruction *at, uint64_t a, uint64_t b) {
    unsigned mask = at->is_wide ? 63 : 31;
    switch ((operation)at->detail) {
    case ADD:
        return a + b;
    case SUB:
        return a - b;
    case MUL:
        return a * b;
    case AND:
        return a & b;
    case OR:
        return a | b;
    case XOR:
        return a ^ b;
    case SHL:
        return a << (b & mask);
    case SHR_S:
        return (uint64_t)(as_signed(at, a) >> (b & mask));
    case SHR_U:
        return a >> (b & mask);
    case ROTL:
        return a << (b & mask) | a >> (-b & mask);
    case ROTR:
        return a >> (b & mask) | a << (-b & mask);
    default:
        return divide(machine, at, a, b);
    }
}

/* The usual size goes apart, since a copy of a known size is one instruction. */
static void copy_value(void *to, const void *from, size_t bytes) {
    if (bytes == sizeof(uint32_t)) {
        memcpy(to, from, sizeof(uint32_t));
    } else {
        memcpy(to, from, bytes);
    }
}

static uint64_t load(wasm_machine *machine, const wasm_instruction *at, uint32_t address) {
    const uint8_t *bytes = wasm_memory_at(machine, address + at->value, at->bytes);
    if (at->bytes == sizeof(uint32_t) && !at->detail) {
        uint32_t word = 0;
        memcpy(&word, bytes, sizeof word);
        return word;
    }
    uint64_t value = 0;
    memcpy(&value, bytes, at->bytes);
    return at->detail ? fit(at, (uint64_t)with_sign(value, at->bytes)) : value;
}

static void change_memory(wasm_machine *machine, const wasm_instruction *at, const uint64_t *operands) {
    uint32_t size = (uint32_t)operands[2];
    uint8_t *to = wasm_memory_at(machine, (uint32_t)operands[0], size);
    if (at->op == OP_MEMORY_COPY) {
        memmove(to, wasm_memory_at(machine, (uint32_t)operands[1], size), size);
    } else {
        memset(to, (uint8_t)operands[1], size);
    }
}

static void count_jump(wasm_machine *machine) {
    if (--machine->jumps_left < 0) {
        wasm_fail(machine, "did not return");
    }
}

static const wasm_function *function_in_slot(wasm_machine *machine, uint64_t slot, const wasm_type *type) {
    if (slot >= machine->table_size || !machine->table[slot] ||
        !wasm_types_match(machine->table[slot]->type, type)) {
        wasm_fail(machine, "called a bad pointer, or a function through the wrong type");
    }
    return machine->table[slot];
}

/* Takes the arguments from below `top`, and returns the top with the result in their place. */
static uint64_t *run(wasm_machine *machine, const wasm_function *function, uint64_t *top, int depth) {
    const wasm_instance *instance = function->instance;
    const wasm_type *type = function->type;
    const uint64_t *ceiling = machine->stack + WASM_STACK_VALUES - MOST_OPERANDS;
    count_jump(machine);
    if (top - machine->stack < MOST_OPERANDS + type->parameter_count) {
        wasm_damaged(machine);
    }
    if (depth > WASM_MAX_DEPTH || ceiling - top < function->slot_count) {
        wasm_fail(machine, "overflowed its stack");
    }
    uint64_t *slots = top - type->parameter_count;
    uint64_t *floor = slots + function->slot_count;
    memset(top, 0, (size_t)(floor - top) * sizeof *top);
    top = floor;
    for (const wasm_instruction *next = function->code; top >= floor && top <= ceiling;) {
        const wasm_instruction *at = next++;
        switch (at->op) {
        case OP_UNREACHABLE:
            wasm_fail(machine, "ran into a trap");
        case OP_BLOCK:
        case OP_LOOP:
        case OP_IF:
            slots[at->value] = (uint64_t)(top - machine->stack) - (at->op == OP_IF);
            break;
        case OP_ELSE:
            next = *--top ? next : function->code + at->index;
            break;
        case OP_BR_IF:
        case OP_BR:
            if (at->op == OP_BR || *--top) {
                const wasm_instruction *block = function->code + at->index;
                uint64_t result = top[-1];
                top = machine->stack + slots[block->value] % WASM_STACK_VALUES;
                *top = result;
                top += block->detail;
                next = function->code + block->index;
                count_jump(machine);
            }
            break;
        case OP_BR_TABLE:
            top--;
            next += *top < at->index ? *top : at->index;
            break;
        case OP_RETURN:
            *slots = top[-1];
            return slots + type->result_count;
        case OP_CALL:
            top = run(machine, WASM_ITEMS(wasm_function *, instance->functions)[at->index], top, depth + 1);
            break;
        case OP_CALL_INDIRECT:
            top--;
            top = run(machine,
                      function_in_slot(machine, *top, WASM_ITEMS(wasm_type, instance->types) + at->index),
                      top, depth + 1);
            break;
        case OP_DROP:
            top--;
            break;
        case OP_SELECT:
            top -= 2;
            top[-1] = top[1] ? top[-1] : top[0];
            break;
        case OP_LOCAL_GET:
            *top++ = slots[at->index];
            break;
        case OP_LOCAL_SET:
            slots[at->index] = *--top;
            break;
        case OP_LOCAL_TEE:
            slots[at->index] = top[-1];
            break;
        case OP_GLOBAL_GET:
            *top++ = *WASM_ITEMS(uint64_t *, instance->globals)[at->index];
            break;
        case OP_GLOBAL_SET:
            *WASM_ITEMS(uint64_t *, instance->globals)[at->index] = *--top;
            break;
        case OP_LOAD:
            top[-1] = load(machine, at, (uint32_t)top[-1]);
            break;
        case OP_STORE:
            top -= 2;
            copy_value(wasm_memory_at(machine, (uint32_t)top[0] + at->value, at->bytes), &top[1], at->bytes);
            break;
        case OP_MEMORY_SIZE:
            *top++ = machine->memory_bytes / WASM_PAGE_BYTES;
            break;
        case OP_MEMORY_GROW:
            top[-1] = wasm_grow_memory(machine, (uint32_t)top[-1]);
            break;
        case OP_MEMORY_COPY:
        case OP_MEMORY_FILL:
            top -= 3;
            change_memory(machine, at, top);
            break;
        case OP_I64_CONST:
            *top++ = at->value;
            break;
        case OP_I32_EQZ:
            top[-1] = top[-1] == 0;
            break;
        case OP_I32_COMPARE:
            top--;
            top[-1] = compare(at, top[-1], top[0]);
            break;
        case OP_I32_COUNT_BITS:
            top[-1] = (uint64_t)count_bits(at, top[-1]);
            break;
        case OP_I32_ARITHMETIC:
            top--;
            top[-1] = fit(at, calculate(machine, at, top[-1], top[0]));
            break;
        case OP_EXTEND_PART:
            top[-1] = fit(at, (uint64_t)with_sign(top[-1], at->bytes));
            break;
        default:
            break;
        }
    }
    wasm_damaged(machine);
}

uint32_t wasm_call(wasm_machine *machine, const wasm_function *function, const uint32_t *arguments,
                   size_t count) {
    uint64_t *top = machine->stack + MOST_OPERANDS;
    for (size_t i = 0; i < function->type->parameter_count; i++) {
        *top++ = i < count ? arguments[i] : 0;
    }
    machine->jumps_left = WASM_MAX_JUMPS;
    top = run(machine, function, top, 0);
    return function->type->result_count > 0 ? (uint32_t)top[-1] : 0;
}
