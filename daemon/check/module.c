/* Whether a fighter carries its wasm module. */
#include "check/segments.h"
#include "check/stages.h"

void check_module(check_subject *subject) {
    const arena_plugin *entry = subject->entry;
    segments own = segments_of(subject->handle);
    size_t size = (uintptr_t)entry->module_end - (uintptr_t)entry->module_start;
    if (size == 0 || segments_room(&own, entry->module_start, PF_R) < size) {
        report_mistake(subject->report, CHECK_MODULE,
                       "it has no wasm module inside, so no browser could run it; build it with "
                       "`arena plugin build` or arena_add_fighter()");
    }
    report_done(subject->report, CHECK_MODULE);
}
