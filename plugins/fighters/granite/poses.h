/* How Granite stands, moves, guards and gets hurt. His moves start and end on `stance` or `crouch`, with the
 * feet at 380 and -380. */
#pragma once

#include <arena/fighter.h>

/* clang-format off */
/*                                          hips           head           front hand     back hand      front foot     back foot      nod */
static const arena_pose stance =         {{ -110,  770}, {  170, 1430}, {  520,  900}, {  600, 1360}, {  380,    0}, { -380,    0},   6};
static const arena_pose exhale =         {{ -110,  720}, {  220, 1370}, {  550,  810}, {  640, 1250}, {  380,    0}, { -380,    0},   0};
static const arena_pose prowl =          {{  -60,  810}, {  240, 1460}, {  550,  890}, {  650, 1330}, {  380,    0}, { -380,    0},   6};
static const arena_pose run_left =       {{    0,  780}, {  440, 1350}, {    0,  840}, {  770,  950}, {    0,    0}, {    0,    0}, -15};
static const arena_pose run_right =      {{    0,  780}, {  440, 1350}, {  770,  950}, {    0,  840}, {    0,    0}, {    0,    0}, -15};
static const arena_pose crouch =         {{ -220,  430}, {  280,  950}, {  560,  650}, {  280,  190}, {  380,    0}, { -380,    0}, -18};
static const arena_pose crouch_low =     {{ -220,  420}, {  310,  910}, {  580,  590}, {  280,  180}, {  380,    0}, { -380,    0}, -20};
static const arena_pose hop_back =       {{ -100,  860}, {  240, 1500}, {  590, 1150}, {  410,  930}, {  480,  170}, { -300,  150},   0};
static const arena_pose skid =           {{ -150,  640}, {  270, 1220}, {  590,  880}, {  340,  570}, {  380,    0}, { -380,    0}, -10};
static const arena_pose slide =          {{ -100,  260}, { -580,  800}, {   30,  580}, { -750,  100}, {  800,   30}, {  260,    0},  35};
static const arena_pose take_off =       {{    0,  960}, {  130, 1670}, {  410, 2070}, { -170,  940}, {  150,  110}, { -200,   70}, -15};
static const arena_pose tuck =           {{    0,  950}, {  320, 1600}, {  700, 1400}, {  490, 1060}, {  380,  480}, { -160,  400},   5};
static const arena_pose drop =           {{    0,  900}, {  150, 1600}, {  670, 1660}, { -410, 1550}, {  400,  170}, { -330,  160},  20};
static const arena_pose touch_down =     {{ -160,  500}, {  360, 1000}, {  550,  360}, {  290,  230}, {  380,    0}, { -380,    0}, -10};
static const arena_pose guard =          {{ -170,  730}, {   50, 1410}, {  330, 1430}, {  360, 1230}, {  380,    0}, { -380,    0},  30};
static const arena_pose guard_low =      {{ -250,  420}, {   90, 1060}, {  350, 1050}, {  370,  860}, {  380,    0}, { -380,    0},  30};
static const arena_pose guard_air =      {{    0,  950}, {  200, 1640}, {  430, 1680}, {  470, 1500}, {  330,  500}, {    0,  400},  35};
static const arena_pose head_snap =      {{  -80,  790}, { -280, 1480}, {  220, 1230}, {  -90,  800}, {  380,    0}, { -380,    0}, -35};
static const arena_pose reel =           {{ -120,  760}, {  -90, 1480}, {  340, 1110}, {  110,  830}, {  380,    0}, { -380,    0}, -10};
static const arena_pose fold =           {{ -260,  700}, {  260, 1200}, {  190,  600}, {  -70,  740}, {  380,    0}, { -380,    0},  30};
static const arena_pose wince =          {{ -180,  730}, {  200, 1340}, {  430,  880}, {  170,  750}, {  380,    0}, { -380,    0},  20};
static const arena_pose crouch_snap =    {{ -250,  420}, { -150, 1130}, {  250,  860}, {  -60,  430}, {  380,    0}, { -380,    0}, -35};
static const arena_pose flung =          {{    0,  850}, { -410, 1440}, {  200, 1360}, {   20,  920}, {  470,  220}, {  150,  130}, -30};
static const arena_pose flat_out =       {{    0,  520}, { -710,  610}, { -160, 1050}, { -510, 1160}, {  760,  800}, {  680,  470},  15};
static const arena_pose impact =         {{    0,  170}, { -720,  250}, { -290,  720}, { -570,  790}, {  720,  560}, {  700,  300},  25};
static const arena_pose lying =          {{    0,  160}, { -720,  160}, {   50,  130}, {   80,  100}, {  640,   60}, {  910,   70},   0, ARENA_FLIP_FRONT_ELBOW | ARENA_FLIP_BACK_ELBOW};
static const arena_pose sit_up =         {{ -160,  170}, { -330,  870}, {  200,  500}, { -510,  110}, {  460,    0}, {  300,    0},  30};
static const arena_pose kneel =          {{ -200,  430}, {  340,  910}, {  350,  360}, {  320,  130}, {  380,    0}, { -380,    0},  10};
static const arena_pose chest_beat =     {{  -50,  820}, { -130, 1540}, {  280, 1640}, {  140, 1250}, {  380,    0}, { -380,    0}, -20};
static const arena_pose chest_beat_2 =   {{  -50,  790}, {  -20, 1510}, {  220, 1220}, {  360, 1610}, {  380,    0}, { -380,    0}, -20};
static const arena_pose arms_wide =      {{  -30,  740}, {  100, 1450}, {  690, 1130}, { -590, 1080}, {  380,    0}, { -380,    0},  10};
static const arena_pose flex =           {{    0,  840}, {  -40, 1560}, {  340, 1760}, { -400, 1760}, {  380,    0}, { -380,    0}, -20, ARENA_FLIP_BACK_ELBOW};

