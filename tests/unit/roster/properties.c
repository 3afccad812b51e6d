/* What must hold on every tick of seeded random play, for every pair of fighters on every kind of ground. */
#include "check/mirror.h"
#include "sim/states.h"
#include "sim/terrain.h"
#include "support/random_play.h"
#include "support/roster.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum {
    SEEDS = 3,
    ROUND_SECONDS = 25,
    /* Bodies may be pressed together for a moment, as by a moving platform. */
    OVERLAP_TICKS = 3,
};

TestSuite(properties, .timeout = 240);

static const sim_stage rough_stage = {
    .id = "rough",
    .theme = "dojo",
    .left_mm = -5000,
    .right_mm = 6000,
    .pit_mm = -4000,
    .spawns = {{-1000, 0}, {900, 0}},
    .platform_count = 9,
    .platforms = {{-5000, -3000, 0, -500, .surface = SIM_SURFACE_ICE},
                  {-3000, 2000, 0, -500},
                  {2000, 3000, 0, -500, .surface = SIM_SURFACE_MUD},
                  {3000, 3400, 0, -500, .surface = SIM_SURFACE_SPRING, .strength = 15000},
                  {3400, 3800, 0, -500, .surface = SIM_SURFACE_HAZARD, .strength = 40},
                  {5200, 6000, 600, -500},
                  {-4000, -2500, 1800, 1799, .one_way = 1},
                  {-1500, 0, 900, 850, .one_way = 1, .travel_x_mm = 2500, .travel_y_mm = 1400,
                   .period_ticks = 241},
                  {1000, 2500, 3200, 3000, .travel_x_mm = -1800, .period_ticks = 170}},
};

typedef void tick_check(const sparring *bout, const char *match);

static void play_match(sparring *bout, uint32_t seed, tick_check *check) {
    char match[160];
    snprintf(match, sizeof match, "%s against %s on %s, seed %u", bout->setup.kits[0]->table.id,
             bout->setup.kits[1]->table.id, bout->setup.descriptor.stage.id, seed);
    masher players[2] = {{.chance = sim_mix(2 * seed)}, {.chance = sim_mix(2 * seed + 1)}};
    bout->setup.descriptor.seed = seed;
    bout->setup.descriptor.round_seconds = ROUND_SECONDS;
    sim_start(&bout->setup, &bout->state);
    check(bout, match);
    int32_t limit = sim_tick_limit(&bout->setup.descriptor);
    while (!sim_is_finished(&bout->state) && bout->state.tick < limit) {
        bout->held[0] = mash(&players[0], bout, 0);
        bout->held[1] = mash(&players[1], bout, 1);
        sparring_step(bout);
        check(bout, match);
    }
    cr_assert(sim_is_finished(&bout->state), "%s does not end", match);
}

/* Calls `check` before tick 0 and after every tick. */
static void play_every_pair(tick_check *check) {
    long seeds = seeds_or(SEEDS);
    uint32_t seed = 0;
    FOR_EACH_FIGHTER(first) {
        FOR_EACH_FIGHTER(second) {
            for (long i = 0; i < 3 * seeds; i++) {
                sparring bout;
                sparring_begin(&bout, first, second, 0);
                bout.setup.descriptor.stage =
                    i % 3 == 2 ? rough_stage : bundled_stage(i % 3 ? "terraces" : "dojo");
                play_match(&bout, seed++, check);
            }
        }
    }
}

static void check_mirror(const sparring *bout, const char *match) {
    static sparring image;
    if (bout->state.tick == 0) {
        image.setup = mirror_setup(&bout->setup);
        sim_start(&image.setup, &image.state);
    } else {
        mirror_inputs(image.held, bout->held);
        sparring_step(&image);
    }
    const char *difference = mirror_difference(&bout->state, &image.state);
    if (difference) {
        cr_assert_fail("%s: %s", match, difference);
    }
}

Test(properties, swapping_seats_and_mirroring_inputs_gives_the_mirrored_match) {
    play_every_pair(check_mirror);
}

Test(properties, rewinding_up_to_forty_ticks_and_stepping_again_gives_the_same_hash) {
    play_every_pair(check_rewind);
}

static const char *misplacement(const sparring *bout, const sim_fighter *fighter) {
    const sim_stage *stage = &bout->setup.descriptor.stage;
    if (fighter->x < sim_units(stage->left_mm) || fighter->x > sim_units(stage->right_mm)) {
        return "is beyond a wall";
    }
    if (fighter->y > sim_units(15000) ||
        (fighter->y < 0 && stage->platform_count != rough_stage.platform_count)) {
        return "is under the floor or out of sight";
    }
    if (fighter->y < sim_units(stage->pit_mm) && fighter->health > 0 &&
        bout->state.phase == SIM_PHASE_FIGHT && fighter->state != ARENA_STATE_THROWN) {
        return "is alive in the pit";
    }
    for (const sim_platform *platform = stage->platforms; platform < stage->platforms + stage->platform_count;
         platform++) {
        sim_box feet = {fighter->x, fighter->y, fighter->x + 1, fighter->y + 1};
        if (!platform->one_way && boxes_overlap(feet, terrain_platform_box(platform, bout->state.tick))) {
            return "is inside a platform";
        }
    }
    return NULL;
}

static int32_t states_seen[ARENA_STATE_COUNT];

static void check_bodies(const sparring *bout, const char *match) {
    static int32_t overlap_ticks;
    const sim_fighter *fighters = bout->state.fighters;
    const sim_kit *const *kits = bout->setup.kits;
    bool overlap = sim_is_solid(kits[0], &fighters[0]) && sim_is_solid(kits[1], &fighters[1]) &&
                   boxes_overlap(sim_push_box(kits[0], &fighters[0]), sim_push_box(kits[1], &fighters[1]));
    overlap_ticks = overlap ? overlap_ticks + 1 : 0;
    for (int seat = 0; seat < 2; seat++) {
        const char *fault = overlap_ticks > OVERLAP_TICKS ? "stays inside the other"
                            : is_stuck(&fighters[seat])   ? "is stuck"
                                                          : misplacement(bout, &fighters[seat]);
        if (fault) {
            cr_assert_fail("%s: after tick %d, seat %d (%s) %s", match, bout->state.tick - 1, seat,
                           sim_states[fighters[seat].state].name, fault);
        }
        states_seen[fighters[seat].state]++;
    }
}

Test(properties, nobody_leaves_the_stage_stays_inside_another_or_is_stuck_and_every_match_ends) {
    play_every_pair(check_bodies);
    for (int32_t state = 0; state < ARENA_STATE_COUNT; state++) {
        cr_expect_gt(states_seen[state], 0, "random play never reached %s", sim_states[state].name);
    }
}
