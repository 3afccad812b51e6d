/* `arena plugin build`: from a folder of C files to the one file that ships. */
#include "base/memory.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"
#include "cli/plugin/build_proof.h"
#include "cli/plugin/folder.h"
#include "cli/plugin/template.h"
#include "cli/plugin/toolchain.h"
#include "plugin/library.h"
#include "plugin_build_flags.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In the scratch folder. */
#define MODULE_FILE "module.wasm"
#define EMBEDDING_SOURCE "module.c"
#define EMBEDDING_OBJECT "module.o"
#define LINKED_FILE "plugin.so"

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    MAX_FLAGS = 32,
    OBJECT_NAME_BYTES = 32,
};

typedef struct build {
    plugin_folder folder;
    toolchain tools;
    file_path headers;
    file_path scratch;
    buffer output; /* of the tools */
    bool is_fighter;
} build;

/* The two things that a source becomes. */
typedef struct target {
    const char *name;
    const char *const *flags;
} target;

static const target native = {"native", ARGUMENTS(NATIVE_FLAGS, "-std=c11", "-O2", "-g", "-fPIC", "-Wall",
                                                  "-Wextra", "-Wno-missing-field-initializers")};
static const target wasm = {"wasm", ARGUMENTS(MODULE_FLAGS)};

typedef struct command_line {
    const char *items[MAX_FLAGS + PLUGIN_FOLDER_MAX_SOURCES];
    size_t count;
} command_line;

static void add(command_line *line, const char *const *arguments) {
    for (; *arguments; arguments++) {
        assert(line->count + 1 < COUNT_OF(line->items));
        line->items[line->count++] = *arguments;
    }
}

static const char *name_object(char name[OBJECT_NAME_BYTES], const target *made, int index) {
    snprintf(name, OBJECT_NAME_BYTES, "%s-%d.o", made->name, index);
    return name;
}

/* Only ARENA_EXPORT_FIGHTER refers to this symbol. */
static bool note_kind(build *self, const char *object, failure *why) {
    static const char symbol[] = "arena_module_start";
    buffer bytes = {0};
    bool read = file_read(object, LIBRARY_MAX_BYTES, &bytes, why);
    self->is_fighter |= read && memmem(bytes.data, bytes.size, symbol, sizeof symbol);
    buffer_free(&bytes);
    return read;
}

static bool compile(build *self, const target *made, int index, failure *why) {
    char name[OBJECT_NAME_BYTES];
    file_path source;
    file_path object;
    command_line line = {{self->tools.clang.text}, 1};
    add(&line, made->flags);
    add(&line, ARGUMENTS("-fmacro-backtrace-limit=1")); /* tables are macros within macros */
    add(&line, ARGUMENTS("-I", self->headers.text, "-c", source.text, "-o", object.text));
    return file_join(&source, self->folder.path.text, self->folder.sources[index], why) &&
           file_join(&object, self->scratch.text, name_object(name, made, index), why) &&
           toolchain_run(line.items, NULL, &self->output, why) && note_kind(self, object.text, why);
}

static bool compile_all(build *self, const target *made, failure *why) {
    bool compiled = true;
    for (int i = 0; compiled && i < self->folder.source_count; i++) {
        compiled = compile(self, made, i, why);
    }
    return compiled;
}

static bool link_all(build *self, const target *made, const char *const *arguments, failure *why) {
    char names[PLUGIN_FOLDER_MAX_SOURCES][OBJECT_NAME_BYTES];
    command_line line = {0};
    add(&line, arguments);
    for (int i = 0; i < self->folder.source_count; i++) {
        add(&line, ARGUMENTS(name_object(names[i], made, i)));
    }
    return toolchain_run(line.items, self->scratch.text, &self->output, why);
}

static bool make_module_object(build *self, failure *why) {
    file_path embedding;
    const template_blank blanks[] = {{"@module@", MODULE_FILE}, {0}};
    if (!compile_all(self, &wasm, why)) {
        failure_add_context(why, "a fighter is built to wasm too, where there is no C library");
        return false;
    }
    return link_all(self, &wasm,
                    ARGUMENTS(self->tools.wasm_linker.text, MODULE_LINK_FLAGS, "-o", MODULE_FILE), why) &&
           file_join(&embedding, self->scratch.text, EMBEDDING_SOURCE, why) &&
           template_fill(BUNDLED_EMBEDDING, blanks, embedding.text, why) &&
           toolchain_run(ARGUMENTS(self->tools.clang.text, "-c", EMBEDDING_SOURCE, "-o", EMBEDDING_OBJECT),
                         self->scratch.text, &self->output, why);
}

/* With no C library, so that none need be installed. The host has the few functions that a plugin may call.
 */
static bool link_plugin(build *self, failure *why) {
    return link_all(self, &native,
                    ARGUMENTS(self->tools.native_linker.text, "--shared", "--build-id", "--eh-frame-hdr",
                              "-o", LINKED_FILE, self->is_fighter ? EMBEDDING_OBJECT : NULL),
                    why);
}

static bool deliver(const build *self, failure *why) {
    file_path linked;
    buffer file = {0};
    bool delivered = file_join(&linked, self->scratch.text, LINKED_FILE, why) &&
                     plugin_build_prove(linked.text, self->scratch.text, self->folder.path.text, why) &&
                     file_read(linked.text, LIBRARY_MAX_BYTES, &file, why) &&
                     file_write(self->folder.product.text, file.data, file.size, why);
    buffer_free(&file);
    return delivered;
}

static bool make(build *self, failure *why) {
    bool linked = compile_all(self, &native, why) && (!self->is_fighter || make_module_object(self, why)) &&
                  link_plugin(self, why);
    if (self->output.size > 0) {
        fwrite(self->output.data, 1, self->output.size, stderr);
    }
    buffer_free(&self->output);
    if (linked && deliver(self, why)) {
        return true;
    }
    failure_add_context(why, "did not build %s", self->folder.product.text);
    if (access(self->folder.product.text, F_OK) == 0) {
        command_fail(why);
        failure_set(why, "%s is still the last good build", self->folder.product.text);
    }
    return false;
}

int command_plugin_build(int argc, char **argv) {
    const char *path = NULL;
    bool quiet = false;
    const flag flags[] = {
        {"DIR", NULL, "a folder, whose .c files make one fighter or brain", .text = &path},
        {"--quiet", NULL, "print only warnings and errors", .on = &quiet},
        {0},
    };
    flags_parse(&(flag_table){"arena plugin build",
                              "Makes DIR/NAME.so, where NAME is the folder's own. Needs clang and lld.",
                              flags},
                argc, argv);
    build self = {0};
    failure why;
    sigset_t before;
    toolchain_hold_signals(&before);
    bool built = plugin_folder_read(&self.folder, path, &why) && toolchain_find(&self.tools, &why) &&
                 file_find_bundled(&self.headers, BUNDLED_HEADERS, &why) &&
                 file_make_temporary_folder(&self.scratch, "arena-build", &why);
    if (built) {
        built = make(&self, &why);
        file_remove_tree(self.scratch.text);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (built && !quiet) {
        printf("Built the %s %s\n", self.is_fighter ? "fighter" : "brain", self.folder.product.text);
    }
    return built ? EXIT_SUCCESS : command_fail(&why);
}
