#include "check/pointers.h"

#include "check/layout.h"
#include "check/segments.h"

#define OUTSIDE "%s does not point to anything in the plugin"

typedef struct walk {
    linker link;
    segments own;
    bool is_older; /* its structs may be smaller */
} walk;

static void check_fields(walk *self, const layout *shape, const uint8_t *item, uint32_t size);

static bool holds(const walk *self, const void *pointer, size_t size) {
    return (uintptr_t)pointer % sizeof(int32_t) == 0 && segments_room(&self->own, pointer, PF_R) >= size;
}

static bool has_right_size(const walk *self, const layout *shape, uint32_t size) {
    return size == shape->size || (self->is_older && size >= sizeof(void *) && size < shape->size);
}

static void check_item(walk *self, const layout_field *field, arena_list list, uint32_t index) {
    const layout *shape = field->target;
    const uint8_t *item = layout_item(field, list, index);
    bool is_there = holds(self, item, list.stride);
    const char *name = is_there ? layout_name(shape, item) : NULL;
    size_t mark = link_enter_item(&self->link, field->name, (int32_t)index, shape->noun,
                                  segments_hold_text(&self->own, name) ? name : NULL);
    if (is_there) {
        check_fields(self, shape, item, list.stride);
    } else if (item) {
        link_mistake(&self->link, OUTSIDE, "it");
    }
    link_leave(&self->link, mark);
}

static void check_list(walk *self, const layout_field *field, arena_list list) {
    bool of_pointers = field->kind == LAYOUT_POINTER_LIST;
    if (list.count == 0) {
        return;
    }
    if (!has_right_size(self, field->target, list.stride)) {
        link_mistake(&self->link, "%s holds items of the wrong type; make it with %s", field->name,
                     field->target->macro);
    } else if (!holds(self, list.items, list.count * (of_pointers ? sizeof(void *) : list.stride)) ||
               (of_pointers && (uintptr_t)list.items % sizeof(void *) != 0)) {
        link_mistake(&self->link, "%s has items that lie outside the plugin; make it with %s", field->name,
                     field->target->macro);
    } else {
        /* Linking reads no more of any list than this. */
        for (uint32_t i = 0; i < list.count && i < SIM_MAX_KEYS; i++) {
            check_item(self, field, list, i);
        }
    }
}

static bool is_sound(const walk *self, const layout_field *field, const void *pointer) {
    switch (field->kind) {
    case LAYOUT_TEXT:
        return segments_hold_text(&self->own, pointer);
    case LAYOUT_HOOK:
        return segments_room(&self->own, pointer, PF_X) > 0;
    case LAYOUT_POINTER:
        return holds(self, pointer, field->target->size);
    default:
        return true;
    }
}

static void check_fields(walk *self, const layout *shape, const uint8_t *item, uint32_t size) {
    for (const layout_field *field = shape->fields; layout_has(field, size); field++) {
        if (field->kind >= LAYOUT_LIST) {
            check_list(self, field, layout_list(field, item));
        } else if (field->kind >= LAYOUT_TEXT) {
            const void *pointer = layout_pointer(field, item);
            if (pointer && !is_sound(self, field, pointer)) {
                link_mistake(&self->link, OUTSIDE, field->name);
            }
        } else if (field->kind == LAYOUT_FLAG && item[field->offset] > 1) {
            link_mistake(&self->link, "%s is neither true nor false", field->name);
        }
    }
}

bool pointers_check(const check_subject *subject, sim_mistake_handler *on_mistake, void *context) {
    const arena_plugin *entry = subject->entry;
    const layout *shape = entry->kind == ARENA_FIGHTER_PLUGIN ? &layout_fighter : &layout_brain;
    char where[LINK_WHERE_BYTES];
    walk self = {.link = {NULL, on_mistake, context, 0, sim_text_on(where, sizeof where)},
                 .own = segments_of(subject->handle),
                 .is_older = entry->abi_minor != ARENA_ABI_MINOR};
    if (has_right_size(&self, shape, entry->definition_size) &&
        holds(&self, entry->definition, entry->definition_size)) {
        check_fields(&self, shape, entry->definition, entry->definition_size);
    } else {
        link_mistake(&self.link, "what it exports is no arena_%s", plugin_kind_name(entry->kind));
    }
    return self.link.mistakes == 0;
}
