/* Granite's command throws and his super throw, which no guard stops and no press breaks.
 *
 * A leap's speed is matched to his gravity, so that he lands on the tick of the slam. Change both together.
 */
#pragma once

#include "grips.h"

/* clang-format off */
/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose lunge =          {{   40,  640}, {  500, 1190}, {  970,  760}, { 1040, 1040}, {  380,    0}, { -380,    0}, -22};
static const arena_pose stumble =        {{  130,  600}, {  770,  940}, {  840,  470}, {  890,  540}, {  380,    0}, { -380,    0},  25};
static const arena_pose leap =           {{    0,  960}, {  -50, 1680}, {  430, 1780}, {  370, 1570}, {  140,   90}, { -180,   70}, -25};
static const arena_pose summit =         {{    0,  950}, {   80, 1670}, {  500, 1500}, {  450, 1310}, {  420,  520}, {  -60,  420}, -10};
static const arena_pose plummet =        {{  -60,  800}, { -160, 1510}, {  460, 1250}, {  410, 1050}, {  760,  700}, {  640,  520},  20};
static const arena_pose seated =         {{ -120,  190}, {  -70,  910}, {  460,  690}, {  420,  510}, {  780,   90}, {  700,   60},  25};
static const arena_pose shove =          {{ -120,  260}, {  200,  910}, {  780,  810}, {  750,  630}, {  560,   90}, {  420,   60}, -10};
static const arena_pose get_feet =       {{ -170,  470}, {  350,  970}, {  480,  400}, {  310,  200}, {  380,    0}, { -330,  130}, -10};

static const arena_move bedrock = {
    .name = "Bedrock Drop", .kind = ARENA_SPECIAL, .command = "63214T", .shortcut = "S",
    .note = "A long, fast grab. He leaps with them and drives them into the floor.",
    .startup_ticks = 6, .active_ticks = 3, .recovery_ticks = 40,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {800, 1050}, .radius_mm = 320, .grab = "Bedrock Drop (hold)"}),
    .poses = ARENA_KEYS({0, &stance}, {2, &arms_open}, {5, &lunge, ARENA_SPEED_UP}, {9, &lunge}, {18, &stumble}, {32, &stumble},
                        {48, &stance}),
};

static const arena_move bedrock_hold = {
    .name = "Bedrock Drop (hold)", .kind = ARENA_SPECIAL,
    .startup_ticks = 51, .active_ticks = 15, .recovery_ticks = 26,
    .hits = ARENA_HITS(
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 165},
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_LIGHT, .damage = 25, .delay_ticks = 14, .launch = {4500, 3500},
         .flags = ARENA_HARD_KNOCKDOWN}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(12, 0, 13900)),
    .poses = ARENA_KEYS({0, &grip}, {10, &dig_in}, {16, &leap, ARENA_SLOW_DOWN}, {32, &summit}, {42, &plummet}, {48, &plummet},
                        {50, &seated, ARENA_LINEAR}, {58, &seated}, {64, &shove, ARENA_SPEED_UP}, {70, &shove},
                        {81, &get_feet}, {91, &stance}),
    .victim = ARENA_KEYS({ 0, &seized,    ARENA_SMOOTH,       0, { 760,    0}},
                         {10, &doubled,   ARENA_SMOOTH,       0, { 760,    0}},
                         {16, &dangling,  ARENA_SLOW_DOWN,    0, { 520, 1720}},
                         {32, &head_down, ARENA_SMOOTH,    -180, { 560, 1760}},
                         {42, &head_down, ARENA_SMOOTH,    -180, { 500, 1450}},
                         {48, &head_down, ARENA_SMOOTH,    -180, { 500, 1450}},
                         {50, &head_down, ARENA_LINEAR,    -180, { 540,  860}},
                         {58, &on_back,   ARENA_SMOOTH,    -140, { 640,  760}},
                         {64, &let_go,    ARENA_SPEED_UP,   -30, {1080,    0}}),
};

