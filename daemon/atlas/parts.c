#include "atlas/parts.h"

#include "sim/arithmetic.h"

#include <string.h>

enum {
    MIN_SCREEN_MM = 4000,
    MAX_SCREEN_MM = 60000,
    MAX_RISE_MM = 20000,
};

const screen *parts_find_screen(const parts *self, const char *id) {
    for (int32_t i = 0; i < self->screen_count; i++) {
        if (strcmp(self->screens[i].name.id, id) == 0) {
            return &self->screens[i];
        }
    }
    return NULL;
}

const enemy_part *parts_find_enemy(const parts *self, const char *id) {
    for (int32_t i = 0; i < self->enemy_count; i++) {
        if (strcmp(self->enemies[i].name.id, id) == 0) {
            return &self->enemies[i];
        }
    }
    return NULL;
}

static bool refuse_second(const part_name *first, failure *why) {
    return FAIL(why, "\"%s\" is already defined at %s:%d", first->id, first->path, first->line);
}

static void read_width(void *context, phrase *value) {
    screen *self = context;
    self->width_mm = phrase_number(value, MEASURE_LENGTH, MIN_SCREEN_MM, MAX_SCREEN_MM);
    self->shape.mirror_mm = self->width_mm;
}

static void read_rise(void *context, phrase *value) {
    ((screen *)context)->rise_mm = phrase_number(value, MEASURE_LENGTH, -MAX_RISE_MM, MAX_RISE_MM);
}

static void read_start(void *context, phrase *value) {
    screen *self = context;
    self->has_start = true;
    self->start = phrase_place(value);
}

static void read_places(const screen *self, phrase *value, sim_spawn *places, int32_t *count, int32_t limit) {
    do {
        sim_spawn place = phrase_place(value);
        if (!sim_within(place.x_mm, 1, self->width_mm - 1)) {
            phrase_fail(value, "%g m is not within the screen's width", place.x_mm / 1000.0);
        } else if (*count == limit) {
            phrase_fail(value, "a screen has at most %d of these", limit);
        } else {
            places[(*count)++] = place;
        }
    } while (phrase_takes(value, ","));
}

static void read_posts(void *context, phrase *value) {
    screen *self = context;
    read_places(self, value, self->posts, &self->post_count, SCREEN_MAX_POSTS);
}

static void read_coins(void *context, phrase *value) {
    screen *self = context;
    read_places(self, value, self->coins, &self->coin_count, SIM_MAX_COINS);
}

static const section_key screen_keys[] = {
    {"width", read_width},
    {"rise", read_rise},
    {"start", read_start},
    {"posts", read_posts, .repeats = true},
    {"coins", read_coins, .repeats = true},
    {0},
};

static screen *open_screen(parts *self, phrase *name, const ini_entry *entry, failure *why) {
    screen *last = self->screen_count ? &self->screens[self->screen_count - 1] : NULL;
    if (last && last->name.path == entry->path && last->name.line == entry->section_line) {
        return last;
    }
    part_name fresh = {.path = entry->path, .line = entry->section_line};
    phrase_id(name, fresh.id, "the screen's name");
    const screen *first = parts_find_screen(self, fresh.id);
    if (!phrase_end(name) || (first && !refuse_second(&first->name, why))) {
        return NULL;
    }
    if (strcasecmp(entry->key, "width") != 0) {
        failure_set(why, "a screen begins with its width");
        return NULL;
    }
    if (self->screen_count == PARTS_MAX_SCREENS) {
        failure_set(why, "there may be at most %d screens", PARTS_MAX_SCREENS);
        return NULL;
    }
    self->screens[self->screen_count].name = fresh;
    return &self->screens[self->screen_count++];
}

bool parts_read_screen(parts *self, phrase *name, const ini_entry *entry, failure *why) {
    screen *open = open_screen(self, name, entry, why);
    phrase value = phrase_of(entry->value, why);
    if (!open) {
        return false;
    }
    for (int32_t i = open->post_count; i < SCREEN_MAX_POSTS; i++) {
        open->post_lines[i] = entry->line;
    }
    return layout_read(&open->shape, entry, &value)
               ? phrase_end(&value)
               : keys_read(screen_keys, &open->seen, entry, open, LAYOUT_KEYS, why);
}

static void read_enemy_row(enemy_part *enemy, phrase *row) {
    sim_enemy_kind *kind = &enemy->kind;
    phrase_title(row, kind->name);
    phrase_needs(row, "|");
    kind->role = phrase_takes_one_of(row, sim_role_name, SIM_ROLE_COUNT);
    if (kind->role < 0) {
        phrase_miss(row, "grunt, skirmisher or boss");
        return;
    }
    memcpy(kind->brain, sim_role_name(kind->role), strlen(sim_role_name(kind->role)));
    phrase_needs(row, "|");
    phrase_id(row, enemy->fighter, "a fighter");
    phrase_needs(row, "|");
    kind->health = phrase_number(row, MEASURE_COUNT, 1, SIM_MAX_ENEMY_HEALTH);
    phrase_needs(row, "|");
    kind->prize = phrase_number(row, MEASURE_COUNT, 0, SIM_MAX_ENEMY_PRIZE);
    for (bool more = phrase_takes(row, "|") && phrase_has_more(row); more; more = phrase_takes(row, ",")) {
        if (phrase_takes(row, "brain")) {
            phrase_id(row, kind->brain, "a brain");
        } else if (phrase_takes(row, "skill")) {
            kind->skill = phrase_number(row, MEASURE_COUNT, -SIM_PERCENT, SIM_PERCENT);
        } else {
            phrase_miss(row, "brain or skill");
        }
    }
}

bool parts_read_enemy(parts *self, const ini_entry *entry, failure *why) {
    enemy_part enemy = {.name = {.path = entry->path, .line = entry->line}};
    phrase key = phrase_of(entry->key, why);
    phrase_id(&key, enemy.name.id, "the enemy's id");
    const enemy_part *first = parts_find_enemy(self, enemy.name.id);
    if (!phrase_end(&key) || (first && !refuse_second(&first->name, why))) {
        return false;
    }
    if (self->enemy_count == PARTS_MAX_ENEMIES) {
        return FAIL(why, "there may be at most %d kinds of enemy", PARTS_MAX_ENEMIES);
    }
    phrase row = phrase_of(entry->value, why);
    read_enemy_row(&enemy, &row);
    self->enemies[self->enemy_count++] = enemy;
    return phrase_end(&row);
}

bool parts_check(const parts *self, failure *why) {
    for (const screen *each = self->screens; each < self->screens + self->screen_count; each++) {
        for (const sim_spawn *post = each->posts; post < each->posts + each->post_count; post++) {
            if (layout_floor_at(&each->shape.stage, *post) < 0) {
                return FAIL(why,
                            "%s:%d: the post %g at %g must be on top of a still, harmless platform, with "
                            "room to stand",
                            each->name.path, each->post_lines[post - each->posts], post->x_mm / 1000.0,
                            post->y_mm / 1000.0);
            }
        }
    }
    return true;
}
