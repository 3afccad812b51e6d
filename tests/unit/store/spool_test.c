/* What a power cut would leave of the spool. The program's own fsync stands before the C library's. */
#include "base/file.h"
#include "store/spool.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    MOST_SYNCS = 4
};

static struct stat synced[MOST_SYNCS];
static int sync_count;
static bool disk_fails;

static file_path folder;
static spool_entry entry;
static failure why;

int fsync(int descriptor) { /* NOLINT(readability-inconsistent-declaration-parameter-name) */
    if (disk_fails) {
        errno = EIO;
        return -1;
    }
    if (sync_count < MOST_SYNCS) {
        fstat(descriptor, &synced[sync_count++]);
    }
    return (int)syscall(SYS_fsync, descriptor);
}

static void start(void) {
    cr_assert(file_make_temporary_folder(&folder, "arena-spool", &why), "%s", why.text);
    buffer replay_file = {0};
    buffer_append(&replay_file, "replay", strlen("replay"));
    spool_entry_make(&entry, &(store_match){"a", "finished", 12, "{}"}, &replay_file);
    buffer_free(&replay_file);
}

static void stop(void) {
    buffer_free(&entry.encoded);
    file_remove_tree(folder.text);
}

TestSuite(spool, .init = start, .fini = stop, .timeout = 60);

static ino_t inode_of(const char *name) {
    file_path path;
    struct stat facts = {0};
    cr_assert(file_join(&path, folder.text, name, &why) && stat(path.text, &facts) == 0);
    return facts.st_ino;
}

Test(spool, the_whole_file_and_then_its_name_are_on_the_disk_before_it_counts_as_written) {
    cr_assert(spool_write(folder.text, &entry, &why), "%s", why.text);
    cr_assert_eq(sync_count, 2);
    cr_expect(synced[0].st_ino == inode_of("a.result") && (size_t)synced[0].st_size == entry.encoded.size);
    cr_expect_eq(synced[1].st_ino, inode_of("."));
}

Test(spool, a_disk_that_cannot_sync_is_a_failure_with_its_cause) {
    disk_fails = true;
    cr_assert_not(spool_write(folder.text, &entry, &why));
    cr_expect_not_null(strstr(why.text, strerror(EIO)), "%s", why.text);
}
