/* Text files as people and their editors really save them. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"

/* Appends the file as UTF-8 with "\n" line ends, plain spaces and no byte-order mark. Reads UTF-8, and UTF-16
 * that has a byte-order mark. The caller frees `text` either way. */
bool plain_text_from(buffer *text, const uint8_t *bytes, size_t size, failure *why);
