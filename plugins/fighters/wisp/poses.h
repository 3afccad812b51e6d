/* How Wisp stands and gets about. Both stances keep their feet at +-310, so that the moves which they share
 * start from either without a shuffle. */
#pragma once

#include <arena/fighter.h>

/* clang-format off */
/* Lantern: tall and bouncing, with one hand held up and the other behind the back. */
/*                                      hips           head           front hand     back hand      front foot     back foot     nod */
static const arena_pose lantern =      {{    0,  870}, {   20, 1590}, {  500, 1500}, { -170,  970}, {  310,    0}, { -310,    0},   0};
static const arena_pose lantern_dip =  {{    0,  780}, {   50, 1500}, {  520, 1370}, { -150,  900}, {  310,    0}, { -310,    0},   6};
static const arena_pose lantern_hop =  {{    0,  950}, {   10, 1670}, {  490, 1630}, { -190, 1040}, {  310,   70}, { -310,   70},  -4};
static const arena_pose lantern_step = {{    0,  880}, {   70, 1600}, {  540, 1500}, { -150,  980}, {  310,    0}, { -310,    0},   0};

/* Prowl: bent double, with a claw near the floor and the other arm up like a tail. */
static const arena_pose prowl =        {{ -170,  710}, {  430, 1110}, {  700,  330}, { -330, 1330}, {  310,    0}, { -310,    0}, -48};
static const arena_pose prowl_sway =   {{  -70,  700}, {  550, 1080}, {  860,  400}, { -270, 1200}, {  310,    0}, { -310,    0}, -54};

/* Between the two: where shared moves begin and end. */
static const arena_pose ready =        {{  -30,  760}, {  190, 1450}, {  520, 1180}, { -130,  900}, {  310,    0}, { -310,    0},  -8};
static const arena_pose perch =        {{  -60,  475}, {  150, 1165}, {  480,  850}, { -330,  570}, {  310,    0}, { -310,    0}, -10};
static const arena_pose perch_low =    {{  -60,  455}, {  175, 1140}, {  500,  800}, { -330,  560}, {  310,    0}, { -310,    0}, -14};
static const arena_pose perch_snap =   {{ -130,  450}, { -290, 1140}, {  300,  940}, { -420,  520}, {  310,    0}, { -310,    0}, -35};
static const arena_pose perch_guard =  {{ -120,  460}, {   30, 1160}, {  320, 1190}, {  340, 1010}, {  310,    0}, { -310,    0},  18};

static const arena_pose dart =         {{    0,  690}, {  600, 1080}, { -190, 1000}, { -170,  840}, {    0,    0}, {    0,    0}, -42};
static const arena_pose dart_sway =    {{    0,  690}, {  610, 1060}, { -170,  850}, { -180, 1020}, {    0,    0}, {    0,    0}, -42};
static const arena_pose drift =        {{  -60,  900}, {  300, 1520}, {  830, 1250}, {  760, 1080}, {  620,  330}, {  330,  160},   5};
static const arena_pose drift_stop =   {{ -110,  640}, {  330, 1200}, {  680,  620}, { -330, 1120}, {  310,    0}, { -310,    0}, -25};
static const arena_pose spring =       {{    0, 1000}, {   60, 1720}, { -130,  920}, { -290,  980}, {  150,  520}, { -110,   70}, -15};
static const arena_pose curl =         {{    0,  950}, {  220, 1630}, {  560, 1350}, { -380, 1250}, {  170,  520}, { -160,  480},   0};
static const arena_pose ball =         {{    0,  950}, {  380, 1500}, {  450,  930}, {  350,  880}, {  160,  620}, {   40,  590},  45};
static const arena_pose glide =        {{    0,  950}, {   20, 1670}, {  620, 1640}, { -600, 1680}, {   90,   30}, { -200,  470},  12};
static const arena_pose alight =       {{  -50,  560}, {  300, 1190}, {  680,  700}, { -400, 1050}, {  310,    0}, { -310,    0}, -15};
static const arena_pose prowl_guard =  {{ -190,  620}, {  130, 1260}, {  380, 1290}, {  400, 1100}, {  310,    0}, { -310,    0},  20};
static const arena_pose curtsy =       {{ -140,  740}, {  470, 1120}, {  250,  620}, { -200, 1450}, {  310,    0}, { -310,    0},  20};
static const arena_pose tiptoe =       {{  260,  930}, {  250, 1650}, {  560, 2090}, { -200, 1100}, {  310,    0}, {  130,  480}, -18};
static const arena_pose tiptoe_up =    {{  270,  935}, {  230, 1650}, {  440, 2150}, { -270, 1230}, {  310,    0}, {  150,  520}, -24};
/* clang-format on */
