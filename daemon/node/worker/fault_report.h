/* What is left of a match that a plugin's fault has ended: a folder with the plugins, the inputs, and a
 * script that plays them again with `arena sim`. */
#pragma once

#include "match/match.h"

#include <uv.h>

enum {
    FAULT_REPORTS_KEPT = 50 /* the newest */
};

/* Writes it on another thread, and then logs the fault and where the report is. The match may be freed. */
void fault_report_save(uv_loop_t *loop, const char *data_dir, const match *ended);
