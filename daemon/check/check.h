/* `arena plugin check` (docs/checking.md). The calling process copies the file and never loads it: each stage
 * has a confined child of its own. */
#pragma once

#include "check/report.h"
#include "plugin/registry.h"

/* Leaves a copy of the file in `folder`, which must exist. `partners` are the bundled plugins. Whatever is
 * wrong with the file goes into the report; false means that Arena's own files or the machine failed. */
bool check_file(const char *path, const char *folder, const plugin_registry *partners, check_report *report,
                failure *why);
