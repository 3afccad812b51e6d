/* What must hold on every tick of seeded random play, in every mode on every stage, and in every level. */
#include "sim/states.h"
#include "sim/terrain.h"
#include "support/bundled.h"
#include "support/random_play.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum {
    BRAWL_SECONDS = 40,
    LEVEL_SECONDS = 20,
    PURSE = 60,
};

TestSuite(properties, .timeout = 240);

static bool has_just_arrived(const sim_state *before, const sim_state *after, int32_t slot) {
    return !before->fighters[slot].present ||
           after->fighters[slot].shield_ticks > before->fighters[slot].shield_ticks;
}

static bool is_over(const sim_fighter *fighter, sim_box box) {
    return fighter->x > box.left && fighter->x < box.right;
}

static bool is_level_with(const sim_fighter *fighter, sim_box box) {
    return fighter->y > box.bottom && fighter->y < box.top;
}

static const char *crossing(const sim_platform *platform, int32_t tick, const sim_fighter *was,
                            const sim_fighter *is) {
    sim_box before = terrain_platform_box(platform, tick - 1);
    sim_box after = terrain_platform_box(platform, tick);
    bool stays_over = is_over(was, before) && is_over(is, after);
    bool drops = platform->one_way && (was->dropping_through != SIM_NONE || is->dropping_through != SIM_NONE);
    if (stays_over && was->y >= before.top && is->y < after.top && !drops) {
        return "has fallen through a platform";
    }
    if (platform->one_way) {
        return NULL;
    }
    if (is_over(is, after) && is_level_with(is, after)) {
        return "is inside a platform";
    }
    if (stays_over && was->y <= before.bottom && is->y >= after.top) {
        return "has risen through a platform";
    }
    bool changes_side =
        (was->x <= before.left && is->x >= after.right) || (was->x >= before.right && is->x <= after.left);
    return changes_side && is_level_with(was, before) && is_level_with(is, after) ? "has gone through a wall"
                                                                                  : NULL;
}

static const char *misplacement(const sparring *bout, const sim_state *before, int32_t slot) {
    const sim_stage *stage = &bout->setup.descriptor.stage;
    const sim_fighter *fighter = &bout->state.fighters[slot];
    if (fighter->x < sim_units(stage->left_mm) || fighter->x > sim_units(stage->right_mm)) {
        return "is beyond a wall";
    }
    if (fighter->y < sim_units(stage->pit_mm) && fighter->health > 0 &&
        bout->state.phase == SIM_PHASE_FIGHT && fighter->state != ARENA_STATE_THROWN) {
        return "is alive in the pit";
    }
    const sim_fighter *was = has_just_arrived(before, &bout->state, slot) ? fighter : &before->fighters[slot];
    const char *fault = is_stuck(fighter) ? "is stuck" : NULL;
    for (int32_t i = 0; !fault && i < stage->platform_count; i++) {
        fault = crossing(&stage->platforms[i], bout->state.tick, was, fighter);
    }
    return fault;
}

static int32_t events_seen[SIM_EVENT_TYPE_COUNT];

static void check_tick(const sparring *bout, const sim_state *before, const char *match) {
    check_rewind(bout, match);
    /* A duel's next round puts everyone back. */
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS && bout->state.round == before->round; slot++) {
        const sim_fighter *fighter = &bout->state.fighters[slot];
        const char *fault = fighter->present ? misplacement(bout, before, slot) : NULL;
        if (fault) {
            cr_assert_fail("%s: after tick %d, slot %d (%s, at %d, %d) %s", match, before->tick, slot,
                           sim_states[fighter->state].name, sim_mm(fighter->x), sim_mm(fighter->y), fault);
        }
    }
    for (int32_t i = 0; i < bout->events.count; i++) {
        events_seen[bout->events.items[i].type]++;
    }
}

/* Enemies mash too, which tries more than their brains would. */
static void play(const lineup_request *request) {
    lineup cast;
    failure why;
    cr_assert(lineup_from_request(&cast, bundled_registry(), request, &why), "%s", why.text);
    sparring bout = {.setup = cast.setup};
    const sim_descriptor *descriptor = &bout.setup.descriptor;
    char match[160];
    snprintf(match, sizeof match, "%s for %d on %s, seed %u", request->mode, request->seat_count,
             descriptor->stage.id, request->seed);
    masher players[SIM_MAX_FIGHTERS];
    for (uint32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        players[slot] = (masher){.chance = sim_mix(SIM_MAX_FIGHTERS * request->seed + slot)};
    }
    sim_start(&bout.setup, &bout.state);
    check_rewind(&bout, match);
    while (!sim_is_finished(&bout.state) && bout.state.tick < sim_tick_limit(descriptor)) {
        sim_state before = bout.state;
        for (int32_t slot = 0; slot < sim_input_count(descriptor); slot++) {
            bout.held[slot] = before.fighters[slot].present ? mash(&players[slot], &bout, slot) : 0;
        }
        sparring_step(&bout);
        check_tick(&bout, &before, match);
    }
    cr_assert(sim_is_finished(&bout.state), "%s does not end", match);
    lineup_release(&cast);
}

Test(properties, on_every_stage_in_every_mode_rewinding_agrees_nothing_tunnels_and_the_match_ends) {
    const atlas *places = bundled_atlas();
    uint32_t seed = 0;
    for (long pass = 0; pass < seeds_or(2); pass++) {
        for (int32_t i = 0; i < places->stage_count; i++) {
            for (int32_t mode = 0; mode < SIM_MODE_GAUNTLET; mode++) {
                const sim_mode_facts *facts = sim_mode_facts_of(mode);
                for (int32_t seats = facts->fewest_seats; seats <= facts->most_seats; seats++) {
                    play(&(lineup_request){facts->name, places->stages[i].stage.id, seed++,
                                           .rounds = 1 + (int32_t)(pass % 2), .round_seconds = BRAWL_SECONDS,
                                           .seat_count = seats});
                }
            }
        }
    }
    cr_expect(events_seen[SIM_EVENT_HEALTH] && events_seen[SIM_EVENT_METER] && events_seen[SIM_EVENT_DOWN]);
}

Test(properties, in_every_level_rewinding_agrees_nothing_tunnels_and_the_match_ends) {
    const atlas_gauntlet *gauntlet = &bundled_atlas()->gauntlet;
    uint32_t seed = 0;
    for (long pass = 0; pass < seeds_or(1); pass++) {
        for (int32_t i = 0; i < gauntlet->level_count; i++, seed++) {
            level_plan plan = gauntlet->levels[i];
            plan.seconds = LEVEL_SECONDS;
            /* A masher does not get far, so the players begin at some enemy's post. */
            for (uint32_t seat = 0; seat < SIM_MAX_PLAYERS && plan.level.enemy_count > 0; seat++) {
                plan.stage.spawns[seat] =
                    plan.level.enemies[sim_mix(seed + seat) % (uint32_t)plan.level.enemy_count].post;
            }
            play(&(lineup_request){"gauntlet", .seed = seed, .seat_count = 1 + (int32_t)((i + pass) % 2),
                                   .seats = {{.purse = PURSE}, {.purse = PURSE}}, .plan = &plan});
        }
    }
    cr_expect(events_seen[SIM_EVENT_COIN] && events_seen[SIM_EVENT_DOWN]);
}