/* A stride takes 8 ticks at 6,600 mm/s, in which the planted foot goes back 880 mm. */
/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose charge_load =    {{ -220,  600}, {  320, 1080}, {  360,  400}, { -230,  630}, {  380,    0}, { -380,    0}, -30};
static const arena_pose charge_left =    {{    0,  740}, {  420, 1320}, {  900, 1320}, {  840,  870}, {  440,    0}, { -440,  120}, -20};
static const arena_pose charge_pass =    {{    0,  790}, {  400, 1390}, {  890, 1420}, {  820,  960}, {    0,    0}, {  -60,  380}, -20};
static const arena_pose charge_right =   {{    0,  740}, {  420, 1320}, {  900, 1320}, {  840,  870}, { -440,  120}, {  440,    0}, -20};
static const arena_pose charge_pass_2 =  {{    0,  790}, {  400, 1390}, {  890, 1420}, {  820,  960}, {  -60,  380}, {    0,    0}, -20};
static const arena_pose carry_left =     {{    0,  740}, {  290, 1400}, {  590, 1470}, {  620, 1190}, {  440,    0}, { -440,  120},  10};
static const arena_pose carry_pass =     {{    0,  790}, {  290, 1450}, {  590, 1520}, {  620, 1240}, {    0,    0}, {  -60,  380},  10};
static const arena_pose carry_right =    {{    0,  740}, {  290, 1400}, {  590, 1470}, {  620, 1190}, { -440,  120}, {  440,    0},  10};
static const arena_pose carry_pass_2 =   {{    0,  790}, {  290, 1450}, {  590, 1520}, {  620, 1240}, {  -60,  380}, {    0,    0},  10};

static const arena_move landslide = {
    .name = "Landslide", .kind = ARENA_SPECIAL, .command = "41236T", .shortcut = "4S",
    .note = "A running grab that carries them toward the corner. Armoured against one projectile.",
    .startup_ticks = 27, .active_ticks = 9, .recovery_ticks = 30,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {560, 1100}, .radius_mm = 260, .grab = "Landslide (hold)"}),
    .windows = ARENA_WINDOWS({ARENA_ARMOR, .first_tick = 10, .ticks = 25, .hits = 1, .against = ARENA_SHOTS}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(11, 6600, 0), ARENA_SPEED(35, 2400, 0), ARENA_SPEED(41, 0, 0)),
    .poses = ARENA_KEYS({0, &stance}, {7, &charge_load, ARENA_SLOW_DOWN}, {10, &charge_load},
                        {14, &charge_pass, ARENA_LINEAR}, {18, &charge_right, ARENA_LINEAR},
                        {22, &charge_pass_2, ARENA_LINEAR}, {26, &charge_left, ARENA_LINEAR},
                        {30, &charge_pass, ARENA_LINEAR}, {34, &charge_right, ARENA_LINEAR},
                        {37, &charge_pass_2, ARENA_LINEAR}, {40, &lunge, ARENA_LINEAR}, {46, &stumble}, {52, &stumble},
                        {65, &stance}),
};

