#include "modes/field.h"

#include "support/bundled.h"

#include <string.h>

lineup cast;
sim_state game;
arena_input held[SIM_MAX_FIGHTERS];
level_plan plan;
static int32_t counts[SIM_EVENT_TYPE_COUNT];

void field_set_up(void) {
    plan = (level_plan){
        .stage = {.id = "field",
                  .theme = "dojo",
                  .left_mm = -FIELD_WALL_MM,
                  .right_mm = FIELD_WALL_MM,
                  .pit_mm = -4000,
                  .spawns = {{-1200, 0}, {1200, 0}, {-9000, 0}, {9000, 0}},
                  .platform_count = 1,
                  .platforms = {{-FIELD_WALL_MM, FIELD_EDGE_MM, 0, -1000}}},
        .level = {.number = 1,
                  .chapter = 1,
                  .par_seconds = 10,
                  .kind_count = 1,
                  .kinds = {{.name = "Grunt", .health = 200, .prize = 3, .brain = "easy"}}},
        .seconds = 60,
        .fighters = {"ember"},
    };
}

void field_tear_down(void) {
    lineup_release(&cast);
}

void start(const char *mode, int32_t seat_count) {
    lineup_release(&cast);
    lineup_request request = {.mode = mode, .seat_count = seat_count, .plan = &plan};
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        request.seats[seat].fighter = "ember";
    }
    failure why;
    cr_assert(lineup_from_request(&cast, bundled_registry(), &request, &why), "%s", why.text);
    cast.setup.descriptor.stage = plan.stage;
    sim_start(&cast.setup, &game);
    memset(counts, 0, sizeof counts);
    memset(held, 0, sizeof held);
}

void run(int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        sim_events events;
        sim_step(&cast.setup, &game, held, &events);
        for (int32_t each = 0; each < events.count; each++) {
            counts[events.items[each].type]++;
        }
    }
}

void run_out(int32_t ticks) {
    for (int32_t i = 0; i < ticks && game.phase == SIM_PHASE_FIGHT; i++) {
        run(1);
    }
    cr_assert_eq(game.phase, SIM_PHASE_OVER);
}

sim_fighter *fighter(int32_t slot) {
    return &game.fighters[slot];
}

void put(int32_t slot, int32_t x_mm, int32_t y_mm) {
    fighter(slot)->x = sim_units(x_mm);
    fighter(slot)->y = sim_units(y_mm);
}

void knock_out(int32_t slot) {
    fighter(slot)->health = 0;
    fighter(slot)->state = ARENA_STATE_KO;
}

int32_t count_of(sim_event_type type) {
    return counts[type];
}
