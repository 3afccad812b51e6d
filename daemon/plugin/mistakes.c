#include "plugin/mistakes.h"

void mistakes_note(void *context, const char *mistake) {
    mistakes *found = context;
    if (found->count++ == 0) {
        failure_set(&found->first, "%s", mistake);
    }
}

bool mistakes_none(const mistakes *found, failure *why) {
    if (found->count > 1) {
        return FAIL(why, "%s (the first of %d mistakes)", found->first.text, found->count);
    }
    return found->count == 0 || FAIL(why, "%s", found->first.text);
}
