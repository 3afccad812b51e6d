/* The fuzzer's targets. Each gives untrusted bytes to one parser, and asserts what must hold of the answer.
 */
#pragma once

#include "base/file.h"

#define FUZZ_TARGETS(X) \
    X(wire)             \
    X(replay) X(descriptor) X(spool) X(wasm) X(request) X(config) X(stage) X(gauntlet) X(script) X(redis_url)

#define FUZZ_DECLARE(name) void fuzz_##name(const uint8_t *bytes, size_t size);
FUZZ_TARGETS(FUZZ_DECLARE)

/* This process's own. */
const char *fuzz_folder(void);

/* Writes a file in that folder, for a parser that takes a path. */
file_path fuzz_file(const char *name, const void *bytes, size_t size);
