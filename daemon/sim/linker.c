#include "sim/linker.h"

#include "sim/arithmetic.h"

void link_mistake(linker *link, const char *format, ...) {
    char bytes[LINK_MISTAKE_BYTES];
    sim_text text = sim_text_on(bytes, sizeof bytes);
    sim_text_format(&text, "%s", link->where.bytes);
    va_list arguments;
    va_start(arguments, format);
    sim_text_format_list(&text, format, arguments);
    va_end(arguments);
    link->mistakes++;
    link->on_mistake(link->context, bytes);
}

size_t link_enter(linker *link, const char *format, ...) {
    size_t mark = link->where.size;
    va_list arguments;
    va_start(arguments, format);
    sim_text_format_list(&link->where, format, arguments);
    va_end(arguments);
    sim_text_format(&link->where, ": ");
    return mark;
}

size_t link_enter_item(linker *link, const char *list, int32_t index, const char *noun, const char *name) {
    size_t length = sim_text_length(name, LINK_NAME_BYTES);
    return length > 0 && length < LINK_NAME_BYTES ? link_enter(link, "%s %q", noun, name)
                                                  : link_enter(link, "%s[%d]", list, index);
}

void link_leave(linker *link, size_t mark) {
    link->where.size = mark;
    link->where.bytes[mark] = 0;
}

void link_range(linker *link, const char *field, int32_t *value, int32_t lowest, int32_t highest) {
    if (*value < lowest || *value > highest) {
        link_mistake(link, "%s is %d, but must be from %d to %d", field, *value, lowest, highest);
        *value = sim_clamp(*value, lowest, highest);
    }
}

void link_bits(linker *link, const char *field, uint32_t value, uint32_t known, const char *meant) {
    if (value & ~known) {
        link_mistake(link, "%s is %d, but must be %s", field, (int32_t)value, meant);
    }
}

void link_reserved(linker *link, const char *field, const int32_t *words, size_t bytes) {
    int32_t any = 0;
    for (size_t i = 0; i < bytes / sizeof *words; i++) {
        any |= words[i];
    }
    if (any) {
        link_mistake(link, "%s must be zero; are there too many values before it?", field);
    }
}

void link_id(linker *link, const char *id) {
    if (!sim_text_is_id(id)) {
        link_mistake(link, "id is %q, but must be 1 to 31 lower-case letters, digits, - or _", id);
    }
}

static bool is_printable(const char *text) {
    size_t length = 1;
    for (; text && *text && length > 0; text += length) {
        length = sim_text_character(text);
    }
    return length > 0;
}

void link_text(linker *link, const char *field, const char *text, bool required, int32_t bytes) {
    size_t length = sim_text_length(text, (size_t)bytes);
    if (required && length == 0) {
        link_mistake(link, "%s is missing", field);
    } else if (length == (size_t)bytes) {
        link_mistake(link, "%s is longer than %d bytes", field, bytes - 1);
    } else if (!is_printable(text)) {
        link_mistake(link, "%s must be UTF-8 with no control characters", field);
    }
}

int32_t link_count(linker *link, const char *field, arena_list list, int32_t room) {
    if (list.count > 0 && (!list.items || list.stride == 0)) {
        link_mistake(link, "%s has a count but no items or no stride; make it with its macro", field);
        return 0;
    }
    if (list.count > (uint32_t)room) {
        link_mistake(link, "%s has %d items, but there is room for %d", field, (int32_t)list.count, room);
        return room;
    }
    return (int32_t)list.count;
}

void link_item(void *to, size_t size, arena_list list, int32_t index) {
    sim_copy_grown(to, size, ARENA_AT(void, list, index), list.stride);
}

int32_t link_name(linker *link, const char *field, sim_table table, const char *name) {
    static const char *const nouns[] = {"move", "projectile", "stance", "status", "variable", "phase"};
    int32_t index = sim_kit_find(link->kit, table, name);
    if (name && index == SIM_NONE) {
        link_mistake(link, "%s is %q, but the fighter has no %s of that name", field, name, nouns[table]);
    }
    return index;
}

void link_own_name(linker *link, sim_table table, int32_t index, const char *name) {
    link_text(link, "name", name, true, LINK_NAME_BYTES);
    if (name && sim_kit_find(link->kit, table, name) != index) {
        link_mistake(link, "name is used twice");
    }
}
