/* Finds the quickest chain of leaps across the ledges. A leap is rehearsed only when a search first wants it.
 */
#pragma once

#include "leap.h"

/* Starts zeroed. */
typedef struct route_map {
    bool is_surveyed;
    ledges found;
    uint8_t styles[LEDGES_MAX][LEDGES_MAX][2]; /* of the leap from, onto, and to the left or right */
    uint8_t failures[LEDGES_MAX][LEDGES_MAX];
} route_map;

typedef struct route_goal {
    arena_point place;
    int32_t ledge; /* to stand on; NONE for an item to touch */
} route_goal;

typedef struct route_step {
    bool arrives; /* false: there is no way, and this leads only as near as there is */
    leap next;    /* with no style when only a walk is left */
} route_step;

static inline const ledges *route_ledges(route_map *map, const arena_observation *seen) {
    if (!map->is_surveyed) {
        map->is_surveyed = true;
        ledges_survey(&map->found, seen);
    }
    return &map->found;
}

/* From the fighter's place on that ledge. An enemy's way crosses no pit, and needs no run and no moving
 * ledge. */
route_step route_find(route_map *map, const arena_observation *seen, int32_t from, route_goal goal);

/* Makes later searches try that leap in another style, and prefer another way. */
void route_note_failure(route_map *map, const arena_observation *seen, leap way);
