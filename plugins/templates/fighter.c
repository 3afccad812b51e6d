/* @name@, an Arena fighter. `arena plugin dev .` plays it, and takes up each change as you save.
 *
 * Time is in ticks of 1/60 s, and lengths are millimetres: x forward, y up. Every field is explained in
 * <arena/fighter.h>, <arena/move.h> and <arena/pose.h>; `arena plugin new --help` says where those are. */
#include <arena/fighter.h>

/* clang-format off */

/* A pose places six points. The engine finds the elbows and knees, and the limbs are what can be hit.
 *                                  hips         head          front hand    back hand     front foot    back foot */
static const arena_pose guard =   {{   0, 830}, {  90, 1540}, { 430, 1290}, { 230, 1180}, { 310,    0}, {-310,   0}};
static const arena_pose crouch =  {{ -80, 460}, { 250, 1050}, { 620,  880}, { 430,  700}, { 310,    0}, {-310,   0}};
static const arena_pose tuck =    {{   0, 950}, { 150, 1650}, { 500, 1400}, { 250, 1220}, { 260,  450}, {-190, 360}};
static const arena_pose punch =   {{  70, 820}, { 270, 1510}, { 900, 1370}, { 300, 1240}, { 310,    0}, {-310,   0}};
static const arena_pose knee_up = {{ -40, 880}, {-120, 1590}, { 330, 1380}, { -90, 1150}, { 330,  560}, {-310,   0}};
static const arena_pose boot =    {{ 120, 830}, {-230, 1470}, { 230, 1330}, {-520, 1000}, {1060,  900}, {-310,   0}};
static const arena_pose low_leg = {{ 150, 370}, {-130, 1020}, { 330,  880}, {-420,  250}, {1080,   60}, {  60,   0}};
static const arena_pose fist_up = {{ 200, 790}, { 330, 1500}, { 850, 1780}, {  60, 1000}, { 480,    0}, {-310,   0}};
static const arena_pose stomp =   {{ 100, 920}, {-220, 1550}, { 350, 1350}, {-560, 1150}, { 920,  450}, {  40, 500}};
static const arena_pose lunge =   {{ 250, 640}, { 640, 1240}, {1230, 1100}, {-150,  850}, { 680,    0}, {-420,   0}};

/* A command is a keypad direction (6 is forward, 2 is down) or a motion, then a button. A move's ticks count
 * from 0, so a start-up of 5 hits on tick 4: have the limb out by then. */
static const arena_move jab = {
    .name = "Jab", .command = "L",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 9,
    /* on_hit = +3: after a hit, you can act 3 ticks before your opponent. */
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .damage = 30, .on_hit = +3, .on_block = -1}),
    .cancels = ARENA_CANCELS({"Boot"}), /* once it connects. Any normal also cancels into any special */
    .poses = ARENA_KEYS({0, &guard}, {4, &punch, ARENA_SPEED_UP}, {8, &punch}, {16, &guard}),
};

static const arena_move kick = {
    .name = "Boot", .command = "M",
    .startup_ticks = 8, .active_ticks = 3, .recovery_ticks = 15,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .damage = 60, .on_hit = +2, .on_block = -3}),
    .cancels = ARENA_CANCELS({"Uppercut"}, {"Sweep"}),
    .poses = ARENA_KEYS({0, &guard}, {4, &knee_up}, {7, &boot, ARENA_SPEED_UP}, {13, &boot}, {19, &knee_up}, {25, &guard}),
};

static const arena_move uppercut = {
    .name = "Uppercut", .command = "H", .note = "Launches. Unsafe when blocked.",
    .startup_ticks = 11, .active_ticks = 4, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 85, .on_block = -10,
                        .radius_mm = 260, .offset = {120, -200}, .launch = {1500, 10000}}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(4, 4000, 0), ARENA_SPEED(10, 0, 0)), /* on which tick, and mm/s */
    .poses = ARENA_KEYS({0, &guard}, {6, &crouch}, {10, &fist_up, ARENA_SPEED_UP}, {22, &fist_up}, {36, &guard}),
};

