#include "store/scripts.h"

#define SCRIPT_SOURCE(name, bytes) [SCRIPT_##name] = (const char[]){bytes},

static const char *const sources[SCRIPT_COUNT] = {STORE_SCRIPTS(SCRIPT_SOURCE)};

const char *store_script_source(store_script script) {
    return sources[script];
}
