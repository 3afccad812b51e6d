#include "atlas/stage_file.h"

#include "atlas/keys.h"
#include "sim/arithmetic.h"

#include <stdio.h>
#include <string.h>

enum {
    DEFAULT_PIT_MM = -6000,
    MIN_WIDTH_MM = 4000,
};

typedef struct reading {
    atlas_stage *result;
    layout shape;
    key_lines seen;
    int line; /* being read, and afterwards the one to blame */
    int spawn_lines[SIM_MAX_SPAWNS];
    int32_t spawn_count;
} reading;

static void read_name(void *context, phrase *value) {
    phrase_title(value, ((reading *)context)->result->name);
}

static void read_theme(void *context, phrase *value) {
    phrase_id(value, ((reading *)context)->shape.stage.theme, "a theme");
}

static void read_modes(void *context, phrase *value) {
    reading *self = context;
    self->result->modes = 0;
    do {
        int32_t mode = phrase_takes_one_of(value, sim_mode_name, SIM_MODE_GAUNTLET);
        if (mode < 0) {
            phrase_miss(value, "duel, brawl or teams");
            return;
        }
        self->result->modes |= 1 << mode;
    } while (phrase_takes(value, ",") || phrase_has_more(value));
}

static void read_walls(void *context, phrase *value) {
    sim_stage *stage = &((reading *)context)->shape.stage;
    stage->left_mm = phrase_length(value);
    phrase_needs(value, "to");
    stage->right_mm = phrase_length(value);
    if (stage->right_mm - stage->left_mm < MIN_WIDTH_MM) {
        phrase_fail(value, "the right wall must be at least 4 m to the right of the left one");
    }
}

static void read_pit(void *context, phrase *value) {
    ((reading *)context)->shape.stage.pit_mm = phrase_length(value);
}

static void read_spawn(void *context, phrase *value) {
    reading *self = context;
    sim_spawn place = phrase_place(value);
    for (int count = 1 + layout_takes_mirrored(value); count > 0; count--) {
        if (self->spawn_count == SIM_MAX_SPAWNS) {
            phrase_fail(value, "a stage has four spawn points, and this is a fifth");
            return;
        }
        self->spawn_lines[self->spawn_count] = self->line;
        self->shape.stage.spawns[self->spawn_count++] = place;
        place.x_mm = -place.x_mm;
    }
}

static const section_key keys[] = {
    {"format", keys_read_format},
    {"name", read_name},
    {"theme", read_theme},
    {"modes", read_modes},
    {"walls", read_walls, .required = true},
    {"pit", read_pit},
    {"spawn", read_spawn, .required = true, .repeats = true},
    {0},
};

static bool on_entry(void *context, const ini_entry *entry, failure *why) {
    reading *self = context;
    self->line = entry->line;
    if (entry->section[0] && strcasecmp(entry->section, "stage") != 0) {
        return FAIL(why, "this is in the section [%s], and a stage file has only [stage]", entry->section);
    }
    phrase value = phrase_of(entry->value, why);
    return layout_read(&self->shape, entry, &value)
               ? phrase_end(&value)
               : keys_read(keys, &self->seen, entry, self, LAYOUT_KEYS, why);
}

static bool check_places(reading *self, failure *why) {
    const sim_stage *stage = &self->shape.stage;
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *platform = &stage->platforms[i];
        self->line = self->shape.notes[i].line;
        if (platform->right_mm <= stage->left_mm || platform->left_mm >= stage->right_mm ||
            platform->top_mm + sim_min(platform->travel_y_mm, 0) <= stage->pit_mm) {
            return FAIL(why, "this platform is beyond a wall, or down in the pit");
        }
    }
    for (int32_t i = 0; i < stage->pickup_count; i++) {
        self->line = self->shape.pickup_lines[i];
        if (!sim_stage_holds(stage, stage->pickups[i].place)) {
            return FAIL(why, "this pickup is beyond a wall, or down in the pit");
        }
    }
    for (int32_t i = 0; i < self->spawn_count; i++) {
        self->line = self->spawn_lines[i];
        if (!sim_stage_holds(stage, stage->spawns[i]) || layout_floor_at(stage, stage->spawns[i]) < 0) {
            return FAIL(why,
                        "the spawn point %g at %g must be between the walls, on top of a still, harmless "
                        "platform, with room to stand",
                        stage->spawns[i].x_mm / 1000.0, stage->spawns[i].y_mm / 1000.0);
        }
    }
    if (self->spawn_count < SIM_MAX_SPAWNS) {
        return FAIL(why, "a stage has four spawn points, and this one has %d", self->spawn_count);
    }
    const char *cause = sim_stage_check(stage);
    return !cause || FAIL(why, "%s", cause);
}

static bool take_id(char id[SIM_ID_BYTES], const char *path, failure *why) {
    const char *name = basename(path);
    phrase stem = phrase_of(name, why);
    phrase_id(&stem, id, "an id");
    return (!stem.failed && strcasecmp(stem.next, STAGE_SUFFIX) == 0) ||
           FAIL(why,
                "%s:1: a stage's file is named ID" STAGE_SUFFIX ", with up to %d letters, digits, - and _",
                path, SIM_ID_BYTES - 1);
}

bool stage_file_read(atlas_stage *read, const char *path, const warning_sink *warnings, failure *why) {
    *read = (atlas_stage){.modes = (1 << SIM_MODE_GAUNTLET) - 1};
    reading self = {read, .shape.stage = {.theme = "dojo", .pit_mm = DEFAULT_PIT_MM}, .line = 1};
    if (!take_id(self.shape.stage.id, path, why)) {
        return false;
    }
    memcpy(read->name, self.shape.stage.id, SIM_ID_BYTES);
    if (!ini_file_read(path, on_entry, &self, why)) {
        return false;
    }
    layout_dig(&self.shape, self.shape.stage.pit_mm);
    if (!keys_are_complete(keys, &self.seen, why) || !check_places(&self, why)) {
        failure_add_context(why, "%s:%d", path, self.line);
        return false;
    }
    reach_check(&self.shape, NULL, warnings);
    read->stage = self.shape.stage;
    return true;
}
