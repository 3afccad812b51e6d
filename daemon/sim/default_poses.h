/* The animations of a fighter that brings none of its own. */
#pragma once

#include <arena/pose.h>

/* Of arena_animation: all but ARENA_CLIP_WALK, which is made from ARENA_CLIP_IDLE. */
extern const arena_list sim_default_animations;
