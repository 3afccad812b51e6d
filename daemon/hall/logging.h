/* The log's lines about the life of a match. They name players by their ids, never by their names. */
#pragma once

#include "hall/internal.h"

void entry_log_start(const entry *live);
void entry_log_resumption(const entry *live);
void entry_log_handover(const entry *live);
void entry_log_end(const entry *over);