static const arena_move landslide_hold = {
    .name = "Landslide (hold)", .kind = ARENA_SPECIAL,
    .startup_ticks = 49, .active_ticks = 13, .recovery_ticks = 22,
    .hits = ARENA_HITS(
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 145},
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_LIGHT, .damage = 25, .delay_ticks = 12, .launch = {2600, 3500},
         .flags = ARENA_HARD_KNOCKDOWN}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(1, 6600, 0), ARENA_SPEED(37, 2400, 0), ARENA_SPEED(42, 0, 0)),
    .poses = ARENA_KEYS({0, &grip}, {4, &carry_pass, ARENA_LINEAR}, {8, &carry_right, ARENA_LINEAR},
                        {12, &carry_pass_2, ARENA_LINEAR}, {16, &carry_left, ARENA_LINEAR},
                        {20, &carry_pass, ARENA_LINEAR}, {24, &carry_right, ARENA_LINEAR},
                        {28, &carry_pass_2, ARENA_LINEAR}, {32, &carry_left, ARENA_LINEAR},
                        {36, &carry_pass, ARENA_LINEAR}, {41, &heave, ARENA_SLOW_DOWN}, {45, &swing_down, ARENA_SPEED_UP},
                        {48, &slam, ARENA_LINEAR}, {54, &slam}, {60, &cast_off, ARENA_SPEED_UP}, {68, &cast_off},
                        {83, &stance}),
    .victim = ARENA_KEYS({ 0, &seized,   ARENA_SMOOTH,      0, { 760,    0}},
                         { 4, &draped,   ARENA_LINEAR,     20, { 740, 1550}},
                         { 8, &draped,   ARENA_LINEAR,     35, { 700, 1560}},
                         {12, &draped,   ARENA_LINEAR,     28, { 700, 1640}},
                         {16, &draped,   ARENA_LINEAR,     35, { 700, 1560}},
                         {20, &draped,   ARENA_LINEAR,     28, { 700, 1640}},
                         {24, &draped,   ARENA_LINEAR,     35, { 700, 1560}},
                         {28, &draped,   ARENA_LINEAR,     28, { 700, 1640}},
                         {32, &draped,   ARENA_LINEAR,     35, { 700, 1560}},
                         {36, &draped,   ARENA_LINEAR,     28, { 700, 1640}},
                         {41, &dangling, ARENA_SLOW_DOWN,  10, { 640, 1560}},
                         {45, &dangling, ARENA_SPEED_UP,  -40, { 950, 1600}},
                         {48, &on_back,  ARENA_LINEAR,    -90, { 980,  140}},
                         {54, &on_back,  ARENA_SMOOTH,    -90, { 980,  140}},
                         {60, &let_go,   ARENA_SPEED_UP,  -15, {1260,    0}}),
};

/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose loom =           {{  -70,  810}, { -170, 1520}, {  360, 1790}, { -610, 1760}, {  380,    0}, { -380,    0},  15};
static const arena_pose swing_top =      {{  -10,  840}, {  -10, 1560}, {  110, 1980}, {  -20, 2020}, {  380,    0}, { -380,    0}, -25};
static const arena_pose swing_back =     {{   20,  780}, { -360, 1390}, { -770, 1630}, { -690, 1740}, {  380,    0}, { -380,    0}, -35};
static const arena_pose slam_back =      {{   20,  560}, { -660,  810}, { -950,  290}, { -840,  250}, {  380,    0}, { -380,    0}, -35};

static const arena_move upheaval = {
    .name = "Upheaval", .kind = ARENA_SUPER, .command = "236236T", .shortcut = "8S", .meter_cost = 1000,
    .note = "A grab that is invulnerable as it starts: three slams, then a leaping drop. A jump escapes it.",
    .startup_ticks = 5, .active_ticks = 3, .recovery_ticks = 46,
    .hits = ARENA_HITS({.limb = ARENA_AREA, .offset = {900, 1050}, .radius_mm = 340, .grab = "Upheaval (hold)"}),
    .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, .first_tick = 0, .ticks = 6, .against = ARENA_EVERYTHING}),
    .poses = ARENA_KEYS({0, &loom}, {2, &arms_open}, {4, &lunge, ARENA_SPEED_UP}, {9, &lunge}, {18, &stumble}, {37, &stumble},
                        {53, &stance}),
};

