#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

bool text_copy(char *target, size_t target_bytes, const char *source) {
    size_t length = strnlen(source, target_bytes - 1);
    while (length > 0 && continues_character(source[length])) {
        length--;
    }
    memcpy(target, source, length);
    target[length] = 0;
    return source[length] == 0;
}

const char *text_after(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}

bool text_has_extension(const char *name, const char *extension) {
    size_t length = strlen(name);
    return length >= strlen(extension) && strcasecmp(name + length - strlen(extension), extension) == 0;
}

bool text_may_hold_password(const char *text) {
    const char *colon = strchr(text, ':');
    return colon && (strchr(colon, '@') || strstr(colon, "password="));
}

bool text_to_number(const char *text, int64_t minimum, int64_t maximum, int64_t *number) {
    char *end = NULL;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || errno || *end || value < minimum || value > maximum) {
        return false;
    }
    *number = value;
    return true;
}
