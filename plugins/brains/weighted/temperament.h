/* What sets one profile of the weighted brain apart from another. */
#pragma once

#include <arena/brain.h>

typedef struct temperament {
    /* Weights, in hundredths. They need not add up. */
    int32_t attack; /* within range */
    int32_t block;  /* while under attack */
    int32_t retreat;
    int32_t wait;
    int32_t decision_ticks;

    /* Chances, which an enemy's skill scales. */
    int32_t reading_percent; /* of noticing an attack or a jump at once, and of the right guard or answer */
    int32_t punish_percent;  /* of taking an opening */
    int32_t combo_percent;   /* of following a hit with a cancel, each time */
    int32_t special_percent; /* of thinking of specials and supers at all, each time */

    /* Habits. */
    int32_t jump_percent; /* of approaching by a jump, from where one would land */
    int32_t run_percent;  /* of running, from afar */
    int32_t distance_mm;  /* not 0: it fights with projectiles, and retreats only from someone this near */
} temperament;