static const arena_move upheaval_hold = {
    .name = "Upheaval (hold)", .kind = ARENA_SUPER,
    .startup_ticks = 27, .active_ticks = 125, .recovery_ticks = 26,
    .hits = ARENA_HITS(
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 60},
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 60,  .delay_ticks = 24},
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 75,  .delay_ticks = 48},
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_HEAVY, .damage = 220, .delay_ticks = 110},
        {.limb = ARENA_HELD_VICTIM, .weight = ARENA_MEDIUM, .damage = 40, .delay_ticks = 124, .launch = {5000, 4500},
         .flags = ARENA_HARD_KNOCKDOWN}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(89, 0, 17200)),
    .poses = ARENA_KEYS({0, &grip}, {7, &dig_in}, {13, &heave, ARENA_SPEED_UP}, {19, &swing_top, ARENA_SLOW_DOWN},
                        {23, &swing_down, ARENA_SPEED_UP}, {26, &slam, ARENA_LINEAR}, {31, &slam},
                        {39, &swing_down, ARENA_SPEED_UP}, {44, &swing_top, ARENA_LINEAR}, {47, &swing_back, ARENA_LINEAR},
                        {50, &slam_back, ARENA_LINEAR}, {55, &slam_back}, {63, &swing_back, ARENA_SPEED_UP},
                        {68, &swing_top, ARENA_LINEAR}, {71, &swing_down, ARENA_LINEAR}, {74, &slam, ARENA_LINEAR},
                        {79, &slam}, {87, &dig_in}, {94, &leap, ARENA_SLOW_DOWN}, {114, &summit}, {126, &plummet},
                        {134, &plummet}, {136, &seated, ARENA_LINEAR}, {144, &seated}, {150, &shove, ARENA_SPEED_UP},
                        {156, &shove}, {167, &get_feet}, {177, &stance}),
    .victim = ARENA_KEYS({  0, &seized,    ARENA_SMOOTH,       0, {  760,    0}},
                         {  7, &doubled,   ARENA_SMOOTH,       0, {  760,    0}},
                         { 13, &dangling,  ARENA_SPEED_UP,   -10, {  620, 1480}},
                         { 19, &dangling,  ARENA_SLOW_DOWN,   15, {   80, 2420}},
                         { 23, &dangling,  ARENA_SPEED_UP,   -35, {  980, 1660}},
                         { 26, &on_back,   ARENA_LINEAR,     -90, {  980,  140}},
                         { 31, &on_back,   ARENA_SMOOTH,     -90, {  980,  140}},
                         { 39, &arched,    ARENA_SPEED_UP,   -50, {  980, 1660}},
                         { 44, &arched,    ARENA_LINEAR,       0, {   80, 2420}},
                         { 47, &arched,    ARENA_LINEAR,      50, { -960, 1980}},
                         { 50, &on_face,   ARENA_LINEAR,      90, {-1180,  140}},
                         { 55, &on_face,   ARENA_SMOOTH,      90, {-1180,  140}},
                         { 63, &dangling,  ARENA_SPEED_UP,    60, { -960, 1980}},
                         { 68, &dangling,  ARENA_LINEAR,      15, {   80, 2420}},
                         { 71, &dangling,  ARENA_LINEAR,     -35, {  980, 1660}},
                         { 74, &on_back,   ARENA_LINEAR,     -90, {  980,  140}},
                         { 79, &on_back,   ARENA_SMOOTH,     -90, {  980,  140}},
                         { 87, &dangling,  ARENA_SMOOTH,     -15, {  740,  860}},
                         { 94, &dangling,  ARENA_SLOW_DOWN,    0, {  520, 1720}},
                         {114, &head_down, ARENA_SMOOTH,    -180, {  560, 1760}},
                         {126, &head_down, ARENA_SMOOTH,    -180, {  500, 1450}},
                         {134, &head_down, ARENA_SMOOTH,    -180, {  500, 1450}},
                         {136, &head_down, ARENA_LINEAR,    -180, {  540,  860}},
                         {144, &on_back,   ARENA_SMOOTH,    -140, {  640,  760}},
                         {150, &let_go,    ARENA_SPEED_UP,   -30, { 1080,    0}}),
};
/* clang-format on */