#define GRANITE_ANIMATIONS ARENA_ANIMATIONS( \
    {ARENA_CLIP_IDLE,           ARENA_KEYS({0, &stance}, {42, &exhale}, {84, &stance})}, \
    {ARENA_CLIP_WALK,           ARENA_KEYS({0, &prowl})}, \
    {ARENA_CLIP_RUN,            ARENA_KEYS({0, &run_left}, {1, &run_right})}, \
    {ARENA_CLIP_CROUCH,         ARENA_KEYS({0, &crouch}, {42, &crouch_low}, {84, &crouch})}, \
    {ARENA_CLIP_DASH,           ARENA_KEYS({0, &hop_back}, {8, &hop_back}, {14, &skid})}, \
    {ARENA_CLIP_SLIDE,          ARENA_KEYS({0, &slide})}, \
    {ARENA_CLIP_RISE,           ARENA_KEYS({0, &take_off}, {5, &take_off}, {16, &tuck})}, \
    {ARENA_CLIP_FALL,           ARENA_KEYS({0, &tuck}, {12, &drop})}, \
    {ARENA_CLIP_LAND,           ARENA_KEYS({0, &touch_down})}, \
    {ARENA_CLIP_GUARD,          ARENA_KEYS({0, &guard})}, \
    {ARENA_CLIP_CROUCH_GUARD,   ARENA_KEYS({0, &guard_low})}, \
    {ARENA_CLIP_AIR_GUARD,      ARENA_KEYS({0, &guard_air})}, \
    {ARENA_CLIP_HURT_HIGH,      ARENA_KEYS({0, &head_snap}, {10, &reel}, {26, &stance})}, \
    {ARENA_CLIP_HURT_LOW,       ARENA_KEYS({0, &fold}, {10, &wince}, {26, &stance})}, \
    {ARENA_CLIP_HURT_CROUCHING, ARENA_KEYS({0, &crouch_snap}, {22, &crouch})}, \
    {ARENA_CLIP_JUGGLED,        ARENA_KEYS({0, &flung}, {20, &flat_out})}, \
    {ARENA_CLIP_LYING,          ARENA_KEYS({0, &impact}, {9, &lying, ARENA_SPEED_UP})}, \
    {ARENA_CLIP_GETTING_UP,     ARENA_KEYS({0, &lying}, {7, &sit_up}, {13, &kneel}, {20, &stance})}, \
    {ARENA_CLIP_VICTORY,        ARENA_KEYS({0, &stance}, {10, &chest_beat}, {17, &chest_beat_2}, {24, &chest_beat}, \
                                           {31, &chest_beat_2}, {43, &arms_wide}, {55, &flex, ARENA_SLOW_DOWN})})
/* clang-format on */
