#include "base/file.h"
#include "base/folder_watch.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct changes {
    int count;
    off_t last_size;
} changes;

static void note_change(void *context, const char *path, bool present) {
    changes *seen = context;
    struct stat facts;
    cr_assert(present && stat(path, &facts) == 0);
    seen->count++;
    seen->last_size = facts.st_size;
}

Test(folder_watch, a_copy_that_is_seen_half_done_is_one_change) {
    file_path folder;
    file_path path;
    failure why;
    cr_assert(file_make_temporary_folder(&folder, "watch", &why) &&
              file_join(&path, folder.text, "a.so", &why));
    uv_loop_t *loop = uv_default_loop();
    changes seen = {0};
    folder_watch *watch = folder_watch_new(loop, folder.text, ".so", note_change, &seen, &why);
    cr_assert(watch);
    uv_run(loop, UV_RUN_NOWAIT);

    FILE *file = fopen(path.text, "w");
    cr_assert(file);
    /* One turn takes the event, and the next looks at the empty file. */
    uv_run(loop, UV_RUN_NOWAIT);
    uv_run(loop, UV_RUN_NOWAIT);
    cr_assert(fputs("whole", file) >= 0 && fclose(file) == 0);
    while (seen.count == 0) {
        uv_run(loop, UV_RUN_ONCE);
    }
    cr_expect_eq(seen.count, 1);
    cr_expect_eq(seen.last_size, 5);

    folder_watch_free(watch);
    uv_run(loop, UV_RUN_DEFAULT);
    file_remove_tree(folder.text);
}
