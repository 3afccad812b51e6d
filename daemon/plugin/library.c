#include "plugin/library.h"

#include "base/memory.h"
#include "plugin/brain_tables.h"
#include "plugin/guard.h"
#include "plugin/mistakes.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* dlopen of a half-copied file ends the process with SIGBUS. A linker puts the section headers last, so a
 * file that has them all is whole. */
static bool check_whole(const buffer *file, failure *why) {
    ElfW(Ehdr) header;
    if (file->size < SELFMAG || memcmp(file->data, ELFMAG, SELFMAG) != 0) {
        return FAIL(why, "it is not a shared object");
    }
    if (file->size >= sizeof header) {
        memcpy(&header, file->data, sizeof header);
        size_t table_size = (size_t)header.e_shnum * header.e_shentsize;
        if (header.e_shoff <= file->size && table_size <= file->size - header.e_shoff) {
            return true;
        }
    }
    return FAIL(why, "it is cut short; is it still being copied?");
}

static bool holds(const char *path, const buffer *file) {
    buffer present = {0};
    failure ignored;
    bool same = file_read(path, LIBRARY_MAX_BYTES, &present, &ignored) && present.size == file->size &&
                memcmp(present.data, file->data, file->size) == 0;
    buffer_free(&present);
    return same;
}

bool library_read(const char *path, buffer *file, failure *why) {
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) {
        return FAIL(why, "it is not a regular file");
    }
    return file_read(path, LIBRARY_MAX_BYTES, file, why) && check_whole(file, why);
}

bool library_find_copy(file_path *copy, const char *copy_dir, const digest *hash, failure *why) {
    char name[sizeof hash->hex + sizeof ".so"];
    snprintf(name, sizeof name, "%s.so", hash->hex);
    return file_join(copy, copy_dir, name, why);
}

bool library_keep_copy(const buffer *file, const char *copy_dir, digest *hash, failure *why) {
    *hash = digest_of(file->data, file->size);
    file_path copy;
    return library_find_copy(&copy, copy_dir, hash, why) &&
           (holds(copy.text, file) || file_write(copy.text, file->data, file->size, why));
}

static plugin *add_plugin(plugin_library *library, arena_plugin_kind kind, const char *id, const char *name,
                          const digest *hash) {
    plugin *added = &library->plugins[library->plugin_count++];
    *added = (plugin){.kind = kind, .name = name};
    added->library = library;
    snprintf(added->id, sizeof added->id, "%s", id);
    memcpy(added->version, hash->hex, PLUGIN_VERSION_LENGTH);
    return added;
}

static bool take_fighter(plugin_library *library, const arena_plugin *entry, failure *why) {
    static const uint8_t wasm_magic[] = {0, 'a', 's', 'm'};
    size_t module_size = (uintptr_t)entry->module_end - (uintptr_t)entry->module_start;
    if (!entry->module_start || module_size < sizeof wasm_magic || module_size > LIBRARY_MAX_BYTES ||
        memcmp(entry->module_start, wasm_magic, sizeof wasm_magic) != 0) {
        return FAIL(why, "it has no wasm module inside, so no browser could run it");
    }
    mistakes found = {0};
    library->kit = memory_new(sizeof *library->kit);
    if (!sim_kit_link(library->kit, entry, mistakes_note, &found)) {
        return mistakes_none(&found, why);
    }
    digest hash = digest_of(entry->module_start, module_size);
    plugin *fighter =
        add_plugin(library, ARENA_FIGHTER_PLUGIN, library->kit->table.id, library->kit->table.name, &hash);
    library->kit->caller = &guard_hook_caller;
    library->kit->owner = fighter;
    fighter->kit = library->kit;
    fighter->module = entry->module_start;
    fighter->module_size = module_size;
    fighter->module_hash = hash;
    return true;
}

static bool take_brain(plugin_library *library, const arena_plugin *entry, const digest *hash, failure *why) {
    mistakes found = {0};
    if (!brain_tables_read(&library->brain, entry, mistakes_note, &found)) {
        return mistakes_none(&found, why);
    }
    for (int32_t i = 0; i < (int32_t)library->brain.profiles.count; i++) {
        arena_profile profile = brain_tables_profile(&library->brain, i);
        plugin *brain = add_plugin(library, ARENA_BRAIN_PLUGIN, profile.id, profile.name, hash);
        brain->brain = &library->brain;
        brain->profile = profile.settings;
        brain->delay_ticks = profile.delay_ticks;
        brain->flags = profile.flags;
    }
    return true;
}

static bool take_entry(plugin_library *library, const digest *hash, failure *why) {
    const arena_plugin *entry = dlsym(library->handle, "arena_plugin_entry");
    if (!entry) {
        return FAIL(why, "it exports no arena_plugin_entry, so it is no Arena plugin");
    }
    if (!sim_entry_check(entry, why->text, sizeof why->text)) {
        return false;
    }
    library->entry = entry;
    return entry->kind == ARENA_FIGHTER_PLUGIN ? take_fighter(library, entry, why)
                                               : take_brain(library, entry, hash, why);
}

static void library_close(plugin_library *library) {
    if (library->handle) {
        dlclose(library->handle);
    }
    if (library->descriptor >= 0) {
        close(library->descriptor);
    }
    free(library->kit);
    free(library);
}

static bool open_copy(plugin_library *library, const char *copy_dir, failure *why) {
    file_path copy;
    if (!library_find_copy(&copy, copy_dir, &library->file, why)) {
        return false;
    }
    library->descriptor = open(copy.text, O_RDONLY | O_CLOEXEC);
    library->handle = dlopen(copy.text, RTLD_NOW | RTLD_LOCAL);
    return library->handle || FAIL(why, "it cannot be loaded: %s", dlerror());
}

plugin_library *library_load(const char *copy_dir, const digest *hash, failure *why) {
    plugin_library *library = memory_new(sizeof *library);
    *library = (plugin_library){.file = *hash, .descriptor = -1, .references = 1};
    if (!open_copy(library, copy_dir, why) || !take_entry(library, hash, why)) {
        library_close(library);
        return NULL;
    }
    return library;
}

plugin_library *library_open(const char *path, const char *copy_dir, failure *why) {
    buffer file = {0};
    digest hash;
    bool copied = library_read(path, &file, why) && library_keep_copy(&file, copy_dir, &hash, why);
    buffer_free(&file);
    return copied ? library_load(copy_dir, &hash, why) : NULL;
}

void plugin_retain(const plugin *retained) {
    retained->library->references++;
}

void plugin_release(const plugin *released) {
    if (--released->library->references == 0) {
        library_close(released->library);
    }
}
