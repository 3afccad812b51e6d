#include "sim/mode_scene.h"

#include "sim/enemies.h"
#include "sim/gauntlet.h"
#include "sim/items.h"
#include "sim/twists.h"

static void write_place(sim_text *json, sim_spawn place) {
    sim_text_format(json, "[%d,%d]", place.x_mm, place.y_mm);
}

static int32_t count_waves(const sim_level *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->enemy_count; i++) {
        count = sim_max(count, level->enemies[i].wave + 1);
    }
    return count;
}

void mode_scene_write_level(sim_text *json, const sim_descriptor *descriptor) {
    const sim_level *level = &descriptor->level;
    if (descriptor->mode != SIM_MODE_GAUNTLET) {
        sim_text_format(json, "\"level\":null,");
        return;
    }
    sim_text_format(json, "\"level\":{\"number\":%d,\"chapter\":%d,\"title\":%q,\"par_seconds\":%d,",
                    level->number, level->chapter, level->title, level->par_seconds);
    sim_text_format(
        json, "\"must_defeat\":%b,\"must_collect\":%d,\"enemies\":%d,\"waves\":%d,\"coins\":%d,\"twists\":[",
        level->must_defeat != 0, level->must_collect, level->enemy_count, count_waves(level),
        level->coin_count);
    for (int32_t twist = 0; twist < SIM_TWIST_COUNT; twist++) {
        if (sim_level_has_twist(level, twist)) {
            sim_text_next(json);
            sim_text_format(json, "%q", sim_twist_name(twist));
        }
    }
    sim_text_format(json, "],\"exit\":");
    if (level->has_exit) {
        write_place(json, level->exit);
    } else {
        sim_text_format(json, "null");
    }
    sim_text_format(json, "},");
}

static void write_seat(sim_text *json, const sim_descriptor *descriptor, const sim_state *state,
                       int32_t seat) {
    const sim_entrant *entrant = &state->entrants[seat];
    sim_text_next(json);
    sim_text_format(json, "{\"lives\":%d,\"down_ticks\":%d", entrant->lives, entrant->down_ticks);
    if (descriptor->mode == SIM_MODE_GAUNTLET) {
        const sim_fighter *fighter = &state->fighters[seat];
        int32_t purse = gauntlet_purse(descriptor, state, seat);
        int32_t price = gauntlet_continue_price(state, seat);
        sim_text_format(
            json, ",\"purse\":%d,\"continue_price\":%d,\"can_continue\":%b,\"continue_ticks\":%d,\"target\":",
            purse, price, purse >= price && entrant->down_ticks >= GAUNTLET_CONTINUE_FROM_TICKS,
            sim_max(GAUNTLET_CONTINUE_UNTIL_TICKS - entrant->down_ticks, 0));
        write_place(json, gauntlet_next_target(&descriptor->level, state,
                                               (sim_spawn){sim_mm(fighter->x), sim_mm(fighter->y)}));
    }
    sim_text_put(json, '}');
}

static void write_progress(sim_text *json, const sim_descriptor *descriptor, const sim_state *state) {
    const sim_level *level = &descriptor->level;
    gauntlet_tally tally = gauntlet_tally_of(descriptor, state);
    sim_text_format(json, "{\"ticks\":%d,\"earned\":%d,\"score\":%d,\"stars\":%d,\"collected\":%d,",
                    tally.ticks, tally.coins, tally.score, tally.stars, items_count_coins_taken(state));
    sim_text_format(json, "\"enemies_left\":%d,\"wave\":%d,\"exit_open\":%b,\"wind\":%d,\"coins\":[",
                    enemies_count_left(level, state),
                    sim_min(enemies_wave(level, state) + 1, count_waves(level)),
                    gauntlet_tasks_are_done(level, state), twists_wind(level, state->tick));
    for (int32_t i = 0; i < level->coin_count; i++) {
        if (items_has_coin(state, i)) {
            sim_text_next(json);
            write_place(json, level->coins[i]);
        }
    }
    sim_text_format(json, "]}");
}

void mode_scene_write(sim_text *json, const sim_setup *setup, const sim_state *state) {
    const sim_descriptor *descriptor = &setup->descriptor;
    sim_text_format(json, "\"seats\":[");
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        write_seat(json, descriptor, state, seat);
    }
    sim_text_format(json, "],\"pickups\":[");
    for (int32_t i = 0; i < descriptor->stage.pickup_count; i++) {
        const sim_pickup *pickup = &descriptor->stage.pickups[i];
        if (items_has_pickup(setup, state, i)) {
            sim_text_next(json);
            sim_text_format(json, "{\"kind\":%q,\"x\":%d,\"y\":%d}", sim_pickup_kind_name(pickup->kind),
                            pickup->place.x_mm, pickup->place.y_mm);
        }
    }
    sim_text_format(json, "],\"level\":");
    if (descriptor->mode == SIM_MODE_GAUNTLET) {
        write_progress(json, descriptor, state);
    } else {
        sim_text_format(json, "null");
    }
    sim_text_put(json, ',');
}
