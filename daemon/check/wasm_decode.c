/* Turns a function's bytes into instructions of one size, with every index checked and every branch aimed. */
#include "base/memory.h"
#include "check/wasm_code.h"

enum {
    MAX_LOCALS = 8192,
    NO_BLOCK_RESULT = -0x40,
    PREFIXED_COPY = 10,
    PREFIXED_FILL = 11,
    PREFIXED_FLOATS = 8,
};

typedef struct decoder {
    wasm_reader body;
    wasm_function *function;
    wasm_instruction *code;
    uint32_t count;
    uint32_t local_count;
    uint32_t depth;
    uint32_t open_blocks[WASM_MAX_DEPTH];
} decoder;

/* From OP_LOAD on. Those with no size are for floats. */
static const wasm_instruction accesses[OP_MEMORY_SIZE - OP_LOAD] = {
    {OP_LOAD, 0, 4},
    {OP_LOAD, 0, 8, true},
    {0},
    {0},
    {OP_LOAD, 1, 1},
    {OP_LOAD, 0, 1},
    {OP_LOAD, 1, 2},
    {OP_LOAD, 0, 2},
    {OP_LOAD, 1, 1, true},
    {OP_LOAD, 0, 1, true},
    {OP_LOAD, 1, 2, true},
    {OP_LOAD, 0, 2, true},
    {OP_LOAD, 1, 4, true},
    {OP_LOAD, 0, 4, true},
    {OP_STORE, 0, 4},
    {OP_STORE, 0, 8},
    {0},
    {0},
    {OP_STORE, 0, 1},
    {OP_STORE, 0, 2},
    {OP_STORE, 0, 1},
    {OP_STORE, 0, 2},
    {OP_STORE, 0, 4},
};

/* Instructions that have no operand in the code. */
static const struct {
    uint8_t first;
    uint8_t end;
    wasm_instruction as;
} runs[] = {
    {OP_UNREACHABLE, OP_NOP, {OP_UNREACHABLE}},
    {OP_NOP, OP_NOP + 1, {OP_NOP}},
    {OP_RETURN, OP_RETURN + 1, {OP_RETURN}},
    {OP_DROP, OP_DROP + 1, {OP_DROP}},
    {OP_SELECT, OP_SELECT + 1, {OP_SELECT}},
    {OP_I32_EQZ, OP_I32_COMPARE, {OP_I32_EQZ}},
    {OP_I32_COMPARE, OP_I64_EQZ, {OP_I32_COMPARE}},
    {OP_I64_EQZ, OP_I64_COMPARE, {OP_I32_EQZ}},
    {OP_I64_COMPARE, OP_FLOAT_COMPARE, {OP_I32_COMPARE, .is_wide = true}},
    {OP_I32_COUNT_BITS, OP_I32_ARITHMETIC, {OP_I32_COUNT_BITS}},
    {OP_I32_ARITHMETIC, OP_I64_COUNT_BITS, {OP_I32_ARITHMETIC}},
    {OP_I64_COUNT_BITS, OP_I64_ARITHMETIC, {OP_I32_COUNT_BITS, .is_wide = true}},
    {OP_I64_ARITHMETIC, OP_FLOAT_ARITHMETIC, {OP_I32_ARITHMETIC, .is_wide = true}},
    {OP_WRAP, OP_WRAP + 1, {OP_EXTEND_PART, .bytes = 4}},
    {OP_EXTEND_SIGNED, OP_EXTEND_UNSIGNED, {OP_EXTEND_PART, .bytes = 4, .is_wide = true}},
    {OP_EXTEND_UNSIGNED, OP_EXTEND_UNSIGNED + 1, {OP_NOP}},
    {OP_EXTEND_PART, OP_EXTEND_PART + 1, {OP_EXTEND_PART, .bytes = 1}},
    {OP_EXTEND_PART + 1, OP_EXTEND_PART + 2, {OP_EXTEND_PART, .bytes = 2}},
    {OP_EXTEND_PART + 2, OP_EXTEND_PART + 3, {OP_EXTEND_PART, .bytes = 1, .is_wide = true}},
    {OP_EXTEND_PART + 3, OP_EXTEND_PART + 4, {OP_EXTEND_PART, .bytes = 2, .is_wide = true}},
    {OP_EXTEND_PART + 4, OP_EXTEND_PART + 5, {OP_EXTEND_PART, .bytes = 4, .is_wide = true}},
};

static _Noreturn void refuse(const decoder *self, uint8_t op, bool is_for_floats) {
    if (is_for_floats) {
        wasm_fail(self->body.machine,
                  "uses floating point, which need not come out the same on a server and in a "
                  "browser; use integers");
    }
    wasm_fail(self->body.machine, "has the instruction 0x%02x, which Arena's own flags for clang never give",
              op);
}

static void emit(decoder *self, wasm_instruction instruction) {
    self->code[self->count++] = instruction;
}

static void open_block(decoder *self, uint8_t op, bool has_result) {
    if (self->depth == WASM_MAX_DEPTH) {
        wasm_fail(self->body.machine, "has blocks more than %d deep", WASM_MAX_DEPTH);
    }
    uint32_t slot = self->local_count + self->depth;
    self->function->slot_count = slot < self->function->slot_count ? self->function->slot_count : slot + 1;
    self->open_blocks[self->depth++] = self->count;
    emit(self, (wasm_instruction){op, op != OP_LOOP && has_result, .index = self->count + 1, .value = slot});
}

