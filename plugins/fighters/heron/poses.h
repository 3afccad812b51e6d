/* How Heron stands, moves and flinches. The front arm is the bird's neck and beak, and the back arm a wing.
 */
#pragma once

#include <arena/fighter.h>

/* clang-format off */
/* Heron balances on the rear foot. The lead foot comes down only to crouch, guard or take a blow. */
#define REAR {-160, 0}
#define LEAD {440, 0}

/*                                       hips          head          front hand    back hand     front foot    back foot     nod */
static const arena_pose stand =         {{ -70,  920}, { -40, 1635}, { 400, 1620}, {-600, 1330}, { 200,  430}, REAR,           4};
static const arena_pose breathe =       {{ -60,  895}, { -15, 1610}, { 440, 1550}, {-590, 1190}, { 190,  360}, REAR,           8};
static const arena_pose glide =         {{   0,  810}, {  20, 1530}, { 480, 1450}, {-580, 1160}, LEAD,         REAR,           4};
static const arena_pose run_beat_up =   {{   0,  800}, { 430, 1380}, {-180, 1000}, {-290, 1480}, LEAD,         REAR,         -25};
static const arena_pose run_beat_down = {{   0,  800}, { 450, 1370}, { -80,  780}, {-320, 1200}, LEAD,         REAR,         -25};
static const arena_pose crouch =        {{ -80,  370}, { 150, 1050}, { 560,  960}, {-430,  680}, LEAD,         REAR,          -5};
static const arena_pose crouch_low =    {{ -80,  350}, { 170, 1020}, { 580,  900}, {-420,  590}, LEAD,         REAR,          -2};
static const arena_pose waft_back =     {{ -60,  900}, { 200, 1570}, { 640, 1050}, {-380, 1750}, { 560,  250}, {  60,  160},   0};
static const arena_pose alight =        {{ -60,  800}, {  60, 1510}, { 520, 1350}, {-600, 1380}, { 330,  260}, REAR,           5};
static const arena_pose take_off =      {{   0,  980}, {  40, 1700}, { 330,  960}, {-380, 1000}, {  90,   60}, { -90,   50}, -15};
static const arena_pose soar =          {{   0,  950}, { 170, 1650}, { 700, 1760}, {-440, 1880}, {  40,  480}, {-430,  130},  -8};
static const arena_pose descend =       {{   0,  940}, { -30, 1660}, { 620, 1700}, {-660, 1680}, { 330,  100}, { -40,  330},  18};
static const arena_pose touch_down =    {{ -60,  640}, { 120, 1330}, { 620,  960}, {-560,  900}, LEAD,         REAR,           8};
static const arena_pose guard =         {{ -40,  820}, { -50, 1540}, { 230, 1660}, { 270, 1330}, LEAD,         REAR,          24};
static const arena_pose guard_low =     {{-120,  350}, {  20, 1050}, { 320, 1130}, { 330,  820}, LEAD,         REAR,          24};
static const arena_pose guard_air =     {{   0,  950}, {  70, 1660}, { 320, 1760}, { 360, 1480}, { 240,  560}, { -60,  160},  25};
static const arena_pose head_snap =     {{  10,  850}, {-330, 1480}, { 330, 1330}, {-620,  960}, LEAD,         REAR,         -38};
static const arena_pose reel =          {{ -20,  830}, {-190, 1530}, { 330, 1200}, {-560, 1020}, LEAD,         REAR,         -10};
static const arena_pose fold =          {{-130,  790}, { 350, 1300}, { 330,  760}, {-120,  720}, LEAD,         REAR,          35};
static const arena_pose wince =         {{ -80,  800}, { 210, 1450}, { 380, 1060}, {-280,  900}, LEAD,         REAR,          20};
static const arena_pose crouch_snap =   {{-150,  350}, {-290, 1040}, { 280,  800}, {-650,  560}, LEAD,         REAR,         -35};
static const arena_pose lying =         {{   0,  100}, {-720,  110}, { -30,   60}, { -90,   40}, { 640,   30}, { 910,   40},   8, ARENA_FLIP_FRONT_ELBOW | ARENA_FLIP_BACK_ELBOW};
static const arena_pose sit_up =        {{-200,  140}, {-300,  850}, { 260,  600}, {-620,  120}, LEAD,         { 120,   40},  25};
static const arena_pose kneel =         {{-100,  400}, { 240, 1020}, { 480,  560}, {-260,  480}, LEAD,         REAR,           5};
static const arena_pose wings_folded =  {{ -50,  800}, {  90, 1500}, { 250,  820}, {-200,  780}, { 170,  260}, REAR,          35};
static const arena_pose wings_spread =  {{ -80,  930}, {-110, 1650}, { 500, 1900}, {-660, 1930}, { 200,  560}, REAR,         -18};
static const arena_pose wings_held =    {{ -80,  925}, { -80, 1645}, { 560, 1700}, {-700, 1730}, { 170,  520}, REAR,          -6};

#define HERON_ANIMATIONS ARENA_ANIMATIONS( \
    {ARENA_CLIP_IDLE,           ARENA_KEYS({0, &stand}, {48, &breathe}, {96, &stand})}, \
    {ARENA_CLIP_WALK,           ARENA_KEYS({0, &glide})}, \
    {ARENA_CLIP_RUN,            ARENA_KEYS({0, &run_beat_up}, {1, &run_beat_down})}, \
    {ARENA_CLIP_CROUCH,         ARENA_KEYS({0, &crouch}, {40, &crouch_low}, {80, &crouch})}, \
    {ARENA_CLIP_DASH,           ARENA_KEYS({0, &waft_back}, {9, &waft_back}, {16, &alight})}, \
    {ARENA_CLIP_RISE,           ARENA_KEYS({0, &take_off}, {6, &take_off}, {24, &soar})}, \
    {ARENA_CLIP_FALL,           ARENA_KEYS({0, &soar}, {20, &descend})}, \
    {ARENA_CLIP_LAND,           ARENA_KEYS({0, &touch_down})}, \
    {ARENA_CLIP_GUARD,          ARENA_KEYS({0, &guard})}, \
    {ARENA_CLIP_CROUCH_GUARD,   ARENA_KEYS({0, &guard_low})}, \
    {ARENA_CLIP_AIR_GUARD,      ARENA_KEYS({0, &guard_air})}, \
    {ARENA_CLIP_HURT_HIGH,      ARENA_KEYS({0, &head_snap}, {10, &reel}, {26, &glide})}, \
    {ARENA_CLIP_HURT_LOW,       ARENA_KEYS({0, &fold}, {10, &wince}, {26, &glide})}, \
    {ARENA_CLIP_HURT_CROUCHING, ARENA_KEYS({0, &crouch_snap}, {22, &crouch})}, \
    {ARENA_CLIP_GETTING_UP,     ARENA_KEYS({0, &lying}, {7, &sit_up}, {13, &kneel}, {20, &stand})}, \
    {ARENA_CLIP_VICTORY,        ARENA_KEYS({0, &stand}, {16, &wings_folded}, {34, &wings_spread}, {70, &wings_held})})
/* clang-format on */
