/* Every pose. Shade and the shadow share them, so the shadow is seen to copy each blow. */
#pragma once

#include <arena/pose.h>

/* clang-format off */
/*                                     hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose stance =      {{ -20,  870}, {  -30, 1590}, {  520, 1330}, { -250, 1750}, {  310,    0}, { -310,    0},  10, ARENA_FLIP_BACK_ELBOW};
static const arena_pose sway =        {{  10,  840}, {   30, 1560}, {  560, 1210}, { -170, 1800}, {  310,    0}, { -310,    0},  14, ARENA_FLIP_BACK_ELBOW};
static const arena_pose ready =       {{   0,  830}, {   70, 1540}, {  470, 1290}, {  160, 1130}, {  310,    0}, { -310,    0},   5};
static const arena_pose crouch =      {{ -80,  460}, {  240, 1060}, {  640,  820}, {  380,  620}, {  310,    0}, { -310,    0}, -12};
static const arena_pose tuck =        {{   0,  950}, {  130, 1660}, {  520, 1440}, { -330, 1350}, {  270,  460}, { -180,  360},   0};
static const arena_pose stride =      {{   0,  810}, {  210, 1500}, {  520, 1150}, { -250, 1000}, {  430,    0}, { -430,   60},   0};
static const arena_pose passing =     {{   0,  880}, {  190, 1570}, {  380, 1100}, {   20, 1000}, {    0,    0}, {  -60,  260},   0};
static const arena_pose puddle =      {{-350,  130}, {  350,  200}, {  800,   60}, {  600,   60}, {-1230,  200}, {-1280,   90}, -30, ARENA_FLIP_FRONT_KNEE | ARENA_FLIP_BACK_KNEE};

static const arena_pose fingers_out = {{  80,  830}, {  270, 1520}, {  930, 1330}, { -330, 1250}, {  310,    0}, { -310,    0},  -5};
static const arena_pose fingers_low = {{ -30,  470}, {  390, 1010}, { 1000,  800}, {  -50,  560}, {  310,    0}, { -310,    0}, -24};
static const arena_pose knee_up =     {{ -20,  890}, { -130, 1600}, {  330, 1420}, { -400, 1250}, {  320,  570}, { -310,    0},   8};
static const arena_pose toe_out =     {{ 130,  830}, { -260, 1440}, {  200, 1420}, { -780, 1250}, { 1070,  860}, { -310,    0},  24};
static const arena_pose toe_low =     {{ 130,  480}, { -280, 1070}, {  280, 1050}, { -560,  420}, { 1040,  110}, { -310,    0},  28};
static const arena_pose arms_back =   {{-130,  780}, { -330, 1470}, { -420, 1000}, { -640, 1150}, {  330,   90}, { -310,    0},  18};
static const arena_pose arms_out =    {{ 290,  640}, {  640, 1270}, { 1230, 1210}, { 1180,  900}, {  720,    0}, { -310,    0}, -16};
static const arena_pose leg_drawn =   {{  60,  460}, {  540,  990}, {  620,  300}, {  -90,  560}, {  310,    0}, { -720,  130}, -22};
static const arena_pose leg_swept =   {{ 380,  300}, { -110,  830}, {  380,  950}, { -330,   70}, {  310,    0}, { 1310,   90},  32};
static const arena_pose hand_high =   {{ -60,  910}, { -200, 1620}, {  -60, 2150}, {  250, 1250}, {  260,  380}, { -310,    0},  -8};
static const arena_pose hand_down =   {{ 230,  680}, {  620, 1280}, { 1130,  930}, { -120, 1150}, {  660,    0}, { -310,    0},   8};
static const arena_pose air_jab =     {{ -40,  930}, {  340, 1540}, {  860, 1030}, { -330, 1350}, {  220,  440}, { -330,  380},   0};
static const arena_pose air_kick =    {{ 120,  900}, { -250, 1510}, {  330, 1500}, { -720, 1400}, {  960,  460}, {   90,  540},  28};

static const arena_pose beckon =      {{ -90,  850}, { -260, 1550}, {  -80, 2080}, { -620, 1150}, {  310,    0}, { -310,    0}, -10};
static const arena_pose point =       {{ 130,  760}, {  330, 1450}, {  970, 1380}, { -420, 1150}, {  520,    0}, { -310,    0},  -6};
static const arena_pose point_down =  {{  40,  620}, {  400, 1240}, {  840,  620}, { -330, 1350}, {  420,    0}, { -310,    0},  12};
static const arena_pose cloaked =     {{ -60,  560}, {  200, 1220}, {  330, 1330}, {  360, 1130}, {  310,    0}, { -310,    0},  35};
static const arena_pose reach_low =   {{ 150,  660}, {  380, 1340}, {  740, 1420}, { -120,  900}, {  420,    0}, { -310,    0}, -15};
static const arena_pose reach_high =  {{ 130,  930}, {  150, 1650}, {  520, 2100}, { -330, 1000}, {  310,    0}, { -170,  120}, -24};
static const arena_pose bow =         {{-120,  860}, {  430, 1320}, {  260,  880}, { -380, 1500}, {  310,    0}, { -310,    0},  20};

static const arena_pose seize =       {{  80,  800}, {  250, 1500}, {  790, 1380}, {  750, 1210}, {  310,    0}, { -310,    0},  -8};
static const arena_pose hoist =       {{   0,  880}, {  -80, 1590}, {  480, 1900}, {  380, 1950}, {  310,    0}, { -310,    0}, -20};
static const arena_pose dangling =    {{   0,  900}, {   90, 1610}, {  330, 2000}, { -280, 2000}, {  120,  120}, { -130,   30},  50};
/* clang-format on */
