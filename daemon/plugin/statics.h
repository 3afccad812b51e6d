/* A plugin's variables outside functions, which a rewind does not restore and all matches would share. Read
 * from the file, so none of its code runs. */
#pragma once

#include "base/buffer.h"
#include "sim/kit.h"

/* Tells `on_mistake` of each by name. Of a stripped file it can only say that there are some. */
void statics_find(const buffer *file, sim_mistake_handler *on_mistake, void *context);
