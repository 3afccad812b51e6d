/* Follows every pointer in a plugin's tables without trusting any, so that linking them cannot crash. */
#pragma once

#include "check/stages.h"

/* True when all are sound. `on_mistake` hears of each that is not. The entry must have passed check_abi. */
bool pointers_check(const check_subject *subject, sim_mistake_handler *on_mistake, void *context);
