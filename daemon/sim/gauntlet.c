#include "sim/gauntlet.h"

#include "sim/enemies.h"
#include "sim/input.h"
#include "sim/items.h"
#include "sim/modes.h"
#include "sim/round.h"
#include "sim/twists.h"

enum {
    FIRST_CONTINUE_PRICE = 25, /* and each further one costs as much more */
    FALL_DAMAGE_PERCENT = 20,
    EDGE_MARGIN_MM = 600,
    POINTS_A_COIN = 100,
    POINTS_A_SECOND_UNDER_PAR = 20,
    POINTS_A_STAR = 1000,
};

int32_t gauntlet_continue_price(const sim_state *state, int32_t seat) {
    return FIRST_CONTINUE_PRICE * (state->entrants[seat].continues + 1);
}

gauntlet_tally gauntlet_tally_of(const sim_descriptor *descriptor, const sim_state *state) {
    const sim_level *level = &descriptor->level;
    gauntlet_tally tally = {
        .ticks = descriptor->round_seconds * SIM_TICKS_PER_SECOND - state->timer_ticks,
        .coins = items_count_coins_taken(state),
        .stars = state->stars,
    };
    for (int32_t i = 0; i < level->enemy_count; i++) {
        tally.coins += enemies_is_defeated(state, i) ? level->kinds[level->enemies[i].kind].prize : 0;
    }
    int32_t seconds_under_par = sim_max(level->par_seconds - tally.ticks / SIM_TICKS_PER_SECOND, 0);
    tally.score = tally.coins * POINTS_A_COIN + tally.stars * POINTS_A_STAR +
                  (tally.stars > 0 ? seconds_under_par * POINTS_A_SECOND_UNDER_PAR : 0);
    return tally;
}

int32_t gauntlet_purse(const sim_descriptor *descriptor, const sim_state *state, int32_t seat) {
    int32_t continues = state->entrants[seat].continues;
    return descriptor->seats[seat].purse + gauntlet_tally_of(descriptor, state).coins -
           FIRST_CONTINUE_PRICE * continues * (continues + 1) / 2;
}

static bool needs_coins(const sim_level *level, const sim_state *state) {
    return items_count_coins_taken(state) < level->must_collect;
}

bool gauntlet_tasks_are_done(const sim_level *level, const sim_state *state) {
    return !needs_coins(level, state) && !(level->must_defeat && enemies_count_left(level, state) > 0);
}

typedef struct search {
    sim_spawn from;
    sim_spawn nearest;
    int32_t least_mm;
} search;

static void consider(search *self, sim_spawn place) {
    int32_t distance_mm = sim_abs(place.x_mm - self->from.x_mm) + sim_abs(place.y_mm - self->from.y_mm);
    if (distance_mm < self->least_mm) {
        *self = (search){self->from, place, distance_mm};
    }
}

sim_spawn gauntlet_next_target(const sim_level *level, const sim_state *state, sim_spawn from) {
    search found = {from, level->has_exit ? level->exit : from, INT32_MAX};
    int32_t wave = enemies_wave(level, state);
    for (int32_t i = 0; level->must_defeat && i < level->enemy_count; i++) {
        if (level->enemies[i].wave == wave && !enemies_is_defeated(state, i)) {
            consider(&found, enemies_place_of(level, state, i));
        }
    }
    int32_t coin_count = needs_coins(level, state) ? level->coin_count : 0;
    for (int32_t i = 0; i < coin_count; i++) {
        if (items_has_coin(state, i)) {
            consider(&found, level->coins[i]);
        }
    }
    return found.nearest;
}

static void set_health(sim_fighter *fighter, const sim_level *level) {
    fighter->max_health = twists_health(level, fighter->max_health);
    fighter->health = fighter->max_health;
}

static void begin(const sim_setup *setup, sim_state *state) {
    const sim_descriptor *descriptor = &setup->descriptor;
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        sim_spawn start = descriptor->stage.spawns[seat];
        state->entrants[seat] = (sim_entrant){.lives = 1, .safe_x_mm = start.x_mm, .safe_y_mm = start.y_mm};
        set_health(&state->fighters[seat], &descriptor->level);
    }
}

