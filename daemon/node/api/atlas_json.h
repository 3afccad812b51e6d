/* Modes, stages and the gauntlet as the HTTP API shows them. The caller owns each value. */
#pragma once

#include "atlas/atlas.h"

#include <jansson.h>

json_t *atlas_json_modes(void);
json_t *atlas_json_stages(const atlas *places);
json_t *atlas_json_gauntlet(const atlas_gauntlet *gauntlet);
