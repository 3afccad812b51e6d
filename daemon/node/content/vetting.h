/* The supervisor's side of vetting: one child process for one plugin file. */
#pragma once

#include "base/child.h"
#include "plugin/vet.h"

#include <uv.h>

/* The child is arenad itself, under this name. */
#define VETTING_PROGRAM_NAME "arenad-vet"

enum {
    VETTING_WALL_SECONDS = 20 /* besides VET_CPU_SECONDS, for a child that waits instead of running */
};

/* A zeroed one is idle. */
typedef struct vetting {
    child process;
    int reports;
    uv_timer_t *deadline; /* NULL while idle */
    bool overdue;
} vetting;

bool vetting_start(vetting *self, uv_loop_t *loop, const char *path, const char *copy_dir, bool bundled,
                   failure *why);

/* Call on SIGCHLD. True when the child has just ended; the report is then sound, whatever the child did.
 * `cut_short` is set when the deadline or somebody else killed it, which may be no fault of the file's. */
bool vetting_reap(vetting *self, vet_report *report, bool *cut_short);

/* Kills the child, if there is one. */
void vetting_cancel(vetting *self);

/* The child's main function. */
int vetting_run_child(int argc, char **argv);
