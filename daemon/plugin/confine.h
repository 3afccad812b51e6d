/* The seccomp filter of a process that vets a plugin. A call that it does not allow ends it with SIGSYS. */
#pragma once

#include <stdbool.h>

/* Leaves what dlopen needs, and writing to that one descriptor. False when the kernel has no seccomp. */
bool confine_process(int output);
