/* Reads the gauntlet's files, which make one whole (docs/gauntlet.md). */
#pragma once

#include "atlas/atlas.h"
#include "atlas/reach.h"

#define GAUNTLET_SUFFIX ".gauntlet"

/* `read` comes as zeros. Chapters follow the order of the paths. The cause begins "PATH:LINE:". */
bool gauntlet_files_read(atlas_gauntlet *read, const char *const *paths, size_t count,
                         const warning_sink *warnings, failure *why);
