/* The bytes around a replay's body: magic, version and size before it, and a checksum after. */
#pragma once

#include "base/buffer.h"
#include "base/failure.h"

void envelope_seal(buffer *file, const buffer *body);

/* Takes untrusted bytes. The body points into them. */
bool envelope_open(const uint8_t *bytes, size_t size, const uint8_t **body, size_t *body_size, failure *why);