static const arena_move sweep = {
    .name = "Sweep", .command = "2H", .note = "Must be blocked low.",
    .startup_ticks = 10, .active_ticks = 3, .recovery_ticks = 24,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_HEAVY, .level = ARENA_LOW, .damage = 70,
                        .on_block = -11, .launch = {1500, 4000}}),
    .poses = ARENA_KEYS({0, &crouch}, {9, &low_leg, ARENA_SPEED_UP}, {20, &low_leg}, {36, &crouch}),
};

static const arena_move jump_kick = {
    .name = "Jump Kick", .command = "j.L/M/H", .note = "Must be blocked standing.",
    .startup_ticks = 8, .active_ticks = 8, .recovery_ticks = 12, .landing_ticks = 3,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_FOOT, .weight = ARENA_MEDIUM, .level = ARENA_OVERHEAD, .damage = 65,
                        .on_hit = +12, .on_block = +7}),
    .poses = ARENA_KEYS({0, &tuck}, {7, &stomp, ARENA_SPEED_UP}, {17, &stomp}, {27, &tuck}),
};

/* A throw is two moves: a grab, and one with no command that holds the victim. */
static const arena_move grab = {
    .name = "Grab", .kind = ARENA_THROW, .command = "T",
    .startup_ticks = 5, .active_ticks = 2, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .grab = "Heave"}),
    .poses = ARENA_KEYS({0, &guard}, {4, &punch}, {12, &punch}, {28, &guard}),
};

static const arena_move heave = {
    .name = "Heave", .kind = ARENA_THROW,
    .startup_ticks = 22, .active_ticks = 1, .recovery_ticks = 20,
    .hits = ARENA_HITS({.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 120, .launch = {6000, 5000}}),
    .poses = ARENA_KEYS({0, &punch}, {12, &crouch}, {21, &fist_up, ARENA_SPEED_UP}, {30, &fist_up}, {42, &guard}),
    .victim = ARENA_KEYS({0, &guard, .at = {850, 0}}, {12, &crouch, .at = {750, 0}}, {21, &tuck, .at = {850, 600}}),
};

/* A special has a motion (here down, down-back, back), and a shortcut for players who would rather not. */
static const arena_move rocket_punch = {
    .name = "Rocket Punch", .kind = ARENA_SPECIAL, .command = "214L/M/H", .shortcut = "6S",
    .note = "Flies forward, and shrugs off one strike on the way.",
    .startup_ticks = 14, .active_ticks = 10, .recovery_ticks = 22,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_HEAVY, .damage = 100, .on_block = -14,
                        .launch = {7000, 5000}}),
    .windows = ARENA_WINDOWS({.kind = ARENA_ARMOR, .first_tick = 6, .ticks = 10, .against = ARENA_STRIKES, .hits = 1}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(9, 10000, 0), ARENA_SPEED(23, 0, 0)),
    .poses = ARENA_KEYS({0, &guard}, {8, &crouch}, {13, &lunge, ARENA_SPEED_UP}, {30, &lunge}, {45, &guard}),
};

/* Walking, jumping, guarding and being hit have default poses; .animations replaces them. */
static const arena_fighter fighter = {
    .id = "@id@", .name = "@name@",
    .summary = "A brawler with a flying punch.",
    .health = 1000,
    .look = {.color = 0xd63f8c, .alternate_color = 0x55606e, .accent_color = 0xf2e6c9, .accessory = ARENA_BELT},
    .sound = {.timbre = ARENA_SOUND_CLOTH, .pitch_semitones = -1},
    .body = ARENA_STANDARD_BODY,
    .movement = ARENA_STANDARD_MOVEMENT,
    .moves = ARENA_MOVES(&jab, &kick, &uppercut, &sweep, &jump_kick, &grab, &heave, &rocket_punch),
};

/* clang-format on */

ARENA_EXPORT_FIGHTER(fighter);
