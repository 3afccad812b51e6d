/* The platforms and pickups of a stage, a screen or a level, and the lines that describe them. */
#pragma once

#include "atlas/phrase.h"
#include "base/ini_file.h"

#define LAYOUT_KEYS "ground, solid, one_way, health, meter"

typedef struct layout_note {
    const char *path;
    int line;
    bool is_ground;  /* it goes down to below the pit, wherever that comes to be */
    bool is_scenery; /* nobody is meant to stand on it */
} layout_note;

typedef struct layout {
    sim_stage stage;
    layout_note notes[SIM_MAX_PLATFORMS];
    int pickup_lines[SIM_MAX_PICKUPS];
    int32_t mirror_mm; /* twice the x that "mirrored" turns about */
} layout;

/* Reads the value if the key is one of LAYOUT_KEYS, and says whether it is. */
bool layout_read(layout *self, const ini_entry *entry, phrase *value);

/* Takes ", mirrored" if it comes next. */
bool layout_takes_mirrored(phrase *value);

sim_platform layout_mirror_platform(sim_platform platform, int32_t mirror_mm);

/* Ground that only continues earlier ground is joined to it. False when there is no room. */
bool layout_add_platform(layout *self, sim_platform platform, layout_note note);
bool layout_add_pickup(layout *self, sim_pickup pickup, int line);

/* Sets the pit, and takes the ground down past it. */
void layout_dig(layout *self, int32_t pit_mm);

/* The still, harmless platform that a fighter put there would stand on, or -1. */
int32_t layout_floor_at(const sim_stage *stage, sim_spawn place);
