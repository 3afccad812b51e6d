/* Asking for memory before it is needed. None of it changes what a match does. */
#pragma once

#include "match/internal.h"

/* What the player's next update is made from. */
void player_prefetch_feed(const match_viewer *player);
