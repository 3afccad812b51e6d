/* The brain for a seat that the server fills by itself. */
#pragma once

#include "plugin/registry.h"

/* The preferred one if it is in play, or else another that is not for enemies. NULL if there is none. */
const char *stand_in_brain(const plugin_registry *registry, const char *preferred);
