/* What a plugin's shared object takes from outside itself. Read from the file, so none of its code runs. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"

/* Fails, naming them, if it imports anything but a few pure functions such as memcpy. */
bool imports_check(const buffer *file, failure *why);
