/* Players' names: any script, in one normal form, and unable to disturb the text around them. */
#pragma once

#include "proto/messages.h"

enum {
    NAME_MAX_GRAPHEMES = 20,
    NAME_MAX_STACKED_MARKS = 8,
};

typedef struct player_name {
    char text[PROTO_MAX_NAME_BYTES + 1];
} player_name;

/* Tidies what a person typed, and cuts it between graphemes to fit. docs/lobby.md has the rules. */
bool name_from_text(player_name *name, const char *typed, failure *why);

/* Such as "Swift Otter 42". */
player_name name_by_chance(void);
