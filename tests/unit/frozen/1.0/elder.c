/* A fighter with both hooks and every kind of table, so that a field which moves in any struct shows in play. */
#include <arena/fighter.h>

_Static_assert(ARENA_ABI_MAJOR == 1 && ARENA_ABI_MINOR == 0, "this must be built with the frozen headers");

static const arena_pose guard = {{0, 830}, {90, 1540}, {430, 1290}, {230, 1180}, {310, 0}, {-310, 0}};
static const arena_pose sway = {{0, 790}, {110, 1500}, {450, 1240}, {250, 1130}, {310, 0}, {-310, 0}, 5};
static const arena_pose punch = {{70, 820}, {270, 1510}, {900, 1370}, {300, 1240}, {310, 0}, {-310, 0}};
#define THRUST(last) ARENA_KEYS({0, &guard}, {3, &punch, ARENA_SPEED_UP}, {9, &punch}, {last, &guard})

static const arena_move jab = {
    .name = "Jab", .command = "L", .startup_ticks = 4, .active_ticks = 3, .recovery_ticks = 9,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .damage = 31, .on_hit = +3, .on_block = -1}),
    .cancels = ARENA_CANCELS({"Bolt", 14}, {"Sting"}),
    .poses = THRUST(15),
};
static const arena_move sting = {
    .name = "Sting", .command = "M", .startup_ticks = 4, .active_ticks = 4, .recovery_ticks = 14,
    .hits = ARENA_HITS(
        {.limb = ARENA_FRONT_HAND, .damage = 17, .on_hit = -4, .on_block = -8, .active_ticks = 2, .push_mm = 10},
        {.limb = ARENA_FRONT_HAND, .weight = ARENA_MEDIUM, .damage = 43, .on_block = -5, .delay_ticks = 2,
         .radius_mm = 300, .status = "Stung"}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 0, 2, ARENA_GRABS}, {ARENA_ARMOR, 0, 4, ARENA_STRIKES, 1}),
    .poses = THRUST(21),
};
static const arena_move bolt = {
    .name = "Bolt", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "S",
    .startup_ticks = 10, .active_ticks = 1, .recovery_ticks = 25, .spends = "Bolts", .spend = 1,
    .actions = ARENA_ACTIONS(ARENA_METER(2, 10), ARENA_SPAWN(9, "Bolt", 700, 1100)),
    .poses = THRUST(35),
};
static const arena_move grab = {
    .name = "Grab", .kind = ARENA_THROW, .command = "T", .startup_ticks = 5, .active_ticks = 2, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .grab = "Toss"}),
    .poses = THRUST(26),
};
static const arena_move toss = {
    .name = "Toss", .kind = ARENA_THROW, .startup_ticks = 16, .active_ticks = 1, .recovery_ticks = 14,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 113, .launch = {3000, 6000}}),
    .poses = THRUST(30),
    .victim = ARENA_KEYS({0, &guard, .at = {800, 0}}, {15, &sway, .at = {700, 400}}),
};
static const arena_move settle = {
    .name = "Settle", .kind = ARENA_SPECIAL, .command = "2S", .startup_ticks = 4, .active_ticks = 1, .recovery_ticks = 8,
    .actions = ARENA_ACTIONS(ARENA_STANCE(3, "Rooted")),
    .poses = THRUST(12),
};
static const arena_move finisher = {
    .name = "Finisher", .command = "H", .startup_ticks = 4, .active_ticks = 3, .recovery_ticks = 25,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 97, .on_block = -10,
                        .launch = {2000, 7000}}),
    .poses = THRUST(31),
};

enum { BOLTS, HITS };
enum { FINISHER };

/* Counts its hits, and earns 500 meter on the third. */
static void tick(const arena_view *view, arena_intents *intents) {
    if ((view->happened & ARENA_LANDED_HIT) && view->opponent && view->opponent->health < view->opponent->max_health) {
        intents->variables[HITS]++;
        if (view->variables[HITS] == 2) {
            ARENA_INTEND(intents, ARENA_METER(0, 500));
        }
    }
}

static bool allows(const arena_view *view, int32_t move) {
    return move != FINISHER || (view->variables[HITS] >= 3 && view->self->grounded);
}

static const arena_fighter elder = {
    .id = "elder", .name = "Elder", .summary = "Built for ABI 1.0.", .health = 1100,
    .look = {0x808080, 0x404040, 0xffffff, ARENA_HAT},
    .body = ARENA_STANDARD_BODY, .movement = ARENA_STANDARD_MOVEMENT,
    .moves = ARENA_MOVES([FINISHER] = &finisher, &jab, &sting, &bolt, &grab, &toss, &settle),
    .animations = ARENA_ANIMATIONS({ARENA_IDLE, ARENA_KEYS({0, &guard}, {20, &sway}, {40, &guard})},
                                   {ARENA_VICTORY, ARENA_KEYS({0, &punch})}),
    .projectiles = ARENA_PROJECTILE_LIST(
        {.name = "Spare", .strength = 1, .limit = 1, .phases = ARENA_PHASES({.ticks = 1, .radius_mm = 100})},
        {.name = "Bolt", .color = 0x80c0ff, .strength = 1, .limit = 1, .phases = ARENA_PHASES(
            {.ticks = 2, .radius_mm = 100},
            {.ticks = 120, .speed = {7000, 0}, .radius_mm = 200, .shape = ARENA_BLADE,
             .hit = ARENA_HITS({.weight = ARENA_MEDIUM, .damage = 71, .stun_ticks = 20, .block_stun_ticks = 16})})}),
    .stances = ARENA_STANCES({"Loose"}, {"Rooted", -20, ARENA_ANIMATIONS({ARENA_IDLE, ARENA_KEYS({0, &sway})})}),
    .statuses = ARENA_STATUSES({"Spare", 0, 1}, {"Stung", 0x40c040, 120, .speed_change_percent = -20}),
    .variables = ARENA_VARIABLES([BOLTS] = {"Bolts", 1, 1, true}, [HITS] = {"Hits", 0, 99}),
    .tick = tick,
    .allows = allows,
};

ARENA_EXPORT_FIGHTER(elder);
