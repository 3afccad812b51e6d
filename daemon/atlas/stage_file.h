/* Reads one stage's file (docs/stages.md). */
#pragma once

#include "atlas/atlas.h"
#include "atlas/reach.h"

#define STAGE_SUFFIX ".stage"

/* The stage's id is the file's name without its suffix. The cause begins "PATH:LINE:". */
bool stage_file_read(atlas_stage *read, const char *path, const warning_sink *warnings, failure *why);