/* An `if` is a block, and then a jump for when its condition is false. */
static void decode_block(decoder *self, uint8_t op) {
    int64_t type = wasm_read_signed(&self->body);
    if (type >= 0) {
        refuse(self, op, false);
    }
    open_block(self, op, type != NO_BLOCK_RESULT);
    if (op == OP_IF) {
        emit(self, (wasm_instruction){OP_ELSE});
    }
}

static void decode_end(decoder *self, uint8_t op) {
    uint32_t opener = self->open_blocks[self->depth - 1];
    wasm_instruction *block = &self->code[opener];
    if (op == OP_ELSE) {
        emit(self, (wasm_instruction){OP_BR, .index = opener});
    } else {
        self->depth--;
        block->index = block->op == OP_LOOP ? block->index : self->count;
    }
    if (block->op == OP_IF && block[1].index == 0) {
        block[1].index = self->count;
    }
}

static void decode_branch(decoder *self, uint8_t op) {
    uint32_t outward = wasm_read_index(&self->body, self->depth);
    emit(self, (wasm_instruction){op, .index = self->open_blocks[self->depth - 1 - outward]});
}

/* Its choices follow it as plain branches. */
static void decode_branch_table(decoder *self) {
    uint32_t count = wasm_read_count(&self->body);
    emit(self, (wasm_instruction){OP_BR_TABLE, .index = count});
    for (uint32_t i = 0; i <= count; i++) {
        decode_branch(self, OP_BR);
    }
}

static void decode_indexed(decoder *self, uint8_t op, size_t limit) {
    emit(self, (wasm_instruction){op, .index = wasm_read_index(&self->body, limit)});
}

static void decode_prefixed(decoder *self) {
    uint32_t which = wasm_read_number(&self->body);
    if (which != PREFIXED_COPY && which != PREFIXED_FILL) {
        refuse(self, OP_PREFIX, which < PREFIXED_FLOATS);
    }
    if (which == PREFIXED_COPY) {
        wasm_read_index(&self->body, 1);
    }
    decode_indexed(self, which == PREFIXED_COPY ? OP_MEMORY_COPY : OP_MEMORY_FILL, 1);
}

static void decode_plain(decoder *self, uint8_t op) {
    if (op >= OP_LOAD && op < OP_MEMORY_SIZE && accesses[op - OP_LOAD].bytes > 0) {
        wasm_instruction access = accesses[op - OP_LOAD];
        wasm_read_number(&self->body); /* the alignment, which is only a hint */
        access.value = wasm_read_number(&self->body);
        emit(self, access);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        if (op >= runs[i].first && op < runs[i].end) {
            wasm_instruction plain = runs[i].as;
            plain.detail = op - runs[i].first;
            emit(self, plain);
            return;
        }
    }
    refuse(self, op, op >= OP_LOAD && op < OP_EXTEND_PART);
}

static void decode_next(decoder *self) {
    const wasm_instance *instance = self->function->instance;
    uint8_t op = wasm_read_byte(&self->body);
    switch (op) {
    case OP_BLOCK:
    case OP_LOOP:
    case OP_IF:
        decode_block(self, op);
        break;
    case OP_ELSE:
    case OP_END:
        decode_end(self, op);
        break;
    case OP_BR:
    case OP_BR_IF:
        decode_branch(self, op);
        break;
    case OP_BR_TABLE:
        decode_branch_table(self);
        break;
    case OP_CALL:
        decode_indexed(self, op, WASM_COUNT(void *, instance->functions));
        break;
    case OP_CALL_INDIRECT:
        decode_indexed(self, op, WASM_COUNT(wasm_type, instance->types));
        wasm_read_index(&self->body, 1);
        break;
    case OP_LOCAL_GET:
    case OP_LOCAL_SET:
    case OP_LOCAL_TEE:
        decode_indexed(self, op, self->local_count);
        break;
    case OP_GLOBAL_GET:
    case OP_GLOBAL_SET:
        decode_indexed(self, op, WASM_COUNT(void *, instance->globals));
        break;
    case OP_MEMORY_SIZE:
    case OP_MEMORY_GROW:
        decode_indexed(self, op, 1);
        break;
    case OP_I32_CONST:
        emit(self, (wasm_instruction){OP_I64_CONST, .value = (uint32_t)wasm_read_signed(&self->body)});
        break;
    case OP_I64_CONST:
        emit(self, (wasm_instruction){op, .value = (uint64_t)wasm_read_signed(&self->body)});
        break;
    case OP_PREFIX:
        decode_prefixed(self);
        break;
    default:
        decode_plain(self, op);
    }
}

void wasm_decode(wasm_function *function, wasm_reader body) {
    decoder self = {body, function, .local_count = function->type->parameter_count};
    for (uint32_t groups = wasm_read_count(&self.body); groups > 0; groups--) {
        self.local_count += wasm_read_index(&self.body, MAX_LOCALS - self.local_count);
        wasm_read_byte(&self.body); /* their type */
    }
    /* No instruction is shorter than a byte, and there are two more: the outermost block, and the return. */
    self.code = wasm_allocate(body.machine, (size_t)(body.end - body.next + 2) * sizeof *self.code);
    open_block(&self, OP_BLOCK, function->type->result_count > 0);
    while (self.depth > 0) {
        decode_next(&self);
    }
    emit(&self, (wasm_instruction){OP_RETURN});
    function->code = self.code;
}
