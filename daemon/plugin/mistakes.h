/* Sums up any number of mistakes in one line, for a log. */
#pragma once

#include "base/failure.h"

/* Starts zeroed. */
typedef struct mistakes {
    failure first;
    int count;
} mistakes;

/* A sim_mistake_handler, whose context is one of these. */
void mistakes_note(void *context, const char *mistake);

/* Fails when there was any. */
bool mistakes_none(const mistakes *found, failure *why);
