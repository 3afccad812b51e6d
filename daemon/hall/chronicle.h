/* The log's lines about the life of a match. They name players by their ids, never by their names. */
#pragma once

#include "hall/internal.h"

void chronicle_start(const entry *live);
void chronicle_resumption(const entry *live);
void chronicle_handover(const entry *live);
void chronicle_end(const entry *over);
