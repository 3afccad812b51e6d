/* Projectiles that their owner sees and commands, and those that are figures. */
#include "rules/bout.h"
#include "sim/journal.h"
#include "sim/projectiles.h"
#include "sim/scene.h"

#include <string.h>

TestSuite(puppets, .timeout = 240);

enum {
    OWN_COUNT,
    OWN_AHEAD_MM,
    OWN_PHASE,
    OPPOSING_COUNT,
    OPPOSING_AHEAD_MM
};

static void note_shots(const arena_view *view, arena_list shots, int32_t *count, int32_t *ahead_mm) {
    *count = (int32_t)shots.count;
    for (uint32_t i = 0; i < shots.count; i++) {
        *ahead_mm = view->self->facing * (ARENA_AT(arena_shot, shots, i)->place.x - view->self->place.x);
    }
}

static void tick(const arena_view *view, arena_intents *intents) {
    arena_list own = ARENA_OWN_SHOTS(view);
    arena_list opposing = ARENA_OPPOSING_SHOTS(view);
    int32_t *noted = intents->variables;
    note_shots(view, own, &noted[OWN_COUNT], &noted[OWN_AHEAD_MM]);
    note_shots(view, opposing, &noted[OPPOSING_COUNT], &noted[OPPOSING_AHEAD_MM]);
    noted[OWN_PHASE] = own.count ? ARENA_AT(arena_shot, own, 0)->phase : 0;
    if (view->held & ARENA_BUTTON_THROW) {
        ARENA_INTEND(intents, ARENA_START_PHASE(0, "Nap"));
        ARENA_INTEND(intents, ARENA_STEER(0, "Doll", 60001, 0));
    }
}

/* clang-format off */
static const arena_pose stand = {{0, 830}, {90, 1540}, {430, 1290}, {230, 1180}, {310, 0}, {-310, 0}};
static const arena_pose punch = {{70, 820}, {270, 1510}, {900, 1370}, {300, 1240}, {310, 0}, {-310, 0}};

#define ORDER(title, ...) \
    &(const arena_move){.name = (title), .startup_ticks = 1, .recovery_ticks = 1, .poses = ARENA_KEYS({0, &stand}), \
                        .actions = ARENA_ACTIONS(__VA_ARGS__)}
#define PUPPETEER(...) \
    {.id = "puppeteer", .name = "Puppeteer", .health = 1000, .body = ARENA_STANDARD_BODY, \
     .movement = ARENA_STANDARD_MOVEMENT, __VA_ARGS__}

static const arena_fighter puppeteer = PUPPETEER(
    .moves = ARENA_MOVES(
        ORDER("Call", ARENA_SPAWN(0, "Doll", 1000, 500)),
        ORDER("Send", ARENA_STEER(0, "Doll", 6000, 0)),
        ORDER("Fetch", ARENA_PLACE(0, "Doll", -700, 0)),
        ORDER("Flank", ARENA_PLACE(0, "Doll", 1400, 0)),
        ORDER("Overshoot", ARENA_PLACE(0, "Doll", 2000, 0)),
        ORDER("Strike", ARENA_START_PHASE(0, "Punch"))),
    .projectiles = ARENA_PROJECTILES({.name = "Doll", .strength = 1, .limit = 1, .phases = ARENA_PHASES(
        {.name = "Stand", .then = "Stand", .ticks = 400, .gravity = 30000,
         .flags = ARENA_STAYS_ON_STAGE | ARENA_FACES_OPPONENT, .poses = ARENA_KEYS({0, &stand})},
        {.name = "Punch", .then = "Stand", .ticks = 100, .radius_mm = 2000, .flags = ARENA_PIERCES,
         .poses = ARENA_KEYS({0, &stand}, {9, &stand}, {10, &punch}),
         .hit = ARENA_HITS({.limb = ARENA_FRONT_HAND, .damage = 40, .stun_ticks = 9, .block_stun_ticks = 9})})}),
    .variables = ARENA_VARIABLES({"Own", 0, 9}, {"Own ahead", 0, 99999}, {"Phase", 0, 9}, {"Opposing", 0, 9},
                                 {"Opposing ahead", 0, 99999}),
    .tick = tick);
/* clang-format on */

static void order(const char *move, int32_t ticks) {
    force(0, move);
    play(bout.state.tick + ticks - 1, "# only that move");
}

static const sim_projectile *doll(void) {
    return FIRST_PROJECTILE(&bout.state, 0);
}

static void begin_with_doll(int32_t gap_mm) {
    begin_with(&puppeteer, &probe, gap_mm);
    order("Call", 30);
}

Test(puppets, one_that_stays_on_stage_lands_and_is_stopped_by_a_wall) {
    begin_with_doll(CLOSE);
    expect_number(doll()->y, 0);
    expect_number(doll()->vy, 0);
    order("Send", 10);
    expect_number(sim_mm(doll()->x - now(0)->x), 2000);
    play(300, "# it walks on");
    expect_number(sim_mm(doll()->x), bout.setup.descriptor.stage.right_mm);
}

