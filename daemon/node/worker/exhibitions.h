/* Keeps matches between bots running on a worker, so that spectators always have something to watch. */
#pragma once

#include "hall/hall.h"

typedef struct exhibitions exhibitions;

/* The hall and the registry must outlive it. */
exhibitions *exhibitions_new(uv_loop_t *loop, hall *venue, const plugin_registry *registry);

/* It starts at 0. Any that are too many are played to their ends. */
void exhibitions_set_wanted(exhibitions *self, int64_t wanted);

void exhibitions_free(exhibitions *self);
