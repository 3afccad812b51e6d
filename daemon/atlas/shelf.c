#include "atlas/shelf.h"

#include "base/file.h"
#include "base/list.h"
#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct shelved {
    list_link link;
    file_path path;
    int rank;
    atlas_stage stage; /* of a stage's file */
} shelved;

struct shelf {
    warning_sink warnings;
    list stages; /* only those that have had a good version */
    list tables;
    bool tables_changed;
    atlas whole;
};

shelf *shelf_new(warning_sink warnings) {
    shelf *self = memory_new(sizeof *self);
    self->warnings = warnings;
    return self;
}

void shelf_free(shelf *self) {
    while (self->stages.count + self->tables.count > 0) {
        free(list_take_first(self->stages.count ? &self->stages : &self->tables));
    }
    free(self);
}

static shelved *find(const list *files, const char *path) {
    LIST_EACH(link, files) {
        if (strcmp(((shelved *)link->owner)->path.text, path) == 0) {
            return link->owner;
        }
    }
    return NULL;
}

static shelved *find_or_add(list *files, const char *path, int rank) {
    shelved *file = find(files, path);
    if (!file) {
        file = memory_new(sizeof *file);
        TEXT_COPY(file->path.text, path);
        list_append(files, &file->link, file);
    }
    file->rank = rank;
    return file;
}

static const char *name_of(const shelved *file) {
    return file->stage.stage.id[0] ? file->stage.stage.id : basename(file->path.text);
}

