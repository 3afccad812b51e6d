/* How `arena plugin dev` tells its arenad of each build: it keeps a JSON file, which /api/v1/dev passes on.
 */
#pragma once

/* In arenad's environment: the file's path. */
#define DEV_STATUS_VARIABLE "ARENA_DEV_STATUS"

enum {
    DEV_STATUS_MAX_BYTES = 512 << 10 /* room for a build's output with every byte escaped */
};
