#include "explorer.h"

#include "base/memory.h"
#include "sim/items.h"
#include "support/bundled.h"

#include <criterion/criterion.h>
#include <stdlib.h>

enum {
    CELL_MM = 500,
    MAX_CELLS = 256,
    PHASES = 8,
    NEAR_MOVER_MM = 1500,
    MAX_SPOTS = 4096,
    MAX_MOVE_TICKS = 240,
    TO_THE_END = MAX_MOVE_TICKS,
};

/* The direction is held until that tick, and in the air. The move lasts until the fighter has landed. */
typedef struct move {
    arena_input direction;
    int16_t until_tick;
    arena_input button;
} move;

static const move moves[] = {
    {ARENA_RIGHT, 22},
    {ARENA_LEFT, 22},
    {ARENA_RIGHT, TO_THE_END, ARENA_BUTTON_JUMP},
    {ARENA_LEFT, TO_THE_END, ARENA_BUTTON_JUMP},
    {0, 1, ARENA_BUTTON_JUMP},
    {ARENA_DOWN, 2, ARENA_BUTTON_JUMP},
    {0, 65}, /* waits for what moves */
};

typedef struct survey {
    sim_setup setup;
    const goal *goals;
    int32_t goal_count;
    bool touched[EXPLORER_MAX_GOALS];
    bool leads[SIM_MAX_PLATFORMS][SIM_MAX_PLATFORMS];
    bool visited[SIM_MAX_PLATFORMS][MAX_CELLS][PHASES];
    int32_t spot_count;
    sim_state spots[MAX_SPOTS];
} survey;

/* Where the nearest moving platform is on its way, or 0 if none is near. */
static int32_t phase_of(const sim_stage *stage, const sim_state *state, bool *is_near) {
    int32_t x_mm = sim_mm(state->fighters[0].x);
    for (const sim_platform *each = stage->platforms; each < stage->platforms + stage->platform_count;
         each++) {
        *is_near = each->period_ticks &&
                   sim_within(x_mm, each->left_mm + sim_min(each->travel_x_mm, 0) - NEAR_MOVER_MM,
                              each->right_mm + sim_max(each->travel_x_mm, 0) + NEAR_MOVER_MM);
        if (*is_near) {
            return state->tick % each->period_ticks * PHASES / each->period_ticks;
        }
    }
    return 0;
}

static void visit(survey *self, const sim_state *state) {
    const sim_stage *stage = &self->setup.descriptor.stage;
    const sim_fighter *fighter = &state->fighters[0];
    bool is_near;
    int32_t cell = (sim_mm(fighter->x) - stage->left_mm) / CELL_MM;
    bool *visited = &self->visited[fighter->platform][cell % MAX_CELLS][phase_of(stage, state, &is_near)];
    if (!*visited && self->spot_count < MAX_SPOTS) {
        *visited = true;
        self->spots[self->spot_count++] = *state;
    }
}

static bool is_settled(const sim_fighter *fighter) {
    return sim_is_grounded(fighter) && sim_is_free(fighter);
}

static void try_move(survey *self, const sim_state *from, const move *tried) {
    sim_state state = *from;
    sim_fighter *fighter = &state.fighters[0];
    sim_actor body = {.fighter = fighter, .kit = self->setup.kits[0]};
    bool touched[EXPLORER_MAX_GOALS] = {0};
    int32_t least_ticks = tried->button ? 3 : tried->until_tick;
    for (int32_t tick = 0; tick < least_ticks || !is_settled(fighter); tick++) {
        bool steers = tick < tried->until_tick || !sim_is_grounded(fighter);
        arena_input held[SIM_MAX_FIGHTERS] = {(steers ? tried->direction : 0) | (tick ? tried->button : 0)};
        sim_events events;
        sim_step(&self->setup, &state, held, &events);
        if (tick == MAX_MOVE_TICKS || fighter->health < from->fighters[0].health ||
            state.phase != SIM_PHASE_FIGHT) {
            return;
        }
        for (int32_t i = 0; i < self->goal_count; i++) {
            touched[i] =
                touched[i] || (!self->touched[i] && items_touch(&body, self->goals[i].place, ITEM_RADIUS_MM));
        }
    }
    for (int32_t i = 0; i < self->goal_count; i++) {
        self->touched[i] |= touched[i];
    }
    self->leads[from->fighters[0].platform][fighter->platform] = true;
    visit(self, &state);
}

static bool check_ways_back(const survey *self, failure *why) {
    bool returns[SIM_MAX_PLATFORMS] = {0};
    returns[self->spots[0].fighters[0].platform] = true;
    for (int32_t pass = 0; pass < SIM_MAX_PLATFORMS; pass++) {
        for (int32_t from = 0; from < SIM_MAX_PLATFORMS; from++) {
            for (int32_t to = 0; to < SIM_MAX_PLATFORMS && !returns[from]; to++) {
                returns[from] = self->leads[from][to] && returns[to];
            }
        }
    }
    for (int32_t i = 0; i < self->spot_count; i++) {
        const sim_fighter *fighter = &self->spots[i].fighters[0];
        if (!returns[fighter->platform]) {
            return FAIL(why, "there is no way back from %d, %d", sim_mm(fighter->x), sim_mm(fighter->y));
        }
    }
    return true;
}

bool explore(const level_plan *plan, const char *fighter, const goal *goals, int32_t goal_count,
             failure *why) {
    level_plan bare = {plan->stage, .seconds = SIM_MAX_ROUND_SECONDS};
    bare.stage.pickup_count = 0;
    bare.level =
        (sim_level){1,
                    1,
                    .twists = plan->level.twists & (1 << SIM_TWIST_LOW_GRAVITY | 1 << SIM_TWIST_WIND),
                    .par_seconds = 1,
                    .has_exit = 1,
                    .exit = {0, 400000}};
    lineup cast;
    lineup_request request = {"gauntlet", .seat_count = 1, .seats = {{fighter}}, .plan = &bare};
    cr_assert(lineup_from_request(&cast, bundled_registry(), &request, why), "%s", why->text);
    survey *self = memory_new(sizeof *self);
    self->setup = cast.setup;
    self->goals = goals;
    self->goal_count = goal_count;
    sim_state start;
    sim_start(&self->setup, &start);
    while (start.phase != SIM_PHASE_FIGHT) {
        sim_step(&self->setup, &start, (arena_input[SIM_MAX_FIGHTERS]){0}, &(sim_events){0});
    }
    visit(self, &start);
    for (int32_t i = 0; i < self->spot_count; i++) {
        bool may_wait = false;
        phase_of(&plan->stage, &self->spots[i], &may_wait);
        for (size_t each = 0; each < COUNT_OF(moves) - !may_wait; each++) {
            try_move(self, &self->spots[i], &moves[each]);
        }
    }
    bool sound = true;
    for (int32_t i = 0; sound && i < goal_count; i++) {
        sound = self->touched[i] || FAIL(why, "the %s at %d, %d is out of reach", goals[i].what,
                                         goals[i].place.x_mm, goals[i].place.y_mm);
    }
    sound = sound && check_ways_back(self, why);
    free(self);
    lineup_release(&cast);
    return sound;
}
