#include "base/file.h"
#include "base/memory.h"
#include "check/module_tables.h"
#include "plugin/library.h"
#include "plugin/mistakes.h"
#include "sim/arithmetic.h"
#include "support/bundled.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static buffer engine;
static lineup cast;

static void set_up(void) {
    failure why;
    cr_assert(file_read(BUILD_DIR "/" BUNDLED_ENGINE, SIZE_MAX, &engine, &why), "%s", why.text);
    cast = bundled_duel("wisp", "heron", 0);
}

static void tear_down(void) {
    buffer_free(&engine);
    lineup_release(&cast);
}

TestSuite(modules, .init = set_up, .fini = tear_down, .timeout = 120);

/* Holds the first fighter's tables against those bytes. */
static mistakes compare(const uint8_t *module, size_t size) {
    arena_plugin entry = *cast.cast[0]->library->entry;
    entry.module_start = module;
    entry.module_end = module + size;
    mistakes found = {0};
    module_tables_compare(&entry, &engine, mistakes_note, &found);
    return found;
}

Test(modules, a_fighters_own_module_matches_and_anothers_does_not) {
    cr_expect_eq(compare(cast.cast[0]->module, cast.cast[0]->module_size).count, 0);
    mistakes found = compare(cast.cast[1]->module, cast.cast[1]->module_size);
    cr_expect_str_eq(found.first.text, "id is \"wisp\", but \"heron\" in the wasm module");
}

Test(modules, one_that_is_cut_short_anywhere_is_a_mistake) {
    for (size_t size = 0; size < cast.cast[0]->module_size; size += 1 + size / 8) {
        cr_expect_gt(compare(cast.cast[0]->module, size).count, 0, "at %zu bytes", size);
    }
}

/* The sanitizers are the judges of the rest. Half of the damage falls on the sections before the code. */
Test(modules, a_damaged_one_is_told_of_and_does_no_harm) {
    enum {
        TRIES = 300,
        HEAD_BYTES = 400
    };
    size_t size = cast.cast[0]->module_size;
    uint8_t *module = memory_new(size);
    int noticed = 0;
    for (uint32_t i = 0; i < TRIES; i++) {
        memcpy(module, cast.cast[0]->module, size);
        module[sim_mix(i) % (i % 2 ? size : HEAD_BYTES)] ^= 1 + sim_mix(~i) % UINT8_MAX;
        noticed += compare(module, size).count > 0;
    }
    free(module);
    cr_expect_gt(noticed, TRIES / 2);
}
