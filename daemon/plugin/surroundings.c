#include "plugin/surroundings.h"

#include "sim/enemies.h"
#include "sim/items.h"
#include "sim/status.h"
#include "sim/twists.h"

#include <string.h>

_Static_assert((int)ARENA_GAUNTLET == (int)SIM_MODE_GAUNTLET &&
                   (int)ARENA_HAZARD == (int)SIM_SURFACE_HAZARD &&
                   (int)ARENA_ITEM_METER == (int)SIM_PICKUP_METER &&
                   (int)ARENA_MAX_PLATFORMS == (int)SIM_MAX_PLATFORMS,
               "the ABI and the rules must agree");

void surroundings_open(surroundings *around, const sim_setup *setup, int32_t slot) {
    *around = (surroundings){.setup = setup, .slot = slot};
    const sim_stage *stage = &setup->descriptor.stage;
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *platform = &stage->platforms[i];
        around->has_movers |= platform->period_ticks > 0;
        around->platforms[i] = (arena_platform){
            .left_mm = platform->left_mm,
            .right_mm = platform->right_mm,
            .top_mm = platform->top_mm,
            .bottom_mm = platform->bottom_mm,
            .one_way = platform->one_way,
            .surface = platform->surface,
            .strength = platform->strength,
            .period_ticks = platform->period_ticks,
            .travel = {platform->travel_x_mm, platform->travel_y_mm},
        };
    }
}

surroundings_news surroundings_news_of(const sim_setup *setup, const sim_state *state) {
    surroundings_news news = {.defeated = (uint32_t)state->defeated};
    for (int32_t i = 0; i < setup->descriptor.stage.pickup_count; i++) {
        news.pickups |= (uint32_t)items_has_pickup(setup, state, i) << i;
    }
    for (int32_t slot = setup->descriptor.seat_count; slot < sim_input_count(&setup->descriptor); slot++) {
        int32_t index = enemies_in_slot(state, slot);
        news.awake |= index == SIM_NONE ? 0 : 1U << index;
    }
    return news;
}

static void move_platforms(surroundings *around, int32_t tick) {
    const sim_stage *stage = &around->setup->descriptor.stage;
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *start = &stage->platforms[i];
        arena_platform *now = &around->platforms[i];
        if (now->period_ticks > 0) {
            now->shift = arena_platform_shift(now, tick);
            now->left_mm = start->left_mm + now->shift.x;
            now->right_mm = start->right_mm + now->shift.x;
            now->top_mm = start->top_mm + now->shift.y;
            now->bottom_mm = start->bottom_mm + now->shift.y;
        }
    }
}

static arena_item item_at(int32_t kind, int32_t amount, sim_spawn place) {
    return (arena_item){kind, amount, {place.x_mm, place.y_mm}};
}

static void list_pickups(surroundings *around, uint32_t there) {
    const sim_stage *stage = &around->setup->descriptor.stage;
    for (int32_t i = 0; i < stage->pickup_count; i++) {
        const sim_pickup *pickup = &stage->pickups[i];
        if (there >> i & 1) {
            around->pickups[around->pickup_count++] = item_at(pickup->kind, pickup->amount, pickup->place);
        }
    }
}

static void list_goals(surroundings *around, const sim_state *state, surroundings_news news) {
    const sim_level *level = &around->setup->descriptor.level;
    int32_t wave = SIM_MAX_WAVES;
    for (int32_t i = 0; level->must_defeat && i < level->enemy_count; i++) {
        wave = news.defeated >> i & 1 ? wave : sim_min(wave, level->enemies[i].wave);
    }
    for (int32_t i = 0; i < level->enemy_count; i++) {
        if (level->enemies[i].wave == wave && !((news.defeated | news.awake) >> i & 1)) {
            around->goals[around->goal_count++] = item_at(ARENA_ITEM_POST, 0, level->enemies[i].post);
        }
    }
    bool needs_coins = items_count_coins_taken(state) < level->must_collect;
    for (int32_t i = 0; needs_coins && i < level->coin_count; i++) {
        if (items_has_coin(state, i)) {
            around->goals[around->goal_count++] = item_at(ARENA_ITEM_COIN, 1, level->coins[i]);
        }
    }
    if (level->has_exit && !needs_coins && wave == SIM_MAX_WAVES) {
        around->goals[around->goal_count++] = item_at(ARENA_ITEM_EXIT, 0, level->exit);
    }
}

