/* Wisp, the fast one: two stances, a parry and a double jump, paid for with low health and short reach. */
#include "specials.h"
#include "throws.h"

/* clang-format off */
static const arena_fighter wisp = {
    .id = "wisp", .name = "Wisp",
    .summary = "Fast and frail, with two stances, a parry and a double jump.",
    .health = 930,
    .look = {0x8f55e0, 0x1fa89c, 0xf4e58a, ARENA_SCARF},
    .sound = {.timbre = ARENA_SOUND_CHIME, .pitch_semitones = 4},
    .body = {.leg_mm = 810, .torso_mm = 450, .arm_mm = 590, .head_radius_mm = 150,
             .torso_radius_mm = 76, .arm_radius_mm = 42, .leg_radius_mm = 54, .half_width_mm = 240},
    .movement = {.walk_speed = 3600, .back_speed = 2900, .run_speed = 7600, .run_up_ticks = 5, .turn_percent = 200,
                 .dash_speed = 11500, .dash_ticks = 20,
                 .jump_mm = 2250, .gravity = 35600, .air_speed = 3600, .air_control = 15000, .air_jumps = 1,
                 .stride_mm = 430, .bob_mm = 35},
    .moves = ARENA_MOVES([SINK] = &sink, [RISE] = &rise,
                         &flick, &long_palm, &open_shutters, &snuffer,
                         &shin_tap, &long_heel, &fox_tail, &firefly,
                         &nip, &ankle_skim, &low_mist, &swat, &moth_wings, &double_stamp,
                         &springboard, &springboard_kick, &tumble, &tumble_over,
                         &first_spark, &second_spark, &last_spark, &stray_spark, &looking_glass, &reflection,
                         &undertow, &false_light, &updraft, &kingfisher, &marsh_fire),
    .animations = ARENA_ANIMATIONS(
        {ARENA_CLIP_IDLE,     ARENA_KEYS({0, &lantern}, {6, &lantern_dip, ARENA_SLOW_DOWN}, {12, &lantern, ARENA_SPEED_UP},
                                         {18, &lantern_hop, ARENA_SLOW_DOWN}, {24, &lantern, ARENA_SPEED_UP})},
        {ARENA_CLIP_WALK,     ARENA_KEYS({0, &lantern_step})},
        {ARENA_CLIP_RUN,      ARENA_KEYS({0, &dart}, {1, &dart_sway})},
        {ARENA_CLIP_CROUCH,   ARENA_KEYS({0, &perch}, {20, &perch_low}, {40, &perch})},
        {ARENA_CLIP_DASH,     ARENA_KEYS({0, &drift}, {11, &drift}, {19, &drift_stop})},
        {ARENA_CLIP_RISE,     ARENA_KEYS({0, &spring}, {8, &spring}, {19, &curl})},
        {ARENA_CLIP_AIR_JUMP, ARENA_KEYS({0, &ball}, {15, &ball, ARENA_LINEAR, 630}, {20, &curl, ARENA_SLOW_DOWN, 720})},
        {ARENA_CLIP_FALL,     ARENA_KEYS({0, &curl}, {12, &glide})},
        {ARENA_CLIP_LAND,     ARENA_KEYS({0, &alight})},
        {ARENA_CLIP_CROUCH_GUARD,   ARENA_KEYS({0, &perch_guard})},
        {ARENA_CLIP_HURT_CROUCHING, ARENA_KEYS({0, &perch_snap}, {22, &perch})},
        {ARENA_CLIP_VICTORY,  ARENA_KEYS({0, &ready}, {14, &curtsy}, {30, &curtsy}, {46, &tiptoe}, {70, &tiptoe_up})}),
    .stances = ARENA_STANCES(
        {.name = "Lantern"},
        {.name = "Prowl", .speed_change_percent = -15, .animations = ARENA_ANIMATIONS(
            {ARENA_CLIP_IDLE,  ARENA_KEYS({0, &prowl}, {36, &prowl_sway}, {72, &prowl})},
            {ARENA_CLIP_WALK,  ARENA_KEYS({0, &prowl_sway})},
            {ARENA_CLIP_GUARD, ARENA_KEYS({0, &prowl_guard})})}),
    .statuses = ARENA_STATUSES({.name = "Alight", .color = 0xd9b8ff, .ticks = 420,
                                .speed_change_percent = 20, .damage_change_percent = 20}),
    .variables = ARENA_VARIABLES([FLOW]      = {.name = "Flow", .maximum = FULL_FLOW, .shown = true},
                                 [AFTERGLOW] = {.name = "Afterglow", .maximum = AFTERGLOW_TICKS}),
    .tick = flow_tick,
    .allows = flow_allows,
};
/* clang-format on */

ARENA_EXPORT_FIGHTER(wisp);
