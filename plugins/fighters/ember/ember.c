/* Ember, the all-rounder. */
#include <arena/fighter.h>

/* clang-format off */
/*                                      hips          head          front hand    back hand     front foot    back foot    nod */
static const arena_pose guard =        {{   0,  830}, {  90, 1540}, { 430, 1290}, { 230, 1180}, { 310,    0}, {-310,    0},   0};
static const arena_pose jab_out =      {{  70,  820}, { 270, 1510}, { 900, 1370}, { 300, 1240}, { 310,    0}, {-310,    0},  -5};
static const arena_pose cross_load =   {{ -40,  800}, { -10, 1520}, { 420, 1330}, {-120, 1160}, { 310,    0}, {-310,    0},   5};
static const arena_pose cross_out =    {{ 170,  770}, { 520, 1400}, { 330, 1080}, {1120, 1250}, { 310,    0}, {-310,    0}, -15};
static const arena_pose kick_load =    {{ 130,  880}, {  60, 1600}, { 380, 1380}, {-150, 1150}, { 310,    0}, { 120,  560},   5};
static const arena_pose kick_out =     {{ 330,  920}, { -90, 1500}, { 180, 1330}, {-420,  950}, { 310,    0}, {1240, 1200},  20};
static const arena_pose palm_load =    {{ -90,  740}, {-150, 1450}, { -60,  950}, {-330,  900}, { 310,    0}, {-310,    0},  15};
static const arena_pose palm_out =     {{ 150,  720}, { 440, 1380}, {1010, 1210}, { 990, 1060}, { 310,    0}, {-310,    0}, -15};

static const arena_move jab = {
    .name = "Jab", .command = "L",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 9,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 30, .on_hit = +3, .on_block = -1}),
    .cancels = ARENA_CANCELS({"Cross"}),
    .poses = ARENA_KEYS({0, &guard}, {4, &jab_out, ARENA_SPEED_UP}, {8, &jab_out}, {16, &guard}),
};

static const arena_move cross = {
    .name = "Cross", .command = "M",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 14,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_MEDIUM, .damage = 60, .on_hit = +3, .on_block = -2}),
    .cancels = ARENA_CANCELS({"Roundhouse"}),
    .poses = ARENA_KEYS({0, &guard}, {4, &cross_load}, {7, &cross_out, ARENA_SPEED_UP}, {12, &cross_out}, {24, &guard}),
};

static const arena_move roundhouse = {
    .name = "Roundhouse", .command = "H",
    .startup_ticks = 12, .active_ticks = 4, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_BACK_FOOT, .weight = ARENA_HEAVY, .damage = 90, .on_hit = +2, .on_block = -6}),
    .poses = ARENA_KEYS({0, &guard}, {7, &kick_load}, {11, &kick_out, ARENA_SPEED_UP}, {17, &kick_out}, {25, &kick_load}, {35, &guard}),
};

static const arena_move fireball = {
    .name = "Fireball", .kind = ARENA_SPECIAL, .command = "236L/M/H", .shortcut = "S",
    .startup_ticks = 13, .active_ticks = 1, .recovery_ticks = 30,
    .actions = ARENA_ACTIONS(ARENA_SPAWN(12, "Fireball", 900, 1130)),
    .poses = ARENA_KEYS({0, &guard}, {8, &palm_load}, {12, &palm_out, ARENA_SPEED_UP}, {30, &palm_out}, {43, &guard}),
};

static const arena_fighter ember = {
    .id = "ember", .name = "Ember", .summary = "An all-rounder with a fireball.",
    .health = 1000,
    .look = {0xd9452b, 0x2f7fd1, 0xffc24b, ARENA_HEADBAND},
    .body = ARENA_STANDARD_BODY,
    .movement = ARENA_STANDARD_MOVEMENT,
    .moves = ARENA_MOVES(&jab, &cross, &roundhouse, &fireball),
    .projectiles = ARENA_PROJECTILE_LIST({
        .name = "Fireball", .color = 0xff8a2a, .strength = 1, .limit = 1,
        .phases = ARENA_PHASES({.ticks = 120, .speed = {7000, 0}, .radius_mm = 210, .shape = ARENA_ORB,
            .hit = ARENA_HITS({.weight = ARENA_MEDIUM, .damage = 70, .stun_ticks = 25, .block_stun_ticks = 21})})}),
};
/* clang-format on */

ARENA_EXPORT_FIGHTER(ember);
