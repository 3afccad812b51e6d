/* Lays a level's screens end to end, and posts its enemies. */
#pragma once

#include "atlas/atlas.h"
#include "atlas/level_row.h"
#include "atlas/reach.h"

/* The plan comes as zeros but for the level's number and its chapter's. The row has all its dials set. */
bool level_build(level_plan *plan, const level_row *row, const atlas_chapter *chapter,
                 const warning_sink *warnings, failure *why);
