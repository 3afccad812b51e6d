/* What arenad prints on standard output when it is ready: where to play, and how others can. */
#pragma once

#include "node/settings/options.h"

/* The addresses are those that were bound, in numbers. */
void banner_print(const node_options *options, const net_address *players, const net_address *operators);
