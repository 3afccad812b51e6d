/* Bringing a match that another worker began to where its log ends. */
#pragma once

#include "match/internal.h"

/* Frees what match_recall made. */
void restore_end(match *recalled);
