/* What the link_*.c files share while they turn a plugin's tables into a kit. Linking goes on past a mistake,
 * to report as many as it can. */
#pragma once

#include "sim/kit.h"
#include "sim/text.h"

enum {
    LINK_MAX_TICKS = 600,
    LINK_NAME_BYTES = 32,
    LINK_NOTE_BYTES = 160,
    LINK_WHERE_BYTES = 160,
    LINK_MISTAKE_BYTES = 320,
};

typedef struct linker {
    sim_kit *kit;
    sim_mistake_handler *on_mistake;
    void *context;
    int32_t mistakes;
    sim_text where; /* such as: move "Jab": hits[0]: */
} linker;

/* Formats as sim_text_format does. */
void link_mistake(linker *link, const char *format, ...);

/* Adds to `where`, and returns what link_leave needs to take that off again. */
size_t link_enter(linker *link, const char *format, ...);
void link_leave(linker *link, size_t mark);

/* Enters an item of a list by its name, as in `move "Jab"`, or by its index when the name is no good. */
size_t link_enter_item(linker *link, const char *list, int32_t index, const char *noun, const char *name);

/* Reports a value that is out of range, and brings it in, so that later steps stay safe. */
void link_range(linker *link, const char *field, int32_t *value, int32_t lowest, int32_t highest);
#define LINK_RANGE(link, table, field, lowest, highest) \
    link_range(link, #field, &(table)->field, lowest, highest)

/* Reports bits outside `known`. `meant` says what the field should hold. */
void link_bits(linker *link, const char *field, uint32_t value, uint32_t known, const char *meant);
#define LINK_COLOR(link, table, field) link_bits(link, #field, (table)->field, 0xffffff, "a colour, 0xRRGGBB")

void link_reserved(linker *link, const char *field, const int32_t *words, size_t bytes);
#define LINK_RESERVED(link, table, field) \
    link_reserved(link, #field, (const int32_t *)&(table)->field, sizeof(table)->field)

void link_id(linker *link, const char *id);
void link_text(linker *link, const char *field, const char *text, bool required, int32_t bytes);

/* How many of a list's items to take: none when it is malformed, and at most `room`. */
int32_t link_count(linker *link, const char *field, arena_list list, int32_t room);
void link_item(void *to, size_t size, arena_list list, int32_t index);

/* SIM_NONE for a NULL name, and for an unknown one, which is a mistake. */
int32_t link_name(linker *link, const char *field, sim_table table, const char *name);

/* Checks that the item of that index has a name, and is the first to have it. */
void link_own_name(linker *link, sim_table table, int32_t index, const char *name);

/* Returns the clip's index, or SIM_NONE for an empty list. */
int32_t link_clip(linker *link, const char *field, arena_list keys);
void link_animations(linker *link);

/* `first_tick` and `ticks` are the stretch in which the hits may be active. Returns the first of `*count`. */
sim_hit *link_hits(linker *link, const char *field, arena_list hits, int32_t first_tick, int32_t ticks,
                   int32_t *count);
void link_projectiles(linker *link);
void link_moves(linker *link);
void link_bindings(linker *link);

/* Only for a kit with no mistakes. */
void link_facts(sim_kit *kit);
