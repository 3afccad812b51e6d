/* The hall's table of matches, and the ways out of it. */
#pragma once

#include "hall/internal.h"

/* What a match is besides its lineup and its inputs. */
typedef struct match_terms {
    billing billed;
    seat_tokens tokens;
    digest engine;
    int64_t started_at_ms;
} match_terms;

/* Takes over the lineup. */
entry *entry_add(hall *self, const char *id, const lineup *players, const match_terms *terms,
                 entry_state state);
entry *entry_find(const hall *self, const char *id);

/* These free it: with no result; with its viewers sent to where it has gone; with its result sent off. */
void entry_remove(hall *self, entry *live);
void entry_send_on(hall *self, entry *live);
void entry_finish(hall *self, entry *over);

/* Marks the entry as calling. Release the call with free(). */
entry_call *entry_begin_call(hall *self, entry *live);

/* The call's entry, or NULL if it has gone. */
entry *entry_end_call(const entry_call *call);
