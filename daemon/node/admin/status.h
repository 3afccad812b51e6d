/* The JSON of /status (docs/http-api.md), which the status page and `arena ctl status` show. */
#pragma once

#include "node/admin/vitals.h"

/* The caller releases it. */
json_t *status_describe(const node_vitals *node);
