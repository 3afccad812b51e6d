#include "rules/probe.h"

#include <criterion/criterion.h>

/* clang-format off */
static const arena_pose stand = {{0, 830}, {90, 1540}, {430, 1290}, {230, 1180}, {310, 0}, {-310, 0}};

#define MOVE(title, start, active, recovery, ...) \
    &(const arena_move){.name = (title), .startup_ticks = (start), .active_ticks = (active), \
                        .recovery_ticks = (recovery), .poses = ARENA_KEYS({0, &stand}), __VA_ARGS__}
#define AHEAD .limb = ARENA_AREA, .offset = {600, 800}, .radius_mm = 350
#define AROUND .limb = ARENA_AREA, .offset = {0, 800}, .radius_mm = 2000
#define STRIKE(...) .hits = ARENA_HITS({AHEAD, __VA_ARGS__})
#define SPECIAL .kind = ARENA_SPECIAL
#define SHOT(...) .hit = ARENA_HITS({.damage = 80, .stun_ticks = 20, .block_stun_ticks = 15, __VA_ARGS__})
#define BALL .ticks = 200, .speed = {6000, 0}, .radius_mm = 200

/* Counts the hits that it takes, and heals itself and starts Hop on the third. */
static void tick(const arena_view *view, arena_intents *intents) {
    if ((view->happened & ARENA_TOOK_HIT) && view->variables[PROBE_LOCK] == 2) {
        intents->variables[PROBE_HITS_TAKEN]++;
    }
    if (view->variables[PROBE_HITS_TAKEN] == 3 && view->self->free) {
        intents->variables[PROBE_HITS_TAKEN] = 0;
        ARENA_INTEND(intents, ARENA_HEAL(0, 7));
        ARENA_INTEND(intents, ARENA_STANCE(0, "No such stance"));
        ARENA_INTEND(intents, ARENA_START_MOVE("Hop"));
    }
}

static bool allows(const arena_view *view, int32_t move) {
    return view->variables[PROBE_LOCK] != 1 || move != 0;
}

