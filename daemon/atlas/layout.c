#include "atlas/layout.h"

#include "sim/arithmetic.h"
#include "sim/descriptor.h"

#include <strings.h>

enum {
    SOLID_DEPTH_MM = 1000,
    ONE_WAY_DEPTH_MM = 140,
    BELOW_PIT_MM = 4000,
    HEADROOM_MM = 2100,
    MAX_SPRING_SPEED = 40000,
    MAX_HAZARD_DAMAGE = 10000,
    MAX_MM_A_TICK = 200,
    MAX_PERIOD_TICKS = 600 * SIM_TICKS_PER_SECOND,
    MAX_PICKUP_AMOUNT = 3000,
    PICKUP_PERIOD_TICKS = 20 * SIM_TICKS_PER_SECOND,
};

static const int32_t pickup_amounts[SIM_PICKUP_KIND_COUNT] = {
    [SIM_PICKUP_HEALTH] = 200, [SIM_PICKUP_METER] = 1000};

sim_platform layout_mirror_platform(sim_platform platform, int32_t mirror_mm) {
    sim_platform image = platform;
    image.left_mm = mirror_mm - platform.right_mm;
    image.right_mm = mirror_mm - platform.left_mm;
    image.travel_x_mm = -platform.travel_x_mm;
    return image;
}

bool layout_add_platform(layout *self, sim_platform platform, layout_note note) {
    sim_stage *stage = &self->stage;
    for (int32_t i = 0; note.is_ground && i < stage->platform_count; i++) {
        sim_platform *old = &stage->platforms[i];
        if (self->notes[i].is_ground && old->right_mm == platform.left_mm && old->top_mm == platform.top_mm &&
            old->surface == platform.surface && old->strength == platform.strength) {
            old->right_mm = platform.right_mm;
            return true;
        }
    }
    if (stage->platform_count == SIM_MAX_PLATFORMS) {
        return false;
    }
    self->notes[stage->platform_count] = note;
    stage->platforms[stage->platform_count++] = platform;
    return true;
}

bool layout_add_pickup(layout *self, sim_pickup pickup, int line) {
    if (self->stage.pickup_count == SIM_MAX_PICKUPS) {
        return false;
    }
    self->pickup_lines[self->stage.pickup_count] = line;
    self->stage.pickups[self->stage.pickup_count++] = pickup;
    return true;
}

bool layout_takes_mirrored(phrase *value) {
    phrase ahead = *value;
    bool found = phrase_takes(&ahead, ",") && phrase_takes(&ahead, "mirrored");
    *value = found ? ahead : *value;
    return found;
}

static int32_t read_period(phrase *value) {
    return phrase_number(value, MEASURE_TIME, SIM_TICKS_PER_SECOND, MAX_PERIOD_TICKS);
}

static void read_motion(sim_platform *platform, phrase *value) {
    do {
        int32_t distance_mm = phrase_number(value, MEASURE_LENGTH, 1, PHRASE_MAX_LENGTH_MM);
        if (phrase_takes(value, "left")) {
            platform->travel_x_mm = -distance_mm;
        } else if (phrase_takes(value, "right")) {
            platform->travel_x_mm = distance_mm;
        } else if (phrase_takes(value, "down")) {
            platform->travel_y_mm = -distance_mm;
        } else if (phrase_takes(value, "up")) {
            platform->travel_y_mm = distance_mm;
        } else {
            phrase_miss(value, "left, right, up or down");
        }
    } while (phrase_takes(value, "and"));
    phrase_needs(value, "every");
    platform->period_ticks = read_period(value);
    int32_t travel_mm = sim_max(sim_abs(platform->travel_x_mm), sim_abs(platform->travel_y_mm));
    if (2 * travel_mm > platform->period_ticks * MAX_MM_A_TICK) {
        phrase_fail(value, "it would move faster than 12 m/s");
    }
}

static bool read_surface(sim_platform *platform, phrase *value) {
    int32_t surface = phrase_takes_one_of(value, sim_surface_name, SIM_SURFACE_COUNT);
    if (surface < 0) {
        return false;
    }
    if (platform->surface != SIM_SURFACE_PLAIN) {
        phrase_fail(value, "a platform has one surface, and this one is %s already",
                    sim_surface_name(platform->surface));
    }
    platform->surface = surface;
    platform->strength =
        surface == SIM_SURFACE_SPRING   ? phrase_number(value, MEASURE_SPEED, 1000, MAX_SPRING_SPEED)
        : surface == SIM_SURFACE_HAZARD ? phrase_number(value, MEASURE_COUNT, 1, MAX_HAZARD_DAMAGE)
                                        : 0;
    return true;
}

