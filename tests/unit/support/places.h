/* The bundled stages and levels, for tests. */
#pragma once

#include "atlas/shelf.h"

#include <criterion/criterion.h>

/* The caller frees it, or gives it to a registry. */
static inline atlas *places_load(void) {
    failure why;
    atlas *loaded = shelf_load(BUILD_DIR, NULL, 0, &why);
    cr_assert(loaded, "%s", why.text);
    return loaded;
}
