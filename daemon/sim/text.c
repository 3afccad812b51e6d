#include "sim/text.h"

#include "sim/stage.h"

sim_text sim_text_on(char *bytes, size_t capacity) {
    bytes[0] = 0;
    return (sim_text){bytes, capacity, 0};
}

void sim_text_put(sim_text *text, char byte) {
    if (text->size + 1 < text->capacity) {
        text->bytes[text->size++] = byte;
        text->bytes[text->size] = 0;
    }
}

static void put_string(sim_text *text, const char *string) {
    for (; string && *string; string++) {
        sim_text_put(text, *string);
    }
}

static void put_number(sim_text *text, int64_t number) {
    if (number < 0) {
        sim_text_put(text, '-');
        number = -number;
    }
    if (number >= 10) {
        put_number(text, number / 10);
    }
    sim_text_put(text, (char)('0' + number % 10));
}

static void put_quoted(sim_text *text, const char *string) {
    sim_text_put(text, '"');
    for (; string && *string; string++) {
        if (*string == '"' || *string == '\\') {
            sim_text_put(text, '\\');
        }
        sim_text_put(text, (char)((unsigned char)*string < ' ' ? ' ' : *string));
    }
    sim_text_put(text, '"');
}

void sim_text_format_list(sim_text *text, const char *format, va_list arguments) {
    for (; *format; format++) {
        if (*format != '%') {
            sim_text_put(text, *format);
            continue;
        }
        format++;
        if (*format == 'd') {
            put_number(text, va_arg(arguments, int32_t));
        } else if (*format == 'b') {
            put_string(text, va_arg(arguments, int) ? "true" : "false");
        } else if (*format == 'q') {
            put_quoted(text, va_arg(arguments, const char *));
        } else {
            put_string(text, va_arg(arguments, const char *));
        }
    }
}

void sim_text_format(sim_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sim_text_format_list(text, format, arguments);
    va_end(arguments);
}

void sim_text_next(sim_text *json) {
    char last = json->bytes[json->size - 1];
    if (last != '[' && last != '{') {
        sim_text_put(json, ',');
    }
}

bool sim_text_equal(const char *a, const char *b) {
    if (!a || !b) {
        return false;
    }
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

size_t sim_text_length(const char *string, size_t limit) {
    size_t length = 0;
    while (string && length < limit && string[length]) {
        length++;
    }
    return length;
}

size_t sim_text_character(const char *string) {
    /* By length: the least code that needs it and is no control. */
    static const uint32_t least[] = {0, 0x20, 0xa0, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)string;
    size_t length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t code = length == 1 ? bytes[0] : bytes[0] & 0xffU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3f);
    }
    bool is_stray = (bytes[0] & 0xc0) == 0x80;
    bool is_surrogate = code >= 0xd800 && code < 0xe000;
    return is_stray || is_surrogate || code < least[length] || code == 0x7f || code > 0x10ffff ? 0 : length;
}

bool sim_text_is_id(const char *string) {
    size_t length = sim_text_length(string, SIM_ID_BYTES);
    for (size_t i = 0; i < length; i++) {
        char c = string[i];
        if (!((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_')) {
            return false;
        }
    }
    return length > 0 && length < SIM_ID_BYTES;
}
