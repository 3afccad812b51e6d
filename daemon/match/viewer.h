/* A connection to a match: the set that it is in, and sending to it. */
#pragma once

#include "match/internal.h"

/* Takes the viewer out of the set that it was in. A NULL `target` leaves it in none. */
void viewer_move(match_viewer *viewer, viewer_set *target);

/* The match's one outgoing buffer, emptied. */
buffer *viewer_draft(const match_viewer *viewer);

void viewer_send(const match_viewer *viewer, const buffer *message);
bool viewer_is_backed_up(const match_viewer *viewer);