/* Coins are listed as they are now, since no opponent can take one. */
static void update_lists(surroundings *around, const sim_state *state, surroundings_news news) {
    if (around->has_lists && memcmp(&news, &around->listed_news, sizeof news) == 0 &&
        memcmp(state->coins_taken, around->listed_coins, sizeof around->listed_coins) == 0) {
        return;
    }
    around->has_lists = true;
    around->listed_news = news;
    memcpy(around->listed_coins, state->coins_taken, sizeof around->listed_coins);
    around->pickup_count = around->goal_count = 0;
    list_pickups(around, news.pickups);
    list_goals(around, state, news);
}

static arena_mobility mobility_of(const sim_setup *setup, const sim_fighter *fighter) {
    const sim_kit *kit = sim_kit_of(setup, fighter);
    const arena_movement *movement = &kit->table.movement;
    int32_t percent = status_speed_percent(setup, fighter);
    return (arena_mobility){
        .walk_speed = sim_percent(movement->walk_speed, percent),
        .back_speed = sim_percent(movement->back_speed, percent),
        .run_speed = sim_percent(movement->run_speed, percent),
        .acceleration = kit->acceleration,
        .jump_speed = kit->jump_speed,
        .gravity = twists_gravity(&setup->descriptor.level, kit->gravity),
        .air_speed = sim_percent(movement->air_speed, percent),
        .air_control = movement->air_control / SIM_TICKS_PER_SECOND,
        .air_jumps = movement->air_jumps - fighter->air_jumps,
    };
}

static void offer_target(arena_observation *shown, arena_point place, int32_t *least_mm) {
    int32_t distance_mm = sim_abs(place.x - shown->self->place.x) + sim_abs(place.y - shown->self->place.y);
    if (distance_mm < *least_mm) {
        *least_mm = distance_mm;
        shown->has_target = true;
        shown->target = place;
    }
}

static void choose_target(const surroundings *around, arena_observation *shown) {
    int32_t least_mm = INT32_MAX;
    for (uint32_t i = 0; i < around->goal_count; i++) {
        offer_target(shown, around->goals[i].place, &least_mm);
    }
    for (uint32_t i = 0; shown->must_defeat && i < shown->opponents.count; i++) {
        const arena_figure *enemy = ARENA_AT(arena_figure, shown->opponents, i);
        if (enemy->health > 0) {
            offer_target(shown, enemy->place, &least_mm);
        }
    }
}

void surroundings_show(surroundings *around, const sim_state *state, surroundings_news news,
                       arena_observation *shown) {
    const sim_descriptor *descriptor = &around->setup->descriptor;
    shown->mode = descriptor->mode;
    shown->is_enemy = around->slot >= descriptor->seat_count;
    shown->can_guard = !sim_level_has_twist(&descriptor->level, SIM_TWIST_NO_GUARD);
    shown->must_defeat =
        shown->is_enemy || descriptor->mode != SIM_MODE_GAUNTLET || descriptor->level.must_defeat;
    shown->pit_mm = descriptor->stage.pit_mm;
    shown->wind = twists_wind(&descriptor->level, state->tick);
    if (around->has_movers) {
        move_platforms(around, state->tick);
    }
    if (!shown->is_enemy && descriptor->mode != SIM_MODE_DUEL) {
        update_lists(around, state, news);
    }
    around->mobility = mobility_of(around->setup, &state->fighters[around->slot]);
    shown->mobility = &around->mobility;
    shown->platforms =
        (arena_list){around->platforms, (uint32_t)descriptor->stage.platform_count, sizeof(arena_platform)};
    shown->pickups = (arena_list){around->pickups, around->pickup_count, sizeof(arena_item)};
    shown->goals = (arena_list){around->goals, around->goal_count, sizeof(arena_item)};
    choose_target(around, shown);
}
