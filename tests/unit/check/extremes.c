/* Whatever linking lets through must be safe to play. The sanitizers judge overflow. */
#include "base/memory.h"
#include "check/layout.h"
#include "check/player.h"
#include "plugin/library.h"
#include "plugin/mistakes.h"
#include "plugin/sparring.h"
#include "sim/terrain.h"
#include "support/roster.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum {
    VARIANTS = 6,
    CHANGES = 250,
    TICKS = 4000,
    MAX_WORDS = 20000,
    POOL_BYTES = 1 << 20,
};

TestSuite(extremes, .timeout = 120);

/* A fighter's tables, copied so that they can be changed. */
typedef struct variant {
    arena_plugin entry;
    sim_kit kit;
    size_t used;
    uint32_t word_count;
    int32_t *words[MAX_WORDS];
    _Alignas(void *) uint8_t pool[POOL_BYTES];
} variant;

static void *keep(variant *self, const void *bytes, size_t size) {
    cr_assert_leq(self->used + size, POOL_BYTES);
    void *kept = memcpy(self->pool + self->used, bytes, size);
    self->used += (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    return kept;
}

static uint8_t *adopt(variant *self, const layout *shape, uint8_t *item);

static void *copy_of(variant *self, const layout *shape, const void *item) {
    return adopt(self, shape, keep(self, item, shape->size));
}

static void *copy_items(variant *self, const layout_field *field, arena_list list) {
    bool of_pointers = field->kind == LAYOUT_POINTER_LIST;
    void *items = keep(self, list.items, list.count * (of_pointers ? sizeof(void *) : list.stride));
    for (uint32_t i = 0; i < list.count; i++) {
        if (of_pointers) {
            ((void **)items)[i] = copy_of(self, field->target, layout_item(field, list, i));
        } else {
            adopt(self, field->target, (uint8_t *)items + (size_t)i * list.stride);
        }
    }
    return items;
}

static uint8_t *adopt(variant *self, const layout *shape, uint8_t *item) {
    for (const layout_field *field = shape->fields; field->name; field++) {
        void *value = item + field->offset;
        if (field->kind == LAYOUT_POINTER) {
            *(void **)value = copy_of(self, field->target, layout_pointer(field, item));
        } else if (field->kind >= LAYOUT_LIST && layout_list(field, item).count > 0) {
            *(void **)value = copy_items(self, field, layout_list(field, item));
        }
        /* Poses have most of the words, and would get most of the changes. */
        bool is_wanted = field->kind == LAYOUT_WORDS &&
                         (shape->macro || sim_mix(self->used) % 8 == 0 || shape == &layout_fighter);
        for (size_t i = 0; is_wanted && i < field->size / sizeof(int32_t); i++) {
            cr_assert_lt(self->word_count, MAX_WORDS);
            self->words[self->word_count++] = (int32_t *)value + i;
        }
    }
    return item;
}

static bool links(variant *self) {
    memset(&self->kit, 0, sizeof self->kit);
    return sim_kit_link(&self->kit, &self->entry, mistakes_note, &(mistakes){0});
}

/* Moves a word as far up or down as linking allows, in a few tries. */
static bool push_to_limit(variant *self, uint32_t chance) {
    static const int32_t sizes[] = {INT32_MAX, 200000, 60000, 30000, 4000, 3000, 600, 100, 1, 0};
    int32_t *word = self->words[chance % self->word_count];
    int32_t before = *word;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        *word = sim_mix(chance) % 2 ? sizes[i] : -sizes[i];
        if (links(self)) {
            return *word != before;
        }
    }
    *word = before;
    return false;
}

static void play(const sim_kit *kit, uint32_t seed) {
    sparring bout;
    player players[2] = {{seed}, {~seed}};
    sparring_begin(&bout, kit, kit, 0);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        for (int32_t seat = 0; seat < 2; seat++) {
            const sim_fighter *fighter = &bout.state.fighters[seat];
            if (sim_abs(fighter->x) > sim_units(SPARRING_WALL_MM) ||
                sim_abs(fighter->y) > sim_units(TERRAIN_CEILING_MM)) {
                cr_assert_fail("%s, seed %u, tick %d: at (%d, %d) mm", kit->table.id, seed, tick,
                               sim_mm(fighter->x), sim_mm(fighter->y));
            }
            bout.state.fighters[seat].meter = SIM_MAX_METER;
            bout.held[seat] = player_choose(&players[seat], &bout.setup, &bout.state, seat);
        }
        sparring_step(&bout);
    }
}

Test(extremes, fighters_with_values_at_their_limits_stay_on_the_stage) {
    FOR_EACH_FIGHTER(original) {
        for (uint32_t seed = 0; seed < VARIANTS; seed++) {
            variant *self = memory_new(sizeof *self);
            self->entry = *((const plugin *)original->owner)->library->entry;
            self->entry.definition = copy_of(self, &layout_fighter, self->entry.definition);
            int changed = 0;
            for (uint32_t i = 0; i < CHANGES; i++) {
                changed += push_to_limit(self, sim_mix(seed * CHANGES + i));
            }
            cr_expect_gt(changed, CHANGES / 4);
            cr_assert(links(self));
            play(&self->kit, seed);
            free(self);
        }
    }
}
