#include "cli/plugin/template.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>

enum {
    MAX_TEMPLATE_BYTES = 1 << 20
};

/* Returns the rest of the text. */
static const char *fill_next(const char *text, const template_blank *blanks, buffer *filled) {
    for (const template_blank *blank = blanks; blank->mark; blank++) {
        if (text_after(text, blank->mark)) {
            buffer_printf(filled, "%s", blank->text);
            return text + strlen(blank->mark);
        }
    }
    buffer_append(filled, text, 1);
    return text + 1;
}

bool template_fill(const char *below_prefix, const template_blank *blanks, const char *target, failure *why) {
    file_path path;
    buffer source = {0};
    buffer filled = {0};
    bool done =
        file_find_bundled(&path, below_prefix, why) && file_read(path.text, MAX_TEMPLATE_BYTES, &source, why);
    for (const char *rest = (const char *)source.data; done && *rest;) {
        rest = fill_next(rest, blanks, &filled);
    }
    done = done && file_write(target, filled.data, filled.size, why);
    buffer_free(&source);
    buffer_free(&filled);
    return done;
}
