#include "base/plain_text.h"

#include "base/memory.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const uint8_t *bytes, size_t size, const char *prefix) {
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

static bool append_tidied(buffer *text, const uint8_t *bytes, size_t size, failure *why) {
    static const char *const changes[][2] = {
        {"\r\n", "\n"},
        {"\r", "\n"},
        {"\xef\xbb\xbf", ""} /* byte-order mark */,
        {"\xc2\xa0", " "} /* no-break space */,
    };
    if (size > 0 && memchr(bytes, 0, size)) {
        return FAIL(why, "it is not text: it holds a zero byte; save it as UTF-8");
    }
    buffer_append(text, "", 0);
    for (size_t at = 0; at < size;) {
        size_t i = 0;
        while (i < COUNT_OF(changes) && !starts_with(bytes + at, size - at, changes[i][0])) {
            i++;
        }
        if (i == COUNT_OF(changes)) {
            buffer_append(text, bytes + at++, 1);
        } else {
            buffer_append(text, changes[i][1], strlen(changes[i][1]));
            at += strlen(changes[i][0]);
        }
    }
    return true;
}

static bool append_utf16(buffer *text, const uint8_t *bytes, size_t size, failure *why) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return FAIL(why, "it is UTF-16, which this system cannot convert; save it as UTF-8");
    }
    size_t capacity = 2 * size;
    size_t room = capacity;
    char *converted = memory_new(capacity);
    char *from = (char *)bytes;
    char *to = converted;
    bool is_whole = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    bool appended = is_whole ? append_tidied(text, (const uint8_t *)converted, capacity - room, why)
                             : FAIL(why, "it starts as UTF-16 but is damaged; save it as UTF-8");
    free(converted);
    return appended;
}

bool plain_text_from(buffer *text, const uint8_t *bytes, size_t size, failure *why) {
    bool is_utf16 = starts_with(bytes, size, "\xff\xfe") || starts_with(bytes, size, "\xfe\xff");
    return is_utf16 ? append_utf16(text, bytes, size, why) : append_tidied(text, bytes, size, why);
}
