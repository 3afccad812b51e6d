#include "atlas/gauntlet_files.h"

#include "atlas/level_build.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHAPTER_MAX_LEVELS = 100
};

/* The one that is being read. Its levels are built at its end, since its dials are spread over them all. */
typedef struct chapter {
    int line; /* 0 while there is none */
    key_lines seen;
    atlas_chapter facts;
    int32_t dials[DIAL_COUNT][2]; /* in its first level, and its last */
    int32_t row_count;
    level_row rows[CHAPTER_MAX_LEVELS];
} chapter;

typedef struct reading {
    atlas_gauntlet *result;
    const warning_sink *warnings;
    int line; /* of the last entry */
    chapter open;
    parts known;
} reading;

static bool is_section(const ini_entry *entry, const char *name) {
    failure ignored;
    phrase section = phrase_of(entry->section, &ignored);
    return phrase_takes(&section, name) && phrase_end(&section);
}

static bool on_part(void *context, const ini_entry *entry, failure *why) {
    reading *self = context;
    self->line = entry->line;
    phrase section = phrase_of(entry->section, why);
    if (phrase_takes(&section, "screen")) {
        return parts_read_screen(&self->known, &section, entry, why);
    }
    if (is_section(entry, "enemies")) {
        return parts_read_enemy(&self->known, entry, why);
    }
    if (!entry->section_line && strcasecmp(entry->key, "format") == 0) {
        phrase value = phrase_of(entry->value, why);
        keys_read_format(NULL, &value);
        return phrase_end(&value);
    }
    return is_section(entry, "chapter") ||
           FAIL(why, "this must be in a section [chapter], [screen NAME] or [enemies]");
}

static void read_title(void *context, phrase *value) {
    phrase_title(value, ((reading *)context)->open.facts.title);
}

static void read_theme(void *context, phrase *value) {
    phrase_id(value, ((reading *)context)->open.facts.theme, "a theme");
}

static void read_twists(void *context, phrase *value) {
    for (; phrase_has_more(value); phrase_takes(value, ",")) {
        int32_t twist = phrase_takes_one_of(value, sim_twist_name, SIM_TWIST_COUNT);
        if (twist < 0) {
#define TWIST_WORD(twist, name) " " name
            phrase_miss(value, "one of" SIM_TWISTS(TWIST_WORD));
            return;
        }
        ((reading *)context)->open.facts.twists |= 1 << twist;
    }
}

static void read_dial(reading *self, level_dial dial, phrase *value) {
    int32_t *ends = self->open.dials[dial];
    ends[0] = level_row_read_dial(dial, value);
    ends[1] = phrase_takes(value, "to") ? level_row_read_dial(dial, value) : ends[0];
}

static void read_skill(void *context, phrase *value) {
    read_dial(context, DIAL_SKILL, value);
}

static void read_reaction(void *context, phrase *value) {
    read_dial(context, DIAL_REACTION, value);
}

static void read_health(void *context, phrase *value) {
    read_dial(context, DIAL_HEALTH, value);
}

static void read_level(void *context, phrase *value) {
    reading *self = context;
    chapter *open = &self->open;
    if (open->row_count == CHAPTER_MAX_LEVELS ||
        self->result->level_count + open->row_count == ATLAS_MAX_LEVELS) {
        phrase_fail(value, "a chapter has at most %d levels, and the gauntlet %d", CHAPTER_MAX_LEVELS,
                    ATLAS_MAX_LEVELS);
        return;
    }
    level_row *row = &open->rows[open->row_count++];
    level_row_read(row, &self->known, value);
    row->line = self->line;
}

static const section_key chapter_keys[] = {
    {"title", read_title, .required = true},
    {"theme", read_theme, .required = true},
    {"twists", read_twists},
    {"skill", read_skill, .required = true},
    {"reaction", read_reaction, .required = true},
    {"health", read_health, .required = true},
    {"level", read_level, .required = true, .repeats = true},
    {0},
};

static bool on_chapter_entry(void *context, const ini_entry *entry, failure *why) {
    reading *self = context;
    self->line = entry->line;
    if (!is_section(entry, "chapter")) {
        return true;
    }
    if (self->open.line && self->open.line != entry->section_line) {
        return FAIL(why, "a file has one chapter, and this one's began on line %d", self->open.line);
    }
    self->open.line = entry->section_line;
    return keys_read(chapter_keys, &self->open.seen, entry, self, NULL, why);
}

static bool close_chapter(reading *self, failure *why) {
    chapter *open = &self->open;
    atlas_gauntlet *result = self->result;
    self->line = open->line;
    if (!keys_are_complete(chapter_keys, &open->seen, why)) {
        return false;
    }
    if (result->chapter_count == ATLAS_MAX_CHAPTERS) {
        return FAIL(why, "there may be at most %d chapters", ATLAS_MAX_CHAPTERS);
    }
    result->chapters[result->chapter_count++] = open->facts;
    for (int32_t i = 0; i < open->row_count; i++) {
        level_row *row = &open->rows[i];
        for (int32_t dial = 0; dial < DIAL_COUNT; dial++) {
            const int32_t *ends = open->dials[dial];
            int32_t along = ends[0] + (i ? (ends[1] - ends[0]) * i / (open->row_count - 1) : 0);
            row->dials[dial] = row->dials[dial] == LEVEL_UNSET ? along : row->dials[dial];
        }
        level_plan *plan = &result->levels[result->level_count++];
        plan->level.number = result->level_count;
        plan->level.chapter = result->chapter_count;
        self->line = row->line;
        if (!level_build(plan, row, &open->facts, self->warnings, why)) {
            return false;
        }
    }
    return true;
}

static bool read_parts(reading *self, const char *path, failure *why) {
    self->line = 0;
    return ini_file_read(path, on_part, self, why) &&
           (self->line || FAIL(why, "%s:1: the file defines nothing", path));
}

static bool read_chapter(reading *self, const char *path, failure *why) {
    memset(&self->open, 0, sizeof self->open);
    if (!ini_file_read(path, on_chapter_entry, self, why)) {
        return false;
    }
    if (self->open.line && !close_chapter(self, why)) {
        failure_add_context(why, "%s:%d", path, self->line);
        return false;
    }
    return true;
}

bool gauntlet_files_read(atlas_gauntlet *read, const char *const *paths, size_t count,
                         const warning_sink *warnings, failure *why) {
    reading *self = memory_new(sizeof *self);
    self->result = read;
    self->warnings = warnings;
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++) {
        sound = read_parts(self, paths[i], why);
    }
    sound = sound && parts_check(&self->known, why);
    for (size_t i = 0; sound && i < count; i++) {
        sound = read_chapter(self, paths[i], why);
    }
    free(self);
    read->version = digest_of(read, atlas_gauntlet_size(read));
    return sound;
}
