/* The stage and gauntlet files that are known, and the atlas that their last good versions make. A file takes
 * the place of one of the same name that has a lower rank. These calls block. */
#pragma once

#include "atlas/gauntlet_files.h"
#include "atlas/stage_file.h"

typedef struct shelf shelf;

shelf *shelf_new(warning_sink warnings);
void shelf_free(shelf *self);

/* Reads a stage at once, and notes a file of the gauntlet for shelf_read_gauntlet. After a mistake the file's
 * last good version stays. */
bool shelf_put(shelf *self, const char *path, int rank, failure *why);
void shelf_remove(shelf *self, const char *path);

/* Puts each of a folder's files, and tells `mistakes` of those that it cannot. */
void shelf_put_folder(shelf *self, const char *folder, int rank, warning_sink mistakes);

bool shelf_gauntlet_has_changed(const shelf *self);

/* Does nothing unless one of its files has changed. After a mistake the last good gauntlet stays. */
bool shelf_read_gauntlet(shelf *self, failure *why);

/* Valid until the next call that changes the shelf. */
const atlas *shelf_atlas(const shelf *self);

/* The files bundled below a prefix, and then those of each folder, in one go. Any mistake fails it. The
 * caller frees it. */
atlas *shelf_load(const char *prefix, const char *const *folders, int folder_count, failure *why);