/* Capitals do not count, so 01-DOJO.GAUNTLET takes the place of 01-dojo.gauntlet. */
static int compare_names(const shelved *one, const shelved *other) {
    char names[2][NAME_MAX + 1];
    for (int i = 0; i < 2; i++) {
        TEXT_COPY(names[i], name_of(i == 0 ? one : other));
        for (char *letter = names[i]; *letter; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
    }
    return strverscmp(names[0], names[1]);
}

static int compare(const void *one, const void *other) {
    const shelved *first = *(const shelved *const *)one;
    const shelved *second = *(const shelved *const *)other;
    int by_default =
        (strcmp(name_of(first), ATLAS_DUEL_STAGE) != 0) - (strcmp(name_of(second), ATLAS_DUEL_STAGE) != 0);
    int by_name = compare_names(first, second);
    return by_default ? by_default : by_name ? by_name : second->rank - first->rank;
}

/* The files that count, in order. The caller frees the array. */
static const shelved **choose(const list *files, size_t *count) {
    const shelved **chosen = memory_new((files->count + 1) * sizeof(const shelved *));
    size_t total = 0;
    LIST_EACH(link, files) {
        chosen[total++] = link->owner;
    }
    qsort(chosen, total, sizeof(const shelved *), compare);
    *count = 0;
    for (size_t i = 0; i < total; i++) {
        if (*count == 0 || compare_names(chosen[i], chosen[*count - 1]) != 0) {
            chosen[(*count)++] = chosen[i];
        }
    }
    return chosen;
}

static void list_stages(shelf *self) {
    size_t count;
    const shelved **chosen = choose(&self->stages, &count);
    self->whole.stage_count = 0;
    for (size_t i = 0; i < count && i < ATLAS_MAX_STAGES; i++) {
        self->whole.stages[self->whole.stage_count++] = chosen[i]->stage;
    }
    free(chosen);
}

/* Opening a pipe would wait for good. */
static bool check_is_file(const char *path, failure *why) {
    struct stat facts;
    return stat(path, &facts) != 0 || S_ISREG(facts.st_mode) || FAIL(why, "%s: it is not a plain file", path);
}

bool shelf_put(shelf *self, const char *path, int rank, failure *why) {
    if (!check_is_file(path, why)) {
        return false;
    }
    if (text_has_extension(path, GAUNTLET_SUFFIX)) {
        find_or_add(&self->tables, path, rank);
        self->tables_changed = true;
        return true;
    }
    atlas_stage read;
    if (!stage_file_read(&read, path, &self->warnings, why)) {
        return false;
    }
    if (self->whole.stage_count == ATLAS_MAX_STAGES && !atlas_find_stage(&self->whole, read.stage.id, why)) {
        return FAIL(why, "%s:1: there may be at most %d stages", path, ATLAS_MAX_STAGES);
    }
    find_or_add(&self->stages, path, rank)->stage = read;
    list_stages(self);
    return true;
}

void shelf_remove(shelf *self, const char *path) {
    list *files = text_has_extension(path, GAUNTLET_SUFFIX) ? &self->tables : &self->stages;
    shelved *file = find(files, path);
    if (file) {
        list_remove(files, &file->link);
        free(file);
        self->tables_changed |= files == &self->tables;
        list_stages(self);
    }
}

static void tell(warning_sink sink, const failure *why) {
    if (sink.hear) {
        sink.hear(sink.context, why->text);
    }
}

static int is_ours(const struct dirent *entry) {
    return entry->d_name[0] != '.' && (text_has_extension(entry->d_name, STAGE_SUFFIX) ||
                                       text_has_extension(entry->d_name, GAUNTLET_SUFFIX));
}

void shelf_put_folder(shelf *self, const char *folder, int rank, warning_sink mistakes) {
    failure why;
    struct dirent **names = NULL;
    int count = scandir(folder, &names, is_ours, alphasort);
    if (count < 0) {
        failure_set(&why, "cannot read the stage folder %s: %s", folder, strerror(errno));
        tell(mistakes, &why);
    }
    for (int i = 0; i < count; i++) {
        file_path path;
        if (!file_join(&path, folder, names[i]->d_name, &why) || !shelf_put(self, path.text, rank, &why)) {
            tell(mistakes, &why);
        }
        free(names[i]);
    }
    free(names);
}

static void put_bundled(shelf *self, const char *prefix, warning_sink mistakes) {
    static const char *const below[] = {BUNDLED_STAGES, BUNDLED_GAUNTLET};
    for (size_t i = 0; i < COUNT_OF(below); i++) {
        buffer folder = {0};
        buffer_printf(&folder, "%s/%s", prefix, below[i]);
        shelf_put_folder(self, (const char *)folder.data, 0, mistakes);
        buffer_free(&folder);
    }
}

bool shelf_gauntlet_has_changed(const shelf *self) {
    return self->tables_changed;
}

bool shelf_read_gauntlet(shelf *self, failure *why) {
    if (!self->tables_changed) {
        return true;
    }
    self->tables_changed = false;
    size_t count;
    const shelved **chosen = choose(&self->tables, &count);
    const char **paths = memory_new((count + 1) * sizeof *paths);
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++) {
        paths[i] = chosen[i]->path.text;
        sound = check_is_file(paths[i], why);
    }
    atlas_gauntlet *read = memory_new(sizeof *read);
    sound = sound && gauntlet_files_read(read, paths, count, &self->warnings, why);
    if (sound) {
        memcpy(&self->whole.gauntlet, read, atlas_gauntlet_size(read));
    }
    free(read);
    free(paths);
    free(chosen);
    return sound;
}

const atlas *shelf_atlas(const shelf *self) {
    return &self->whole;
}

static void keep_first(void *context, const char *text) {
    failure *first = context;
    if (!first->text[0]) {
        failure_set(first, "%s", text);
    }
}

atlas *shelf_load(const char *prefix, const char *const *folders, int folder_count, failure *why) {
    failure first = {0};
    warning_sink mistakes = {keep_first, &first};
    shelf *self = shelf_new((warning_sink){0});
    put_bundled(self, prefix, mistakes);
    for (int i = 0; i < folder_count; i++) {
        shelf_put_folder(self, folders[i], 1 + i, mistakes);
    }
    bool sound = first.text[0] ? FAIL(why, "%s", first.text) : shelf_read_gauntlet(self, why);
    atlas *loaded = sound ? atlas_copy(&self->whole) : NULL;
    shelf_free(self);
    return loaded;
}
