/* One libFuzzer program for every target, so that there is one to link: fuzz --target=NAME [libFuzzer's
 * flags] */
#include "targets.h"

#include "base/memory.h"
#include "base/text.h"

#include <assert.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define FUZZ_ROW(name) {#name, fuzz_##name},
static const struct {
    const char *name;
    void (*run)(const uint8_t *bytes, size_t size);
} targets[] = {FUZZ_TARGETS(FUZZ_ROW)};

static size_t chosen;
static file_path folder;

const char *fuzz_folder(void) {
    return folder.text;
}

/* Written in place: a file that is emptied or replaced makes some file systems wait for the disk. */
file_path fuzz_file(const char *name, const void *bytes, size_t size) {
    file_path path;
    failure why;
    int file = file_join(&path, folder.text, name, &why) ? open(path.text, O_WRONLY | O_CREAT, 0600) : -1;
    bool written =
        file >= 0 && write(file, bytes, size) == (ssize_t)size && ftruncate(file, (off_t)size) == 0;
    assert(written);
    close(file);
    return path;
}

static void remove_folder(void) {
    file_remove_tree(folder.text);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    const char *name = *argc > 1 ? text_after((*argv)[1], "--target=") : NULL;
    while (chosen < COUNT_OF(targets) && (!name || strcmp(name, targets[chosen].name) != 0)) {
        chosen++;
    }
    if (chosen == COUNT_OF(targets)) {
        for (size_t i = 0; i < COUNT_OF(targets); i++) {
            printf("--target=%s\n", targets[i].name);
        }
        exit(EXIT_FAILURE);
    }
    failure why;
    bool ready = sodium_init() >= 0 && file_make_temporary_folder(&folder, "arena-fuzz", &why);
    assert(ready);
    return atexit(remove_folder);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    targets[chosen].run(bytes, size);
    return 0;
}