static void read_platform(layout *self, layout_note note, bool one_way, phrase *value) {
    sim_platform platform = {.one_way = one_way, .left_mm = phrase_length(value)};
    phrase_needs(value, "to");
    sim_spawn corner = phrase_place(value);
    platform.right_mm = sim_max(corner.x_mm, platform.left_mm);
    platform.left_mm = sim_min(corner.x_mm, platform.left_mm);
    platform.top_mm = corner.y_mm;
    if (platform.left_mm == platform.right_mm) {
        phrase_fail(value, "the platform has no width");
    }
    int32_t depth_mm = one_way ? ONE_WAY_DEPTH_MM : SOLID_DEPTH_MM;
    bool mirrored = false;
    while (phrase_takes(value, ",")) {
        if (phrase_takes(value, "mirrored")) {
            mirrored = true;
        } else if (phrase_takes(value, "scenery")) {
            note.is_scenery = true;
        } else if (!note.is_ground && phrase_takes(value, "depth")) {
            depth_mm = phrase_number(value, MEASURE_LENGTH, 1, PHRASE_MAX_LENGTH_MM / 4);
        } else if (!note.is_ground && phrase_takes(value, "moves")) {
            read_motion(&platform, value);
        } else if (!read_surface(&platform, value)) {
            phrase_miss(value, note.is_ground
                                   ? "ice, mud, spring, hazard, scenery or mirrored"
                                   : "ice, mud, spring, hazard, depth, moves, scenery or mirrored");
        }
    }
    platform.bottom_mm = platform.top_mm - depth_mm;
    if (!layout_add_platform(self, platform, note) ||
        (mirrored && !layout_add_platform(self, layout_mirror_platform(platform, self->mirror_mm), note))) {
        phrase_fail(value, "there may be at most %d platforms", SIM_MAX_PLATFORMS);
    }
}

static void read_pickup(layout *self, int32_t kind, int line, phrase *value) {
    sim_pickup pickup = {kind, pickup_amounts[kind], PICKUP_PERIOD_TICKS, phrase_place(value)};
    bool mirrored = false;
    while (phrase_takes(value, ",")) {
        if (phrase_takes(value, "mirrored")) {
            mirrored = true;
        } else if (phrase_takes(value, "gives")) {
            pickup.amount = phrase_number(value, MEASURE_COUNT, 1, MAX_PICKUP_AMOUNT);
        } else if (phrase_takes(value, "every")) {
            pickup.period_ticks = read_period(value);
        } else {
            phrase_miss(value, "gives, every or mirrored");
        }
    }
    sim_pickup image = pickup;
    image.place.x_mm = self->mirror_mm - pickup.place.x_mm;
    if (!layout_add_pickup(self, pickup, line) || (mirrored && !layout_add_pickup(self, image, line))) {
        phrase_fail(value, "there may be at most %d pickups", SIM_MAX_PICKUPS);
    }
}

bool layout_read(layout *self, const ini_entry *entry, phrase *value) {
    for (int32_t kind = 0; kind < SIM_PICKUP_KIND_COUNT; kind++) {
        if (strcasecmp(entry->key, sim_pickup_kind_name(kind)) == 0) {
            read_pickup(self, kind, entry->line, value);
            return true;
        }
    }
    layout_note note = {entry->path, entry->line, .is_ground = strcasecmp(entry->key, "ground") == 0};
    bool one_way = strcasecmp(entry->key, "one_way") == 0 || strcasecmp(entry->key, "one-way") == 0;
    bool is_platform = one_way || note.is_ground || strcasecmp(entry->key, "solid") == 0;
    if (is_platform) {
        read_platform(self, note, one_way, value);
    }
    return is_platform;
}

void layout_dig(layout *self, int32_t pit_mm) {
    self->stage.pit_mm = pit_mm;
    for (int32_t i = 0; i < self->stage.platform_count; i++) {
        if (self->notes[i].is_ground) {
            self->stage.platforms[i].bottom_mm = pit_mm - BELOW_PIT_MM;
        }
    }
}

int32_t layout_floor_at(const sim_stage *stage, sim_spawn place) {
    int32_t floor = -1;
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *platform = &stage->platforms[i];
        if (platform->period_ticks != 0 || !sim_within(place.x_mm, platform->left_mm, platform->right_mm)) {
            continue;
        }
        if (platform->top_mm == place.y_mm && platform->surface < SIM_SURFACE_SPRING) {
            floor = i;
        } else if (!platform->one_way && platform->top_mm > place.y_mm &&
                   platform->bottom_mm < place.y_mm + HEADROOM_MM) {
            return -1;
        }
    }
    return floor;
}
