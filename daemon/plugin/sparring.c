#include "plugin/sparring.h"

#include "sim/round.h"
#include "sim/terrain.h"

void sparring_begin(sparring *bout, const sim_kit *first, const sim_kit *second, int32_t gap_mm) {
    enum {
        DEPTH_MM = 1000
    };
    *bout = (sparring){.setup.kits = {first, second}};
    bout->setup.descriptor = (sim_descriptor){
        .rules_version = SIM_RULES_VERSION,
        .mode = SIM_MODE_DUEL,
        .rounds = SIM_DEFAULT_ROUNDS,
        .round_seconds = SIM_MAX_ROUND_SECONDS,
        .seat_count = 2,
        .seats = {{.cast = 0, .team = 0}, {.cast = 1, .team = 1}},
        .cast_count = 2,
        .stage = {.left_mm = -SPARRING_WALL_MM,
                  .right_mm = SPARRING_WALL_MM,
                  .pit_mm = -DEPTH_MM,
                  .spawns = {{-gap_mm / 2 - first->table.body.half_width_mm, 0},
                             {gap_mm / 2 + second->table.body.half_width_mm, 0}},
                  .platform_count = 1,
                  .platforms = {{-SPARRING_WALL_MM, SPARRING_WALL_MM, 0, -DEPTH_MM}}},
    };
    sim_start(&bout->setup, &bout->state);
}

void sparring_place(sparring *bout, int32_t slot, arena_point place_mm) {
    sim_fighter *fighter = &bout->state.fighters[slot];
    sim_fighter before = *fighter;
    round_spawn(&bout->setup, &bout->state, slot, (sim_seat){before.cast, before.team},
                (sim_spawn){place_mm.x, place_mm.y});
    fighter->facing = before.facing;
}

void sparring_corner(sparring *bout) {
    int32_t x_mm = SPARRING_WALL_MM - TERRAIN_WALL_GAP_MM;
    int32_t apart_mm =
        bout->setup.kits[0]->table.body.half_width_mm + bout->setup.kits[1]->table.body.half_width_mm;
    sparring_place(bout, 1, (arena_point){x_mm, 0});
    sparring_place(bout, 0, (arena_point){x_mm - apart_mm, 0});
}

void sparring_equip(sparring *bout, int32_t slot, int32_t move) {
    sim_fighter *fighter = &bout->state.fighters[slot];
    const sim_move *wanted = &sim_kit_of(&bout->setup, fighter)->moves[move];
    fighter->stance = wanted->stance == SIM_NONE ? fighter->stance : wanted->stance;
    fighter->meter = sim_max(fighter->meter, wanted->table.meter_cost);
    if (wanted->spends != SIM_NONE) {
        fighter->variables[wanted->spends] = sim_max(fighter->variables[wanted->spends], wanted->table.spend);
    }
}

void sparring_step(sparring *bout) {
    sim_step(&bout->setup, &bout->state, bout->held, &bout->events);
}
