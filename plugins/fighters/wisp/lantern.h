/* The standing normals of the Lantern stance: quick open hands. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                      hips           head           front hand     back hand      front foot     back foot     nod */
static const arena_pose flick_load =   {{    0,  830}, {   30, 1550}, {  300, 1440}, { -170,  940}, {  310,    0}, { -310,    0},   4};
static const arena_pose flick_out =    {{  110,  800}, {  350, 1480}, {  980, 1240}, { -230,  980}, {  310,    0}, { -310,    0}, -12};
static const arena_pose palm_load =    {{  -70,  790}, { -110, 1510}, {  470, 1380}, { -330, 1000}, {  310,    0}, { -310,    0},  10};
static const arena_pose palm_pass =    {{   80,  750}, {  260, 1450}, {  330, 1020}, {  400, 1020}, {  310,    0}, { -310,    0},  -5};
static const arena_pose palm_out =     {{  230,  700}, {  640, 1290}, {  -60,  980}, { 1240, 1130}, {  310,    0}, { -310,    0}, -28};
static const arena_pose twin_load =    {{ -170,  780}, { -330, 1480}, { -150,  900}, { -380,  880}, {  330,  260}, { -310,    0},  22};
static const arena_pose twin_out =     {{  330,  610}, {  700, 1230}, { 1380, 1250}, { 1340,  860}, {  680,    0}, { -310,    0}, -22};
static const arena_pose twin_spent =   {{  350,  590}, {  760, 1180}, { 1400, 1150}, { 1350,  780}, {  680,    0}, { -310,    0}, -18};
static const arena_pose step_back =    {{   40,  770}, {  200, 1470}, {  620, 1270}, {  200,  900}, {  470,  200}, { -310,    0},  -5};
static const arena_pose snuff_dip =    {{  -40,  680}, {  120, 1380}, {  420, 1150}, { -300,  850}, {  310,    0}, { -310,    0},   5};
static const arena_pose snuff_high =   {{  100, 1230}, {  -50, 1930}, {   60, 2450}, { -520, 1500}, {  380,  750}, { -280,  480},  -5};
static const arena_pose snuff_arc =    {{  190, 1100}, {  380, 1790}, {  850, 2080}, { -300, 1300}, {  430,  400}, { -260,  330},   0};
static const arena_pose snuff_down =   {{  220,  700}, {  720, 1220}, { 1330,  850}, {  -20, 1330}, {  310,    0}, { -310,    0}, -10};
static const arena_pose snuff_spent =  {{  200,  630}, {  750, 1090}, { 1020,  460}, {   70, 1300}, {  310,    0}, { -310,    0},  -5};

static const arena_move flick = {
    .name = "Flick", .command = "L", .stance = "Lantern",
    .startup_ticks = 4, .active_ticks = 2, .recovery_ticks = 9,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_LIGHT, .damage = 30, .on_hit = +3, .on_block = -1, .push_mm = 140}),
    .cancels = ARENA_CANCELS({"Long Palm"}, {"Ankle Skim"}),
    .poses = ARENA_KEYS({0, &lantern}, {1, &flick_load}, {3, &flick_out, ARENA_SPEED_UP}, {6, &flick_out}, {14, &lantern}),
};

static const arena_move long_palm = {
    .name = "Long Palm", .command = "M", .stance = "Lantern",
    .startup_ticks = 7, .active_ticks = 3, .recovery_ticks = 13,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_MEDIUM, .damage = 58, .on_hit = +3, .on_block = -2}),
    .cancels = ARENA_CANCELS({"Open Shutters"}, {"Low Mist"}),
    .poses = ARENA_KEYS({0, &lantern}, {3, &palm_load, ARENA_SLOW_DOWN}, {5, &palm_pass, ARENA_LINEAR},
                        {6, &palm_out, ARENA_LINEAR}, {11, &palm_out}, {16, &palm_pass, ARENA_SPEED_UP}, {22, &lantern, ARENA_SLOW_DOWN}),
};

static const arena_move open_shutters = {
    .name = "Open Shutters", .command = "H", .stance = "Lantern",
    .note = "Steps in with both palms. Cancel into Sink to carry the combo on.",
    .startup_ticks = 11, .active_ticks = 3, .recovery_ticks = 19,
    .hits = ARENA_HITS({.limb = ARENA_BACK_HAND, .weight = ARENA_HEAVY, .damage = 90, .on_hit = +3, .on_block = -6, .radius_mm = 130}),
    .poses = ARENA_KEYS({0, &lantern}, {6, &twin_load, ARENA_SLOW_DOWN}, {10, &twin_out, ARENA_SPEED_UP}, {19, &twin_spent},
                        {26, &step_back, ARENA_LINEAR}, {31, &lantern, ARENA_LINEAR}),
};

static const arena_move snuffer = {
    .name = "Snuffer", .command = "6M", .stance = "Lantern",
    .note = "A hopping chop that must be blocked standing.",
    .startup_ticks = 20, .active_ticks = 3, .recovery_ticks = 15,
    .flags = ARENA_NO_FREE_CANCELS,
    .hits = ARENA_HITS({.limb = ARENA_FRONT_HAND, .weight = ARENA_MEDIUM, .level = ARENA_OVERHEAD, .damage = 64, .on_hit = +2, .on_block = -4}),
    .actions = ARENA_ACTIONS(ARENA_SPEED(5, 1600, 0), ARENA_SPEED(19, 0, 0)),
    .poses = ARENA_KEYS({0, &lantern}, {4, &snuff_dip}, {13, &snuff_high, ARENA_SLOW_DOWN}, {17, &snuff_arc, ARENA_SPEED_UP},
                        {19, &snuff_down, ARENA_LINEAR}, {26, &snuff_spent, ARENA_SLOW_DOWN}, {37, &lantern}),
};
/* clang-format on */
