/* Reading JSON whose fields may be missing. Whoever includes this links to jansson. */
#pragma once

#include <jansson.h>

/* The text of that field, or "". */
static inline const char *json_text_at(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}
