/* The poses that Granite's throws share: his own as he reaches, lifts and slams, and his victim's.
 *
 * A hold's `poses` and `victim` keys have the same ticks and eases, which keeps his hands on the victim. */
#pragma once

#include "poses.h"

/* clang-format off */
/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose arms_open =      {{ -130,  750}, {   40, 1450}, {  510,  980}, {  460, 1590}, {  380,    0}, { -380,    0},  10};
static const arena_pose reach =          {{  -30,  700}, {  330, 1320}, {  770,  870}, {  820, 1140}, {  380,    0}, { -380,    0}, -15};
static const arena_pose clutch_air =     {{   50,  690}, {  550, 1210}, {  680,  820}, {  710,  880}, {  380,    0}, { -380,    0},  20};
static const arena_pose grip =           {{ -120,  740}, {   80, 1430}, {  550,  840}, {  580, 1120}, {  380,    0}, { -380,    0},   0};
static const arena_pose dig_in =         {{ -200,  520}, {  180, 1130}, {  510,  680}, {  540,  970}, {  380,    0}, { -380,    0}, -20};
static const arena_pose heave =          {{  -60,  760}, {  -60, 1480}, {  580, 1530}, {  450, 1250}, {  380,    0}, { -380,    0}, -20};
static const arena_pose press =          {{  -20,  850}, { -100, 1570}, {  220, 1980}, { -130, 2020}, {  380,    0}, { -380,    0}, -25};
static const arena_pose swing_down =     {{   60,  780}, {  400, 1420}, {  900, 1550}, {  710, 1410}, {  380,    0}, { -380,    0},  -5};
static const arena_pose slam =           {{  -60,  540}, {  560,  900}, {  920,  340}, {  720,  270}, {  380,    0}, { -380,    0}, -15};
static const arena_pose cast_off =       {{  -40,  680}, {  320, 1300}, {  880,  970}, {  900, 1250}, {  380,    0}, { -380,    0}, -20};

/* A victim who stands, or is about to fly free. */
static const arena_pose seized =         {{    0,  850}, { -100, 1560}, {  250, 1200}, {  180, 1020}, {  200,    0}, { -220,    0}, -20};
static const arena_pose doubled =        {{  -40,  780}, {  130, 1480}, {  400, 1020}, {  300,  840}, {  200,    0}, { -220,    0},  25};
static const arena_pose let_go =         {{    0,  850}, { -410, 1440}, {  280, 1420}, {   90, 1000}, {  470,  220}, {  150,  130}, -30};

/* A victim off the ground. The hips are at (0, 0), so `at` puts them in his hands whatever the victim's size. */
static const arena_pose dangling =       {{    0,    0}, {  -80,  720}, {  420,  680}, {  270,  260}, {  260, -740}, { -160, -820}, -25};
static const arena_pose arched =         {{    0,    0}, { -130,  710}, { -360, 1070}, {  260,  970}, { -260, -780}, {  120, -800}, -30};
static const arena_pose on_back =        {{    0,    0}, {   30,  720}, {  580,  800}, {  500,  360}, {  520, -660}, {  300, -820},  20};
static const arena_pose on_face =        {{    0,    0}, {  -50,  720}, {  -60, 1200}, { -200, 1160}, { -380, -760}, { -160, -880}, -25};
static const arena_pose head_down =      {{    0,    0}, {    0,  720}, {  480,  360}, { -420,  300}, {  420, -640}, { -300, -760},  35};
static const arena_pose draped =         {{    0,    0}, {  360,  620}, {  800,  780}, {  880,  540}, {  480, -640}, {  260, -820},  25};
/* clang-format on */
