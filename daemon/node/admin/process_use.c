#include "node/admin/process_use.h"

#include "base/file.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, numbered as proc(5) has them. */
enum {
    FIELD_NAME = 2,
    FIELD_USER_TICKS = 14,
    FIELD_SYSTEM_TICKS = 15,
    FIELD_RESIDENT_PAGES = 24,
    STAT_BYTES = 4096,
    PROC_PATH_BYTES = 32,
};

/* The name may hold spaces and brackets of its own. */
static int64_t read_field(const char *line, int number) {
    const char *at = strrchr(line, ')');
    for (int field = FIELD_NAME; at && field < number; field++) {
        at = strchr(at + 1, ' ');
    }
    return at ? strtoll(at, NULL, 10) : 0;
}

static int64_t count_descriptors(pid_t pid) {
    char path[PROC_PATH_BYTES];
    snprintf(path, sizeof path, "/proc/%d/fd", (int)pid);
    struct stat facts;
    if (stat(path, &facts) == 0 && facts.st_size > 0) {
        return facts.st_size; /* since Linux 6.2, which saves listing thousands */
    }
    DIR *entries = opendir(path);
    if (!entries) {
        return 0;
    }
    int64_t count = 0;
    for (struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        count += entry->d_name[0] != '.';
    }
    closedir(entries);
    return count;
}

bool process_use_read(pid_t pid, process_use *use) {
    char path[PROC_PATH_BYTES];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)pid);
    buffer contents = {0};
    failure ignored;
    struct rlimit limit;
    bool exists = pid > 0 && file_read(path, STAT_BYTES, &contents, &ignored) && contents.size > 0 &&
                  prlimit(pid, RLIMIT_NOFILE, NULL, &limit) == 0;
    if (exists) {
        const char *line = (const char *)contents.data;
        int64_t ticks = read_field(line, FIELD_USER_TICKS) + read_field(line, FIELD_SYSTEM_TICKS);
        *use = (process_use){
            .resident_bytes = read_field(line, FIELD_RESIDENT_PAGES) * sysconf(_SC_PAGESIZE),
            .descriptors = count_descriptors(pid),
            .max_descriptors = (int64_t)limit.rlim_cur,
            .cpu_seconds = (double)ticks / (double)sysconf(_SC_CLK_TCK),
        };
    }
    buffer_free(&contents);
    return exists;
}