/* Still ground that neither springs nor hurts, and not at its very edge. */
static void remember_ground(const sim_actor *actor, sim_entrant *entrant) {
    if (!sim_is_grounded(actor->fighter)) {
        return;
    }
    const sim_platform *ground = &actor->world->setup->descriptor.stage.platforms[actor->fighter->platform];
    int32_t x_mm = sim_mm(actor->fighter->x);
    bool narrow = ground->right_mm - ground->left_mm <= 2 * EDGE_MARGIN_MM;
    if (ground->period_ticks == 0 && ground->surface < SIM_SURFACE_SPRING &&
        (narrow || sim_within(x_mm, ground->left_mm + EDGE_MARGIN_MM, ground->right_mm - EDGE_MARGIN_MM))) {
        entrant->safe_x_mm = narrow ? (ground->left_mm + ground->right_mm) / 2 : x_mm;
        entrant->safe_y_mm = ground->top_mm;
    }
}

static void return_to_ground(sim_actor *actor) {
    const sim_descriptor *descriptor = &actor->world->setup->descriptor;
    const sim_entrant *entrant = &actor->world->state->entrants[actor->slot];
    int32_t facing = actor->fighter->facing;
    round_respawn(actor->world, actor->slot, descriptor->seats[actor->slot],
                  (sim_spawn){entrant->safe_x_mm, entrant->safe_y_mm});
    actor->fighter->facing = facing;
    set_health(actor->fighter, &descriptor->level);
}

static void survive_fall(sim_actor *actor) {
    int32_t damage = sim_max(sim_percent(actor->fighter->max_health, FALL_DAMAGE_PERCENT), 1);
    int32_t health = actor->fighter->health;
    return_to_ground(actor);
    actor->fighter->health = health;
    actor_hurt_by_stage(actor, damage);
}

/* Whether the seat is still in the level: standing, or down with time and coins to continue. */
static bool tend_player(sim_actor *actor) {
    const sim_descriptor *descriptor = &actor->world->setup->descriptor;
    sim_state *state = actor->world->state;
    sim_fighter *fighter = actor->fighter;
    sim_entrant *entrant = &state->entrants[actor->slot];
    if (fighter->health > 0 && fighter->y < sim_units(descriptor->stage.pit_mm)) {
        survive_fall(actor);
    }
    if (fighter->health > 0) {
        remember_ground(actor, entrant);
        return true;
    }
    if (entrant->down_ticks++ == 0) {
        actor_emit(actor, SIM_EVENT_DOWN, ARENA_HEAVY);
    }
    bool can_pay =
        gauntlet_purse(descriptor, state, actor->slot) >= gauntlet_continue_price(state, actor->slot);
    if (entrant->down_ticks <= GAUNTLET_CONTINUE_FROM_TICKS) {
        input_clear(fighter);
    } else if (can_pay && input_find(fighter, ARENA_BUTTON_JUMP) != SIM_NONE) {
        entrant->continues++;
        return_to_ground(actor);
    }
    return can_pay && entrant->down_ticks <= GAUNTLET_CONTINUE_UNTIL_TICKS;
}

/* For clearing it; within par; and with no continue, and half of the health left. */
static int32_t count_stars(const sim_descriptor *descriptor, const sim_state *state) {
    int32_t surplus = 0;
    int32_t continues = 0;
    for (int32_t seat = 0; seat < descriptor->seat_count; seat++) {
        surplus += 2 * state->fighters[seat].health - state->fighters[seat].max_health;
        continues += state->entrants[seat].continues;
    }
    bool quick =
        gauntlet_tally_of(descriptor, state).ticks <= descriptor->level.par_seconds * SIM_TICKS_PER_SECOND;
    return 1 + quick + (continues == 0 && surplus >= 0);
}

static void judge(sim_world *world) {
    const sim_descriptor *descriptor = &world->setup->descriptor;
    const sim_level *level = &descriptor->level;
    sim_state *state = world->state;
    twists_run(world);
    enemies_run(world);
    items_run(world);
    bool anyone_in = false;
    bool anyone_there = false;
    FOR_EACH_ACTOR(actor, world) {
        if (actor->slot < descriptor->seat_count && actor->fighter->present) {
            anyone_in |= tend_player(actor);
            anyone_there |= !level->has_exit || items_touch(actor, level->exit, GAUNTLET_EXIT_RADIUS_MM);
        }
    }
    if (anyone_there && gauntlet_tasks_are_done(level, state)) {
        state->stars = count_stars(descriptor, state);
        round_decide(world, SIM_ROUND_CLEARED, 0);
    } else if (!anyone_in || state->timer_ticks == 0) {
        round_decide(world, anyone_in ? SIM_ROUND_TIME : SIM_ROUND_KO, SIM_NONE);
    }
}

const sim_mode_rules gauntlet_rules = {begin, judge};