Test(puppets, a_phase_can_follow_itself_or_lead_back) {
    begin_with_doll(FAR);
    play(900, "# it waits");
    cr_assert(doll()->key);
    expect_number(doll()->phase, 0);
    order("Strike", 100);
    expect_number(doll()->phase, 1);
    play(bout.state.tick, "# one more tick");
    cr_assert(doll()->key);
    expect_number(doll()->phase, 0);
}

Test(puppets, one_is_placed_from_its_owner_and_faces_the_opponent) {
    begin_with_doll(CLOSE);
    expect_number(doll()->facing, -1);
    order("Fetch", 3);
    expect_number(sim_mm(doll()->x - now(0)->x), -700);
    expect_number(doll()->facing, 1);
}

Test(puppets, its_hit_follows_the_limb) {
    begin_with_doll(CLOSE);
    order("Overshoot", 3);
    order("Strike", 101);
    expect_number(count_of(SIM_EVENT_HIT), 0);
    order("Flank", 3);
    int32_t ordered = bout.state.tick;
    order("Strike", 101);
    expect_number(count_of(SIM_EVENT_HIT), 1);
    expect_number(tick_of(SIM_EVENT_HIT, 0), ordered + 10);
    expect_number(now(1)->health, 1000 - 40);
}

Test(puppets, a_projectile_passes_through_one) {
    begin_with_doll(3000);
    order("Strike", 3);
    force(1, "Fireball");
    play(100, "# it flies");
    expect_number(count_of(SIM_EVENT_CLASH), 0);
    expect_number(now(0)->health, 1000 - 80);
    cr_expect(doll()->key);
}

Test(puppets, a_hook_sees_its_own_shots_apart_from_the_opposing) {
    begin_with_doll(FAR);
    expect_number(now(0)->variables[OPPOSING_COUNT], 0);
    force(1, "Fireball");
    order("Strike", 20);
    const int32_t *noted = now(0)->variables;
    expect_number(noted[OWN_COUNT], 1);
    expect_number(noted[OWN_AHEAD_MM], 1000);
    expect_number(noted[OWN_PHASE], 1);
    expect_number(noted[OPPOSING_COUNT], 1);
    expect_number(noted[OPPOSING_AHEAD_MM], sim_mm(FIRST_PROJECTILE(state_at(48), 1)->x) - x_at(48, 0));
}

Test(puppets, a_move_is_credited_only_with_the_phases_that_it_leads_to) {
    const sim_kit *kit = probe_link(&puppeteer);
    expect_number(kit->facts[sim_kit_find(kit, SIM_TABLE_MOVES, "Call")].damage, 0);
    const arena_move_facts *strike = &kit->facts[sim_kit_find(kit, SIM_TABLE_MOVES, "Strike")];
    expect_number(strike->damage, 40);
    cr_expect(strike->traits & ARENA_TRAIT_TRIGGERS);
}

Test(puppets, a_refused_intent_is_logged_with_its_cause) {
    static sim_journal journal;
    begin_with_doll(FAR);
    bout.setup.journal = &journal;
    bout.held[0] = ARENA_BUTTON_THROW;
    sparring_step(&bout);
    cr_assert_eq(journal.log_count, 2);
    cr_expect_str_eq(journal.logs[0].text, "an intent did nothing: nothing is named \"Nap\"");
    cr_expect_str_eq(journal.logs[1].text, "an intent did nothing: x or y is beyond");
    expect_number(doll()->vx, 0);
}

Test(puppets, the_reach_of_one_that_runs_counts_its_whole_run_and_its_limb) {
    arena_fighter runner = puppeteer;
    runner.moves = (arena_list)ARENA_MOVES(ORDER("Call", ARENA_SPAWN(0, "Doll", 0, 0)));
    runner.projectiles = (arena_list)ARENA_PROJECTILES(
        {"Doll", .strength = 1, .limit = 1,
         .phases =
             ARENA_PHASES({.ticks = 30,
                           .speed = {6000, 0},
                           .gravity = 30000,
                           .flags = ARENA_STAYS_ON_STAGE,
                           .poses = ARENA_KEYS({0, &punch}),
                           .hit = ARENA_HITS({.radius_mm = 100, .stun_ticks = 9, .block_stun_ticks = 9})})});
    const arena_move_facts *call = &probe_link(&runner)->facts[0];
    expect_near(call->first_reach_mm, 900, 20);
    expect_near(call->reach_mm, 3000 + 900 + 100, 20);
}

Test(puppets, the_scene_has_its_joints_and_its_box_turned_the_way_it_faces) {
    static char bytes[16384];
    begin_with_doll(CLOSE);
    order("Overshoot", 3);
    order("Strike", 20);
    sim_text json = sim_text_on(bytes, sizeof bytes);
    scene_write(&json, &bout.setup, &bout.state);
    const char *puppet = strstr(bytes, "\"puppet\":{\"joints\":{\"hips\":[-70,820]");
    cr_assert(puppet, "%s", bytes);
    cr_expect(strstr(puppet, "\"hit_boxes\":[[-"), "%s", puppet);
}
