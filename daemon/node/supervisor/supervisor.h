/* arenad's first process. It owns the ports and the data folder, and keeps the workers and the private
 * Redis running. It holds no match state. */
#pragma once

#include "node/settings/settings.h"

/* Returns once a signal has stopped everything, or when the node could not start or stop cleanly.
 * `options` are what `sources` give now. */
bool supervisor_run(const settings *sources, const node_options *options, failure *why);