const arena_fighter probe = {
    .id = "probe", .name = "Probe", .health = 1000,
    .body = ARENA_STANDARD_BODY,
    .movement = ARENA_STANDARD_MOVEMENT,
    .moves = ARENA_MOVES(
        MOVE("Light", 4, 3, 9, .command = "L", STRIKE(.damage = 30, .on_hit = 3, .on_block = -1), .cancels = ARENA_CANCELS({"Medium"})),
        MOVE("Medium", 7, 3, 20, .command = "M", STRIKE(.weight = ARENA_MEDIUM, .damage = 60, .on_hit = 2), .cancels = ARENA_CANCELS({"Heavy", 6})),
        MOVE("Heavy", 12, 4, 20, .command = "H", STRIKE(.weight = ARENA_HEAVY, .damage = 100), .cancels = ARENA_CANCELS({"Ender", .minimum_ticks = 20})),
        MOVE("Ender", 5, 2, 20, .command = "H", .flags = ARENA_ONLY_AS_CANCEL, STRIKE(.damage = 50)),
        MOVE("Low", 5, 2, 10, .command = "2L", STRIKE(.level = ARENA_LOW, .damage = 20)),
        MOVE("Overhead", 20, 2, 10, .command = "6M", STRIKE(.level = ARENA_OVERHEAD, .damage = 40)),
        MOVE("Sweep", 10, 2, 10, .command = "2H", STRIKE(.damage = 70, .launch = {500, 4000})),
        MOVE("Air", 4, 30, 10, .command = "j.L", .landing_ticks = 3, .hits = ARENA_HITS({AROUND, .level = ARENA_OVERHEAD, .damage = 30, .on_hit = 10})),
        MOVE("Loop", 3, 1, 20, .command = "8M", STRIKE(.damage = 10, .push_mm = -40), .cancels = ARENA_CANCELS({"Loop"})),
        MOVE("Knife", 5, 1, 5, .command = "8L", .spends = "Ammunition", .spend = 1),
        MOVE("Coiled light", 4, 1, 5, .command = "L", .stance = "Coiled"),
        MOVE("Throw", 5, 3, 20, .command = "T", .kind = ARENA_THROW, STRIKE(.grab = "Toss")),
        MOVE("Toss", 20, 1, 10, .kind = ARENA_THROW,
             .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .damage = 120, .launch = {-2000, 4000}}),
             .victim = ARENA_KEYS({0, &stand, .at = {600, 0}}, {10, &stand, .at = {0, 1500}}, {18, &stand, .at = {-900, 600}})),
        MOVE("Clinch", 5, 3, 20, .command = "63214T", SPECIAL, STRIKE(.grab = "Toss")),
        MOVE("Fireball", 10, 1, 30, .command = "236L/M/H", .shortcut = "S", SPECIAL, .actions = ARENA_ACTIONS(ARENA_SPAWN(9, "Ball", 1000, 1000))),
        MOVE("Boulder", 10, 1, 30, .command = "214L", SPECIAL, .actions = ARENA_ACTIONS(ARENA_SPAWN(9, "Boulder", 700, 1000))),
        MOVE("Uppercut", 4, 4, 30, .command = "623L/M/H", .shortcut = "6S", SPECIAL, STRIKE(.weight = ARENA_HEAVY, .damage = 100),
             .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 0, 8, ARENA_EVERYTHING})),
        MOVE("Half circle", 5, 1, 5, .command = "41236M", SPECIAL),
        MOVE("Boom", 5, 1, 5, .command = "[4]6L", SPECIAL),
        MOVE("Flip", 5, 1, 5, .command = "[2]8L", SPECIAL),
        MOVE("Stomp", 5, 1, 5, .command = "22M", SPECIAL),
        MOVE("Super", 5, 2, 30, .command = "236236L/M/H", .shortcut = "8S", .kind = ARENA_SUPER, .meter_cost = 1000, STRIKE(.damage = 200)),

        /* The tests start these by name. */
        MOVE("Linger", 2, 40, 5, STRIKE(.damage = 10, .push_mm = 1)),
        MOVE("Triple", 2, 9, 5, .hits = ARENA_HITS({AHEAD, .damage = 10, .active_ticks = 3}, {AHEAD, .damage = 10, .delay_ticks = 3, .active_ticks = 3},
                                                  {AHEAD, .damage = 10, .delay_ticks = 6})),
        MOVE("Spin", 2, 5, 5, .hits = ARENA_HITS({AROUND, .damage = 10})),
        MOVE("Pick", 2, 5, 5, .hits = ARENA_HITS({AROUND, .damage = 10, .flags = ARENA_ONE_TARGET})),
        MOVE("Floor", 2, 1, 5, STRIKE(.damage = 10, .launch = {500, 4000}, .flags = ARENA_HARD_KNOCKDOWN)),
        MOVE("Pop", 2, 1, 2, .hits = ARENA_HITS({AROUND, .damage = 1, .launch = {0, 3000}})),
        MOVE("Special pop", 2, 1, 2, SPECIAL, .hits = ARENA_HITS({AROUND, .damage = 1, .launch = {0, 3000}})),
        MOVE("Soar", 1, 0, 1, .actions = ARENA_ACTIONS(ARENA_TELEPORT(0, 0, 60000))),
        MOVE("Air sequel", 90, 0, 1, .flags = ARENA_IN_AIR, .landing_ticks = 20),
        MOVE("Juggle", 2, 1, 2, .kind = ARENA_SUPER, .hits = ARENA_HITS({AROUND, .damage = 1, .launch = {0, 3000}})),
        MOVE("Daze", 2, 1, 2, STRIKE(.damage = 1, .on_hit = 110, .on_block = 110, .push_mm = -40)),
        MOVE("Wall slam", 2, 1, 5, .hits = ARENA_HITS({AROUND, .damage = 10, .launch = {12000, 6000}, .flags = ARENA_WALL_BOUNCE})),
        MOVE("Spike", 2, 1, 5, .hits = ARENA_HITS({AROUND, .damage = 10, .launch = {0, -9000}, .flags = ARENA_GROUND_BOUNCE})),
        MOVE("Unblockable", 2, 1, 5, STRIKE(.level = ARENA_UNBLOCKABLE, .damage = 10)),
        MOVE("Crusher", 2, 1, 5, STRIKE(.damage = 10, .flags = ARENA_BREAKS_ARMOR)),
        MOVE("Lunge", 15, 0, 5, .actions = ARENA_ACTIONS(ARENA_SPEED(2, 6000, 0), ARENA_SPEED(12, 0, 0))),
        MOVE("Bolt", 15, 0, 5, .actions = ARENA_ACTIONS(ARENA_SPEED(0, 60000, 0))),
        MOVE("Plunge", 15, 0, 5, .actions = ARENA_ACTIONS(ARENA_SPEED(0, 0, -60000))),
        MOVE("Ghost", 20, 0, 5, .actions = ARENA_ACTIONS(ARENA_SPEED(0, 6000, 0)), .windows = ARENA_WINDOWS({ARENA_PASS_THROUGH, 0, 24})),
        MOVE("Hop", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_SPEED(0, 0, 6000)), .then = "Hover"),
        MOVE("Hover", 20, 0, 1, .actions = ARENA_ACTIONS(ARENA_SPEED(0, 0, 0)), .windows = ARENA_WINDOWS({ARENA_FLOAT, 0, 20})),
        MOVE("Blink", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_TELEPORT_TO_OPPONENT(0, 900, 0))),
        MOVE("Dodge", 100, 0, 1, .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 0, 100, ARENA_SHOTS})),
        MOVE("Brace", 100, 0, 1, .windows = ARENA_WINDOWS({ARENA_ARMOR, 0, 100, ARENA_STRIKES, .hits = 1})),
        MOVE("Parry", 30, 0, 1, .windows = ARENA_WINDOWS({ARENA_PARRY, 0, 20, ARENA_GROUND_STRIKES, .move = "Riposte"})),
        MOVE("Riposte", 3, 2, 5, STRIKE(.damage = 50)),
        MOVE("Lay trap", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_SPAWN(0, "Trap", 1500, 800))),
        MOVE("Detonate", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_TRIGGER(0, "Trap"))),
        MOVE("Seek", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_SPAWN(0, "Seeker", 0, 3000))),
        MOVE("Coil", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_STANCE(0, "Coiled"))),
        MOVE("Reload", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_ADD(0, "Ammunition", 9))),
        MOVE("Rage", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_STATUS(0, "Rage"))),
        MOVE("Mend", 2, 0, 5, .actions = ARENA_ACTIONS(ARENA_HEAL(0, 100))),
        MOVE("Sting", 2, 1, 5, STRIKE(.damage = 10, .status = "Venom"))),
    .projectiles = ARENA_PROJECTILES(
        {"Ball", .strength = 1, .limit = 1, .phases = ARENA_PHASES({BALL, SHOT()})},
        {"Boulder", .strength = 2, .limit = 1, .phases = ARENA_PHASES({BALL, SHOT()})},
        {"Seeker", .strength = 1, .limit = 1, .phases = ARENA_PHASES({BALL, SHOT(), .homing = 40000})},
        {"Trap", .strength = 1, .limit = 2, .phases = ARENA_PHASES(
            {.ticks = 100, .radius_mm = 100, .gravity = 30000, .flags = ARENA_ENDS_ON_GROUND},
            {.ticks = 1000, .radius_mm = 100, .trigger_mm = 300},
            {.ticks = 5, .radius_mm = 700, SHOT(.level = ARENA_LOW), .flags = ARENA_PIERCES})}),
    .stances = ARENA_STANCES({"Open"}, {"Coiled", .speed_change_percent = -50}),
    .statuses = ARENA_STATUSES({"Rage", .ticks = 60, .damage_change_percent = 50},
                               {"Venom", .ticks = 120, .health_per_second = -25, .speed_change_percent = -50}),
    .variables = ARENA_VARIABLES({"Ammunition", 2, 2}, {"Hits taken", 0, 9}, {"Lock", 0, 2}),
    .tick = tick,
    .allows = allows,
};
/* clang-format on */

static void fail_on_mistake(void *context, const char *mistake) {
    (void)context;
    cr_assert_fail("%s", mistake);
}

const sim_kit *probe_link(const arena_fighter *fighter) {
    static sim_kit kits[8];
    static int used;
    sim_kit *kit = &kits[used++ % 8];
    __builtin_memset(kit, 0, sizeof *kit);
    arena_plugin entry = {ARENA_MAGIC,          ARENA_ABI_MAJOR, ARENA_ABI_MINOR, sizeof entry,
                          ARENA_FIGHTER_PLUGIN, fighter,         sizeof *fighter};
    cr_assert(sim_kit_link(kit, &entry, fail_on_mistake, NULL));
    return kit;
}
