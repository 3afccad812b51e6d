/* How Ember looks between moves. Every animation that is not listed here is the engine's default. */
#pragma once

#include "stance.h"

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose bounce_low =    {{  15,  765}, {   95, 1480}, {  550, 1225}, {  315, 1005}, {  310,    0}, { -310,    0},   3};
static const arena_pose bounce_back =   {{ -20,  780}, {   25, 1500}, {  500, 1275}, {  275, 1025}, {  310,    0}, { -310,    0},   2};
static const arena_pose crouch_low =    {{ -90,  435}, {  285, 1005}, {  670,  815}, {  460,  615}, {  310,    0}, { -310,    0}, -15};
static const arena_pose run_reach =     {{   0,  810}, {  370, 1420}, { -170,  790}, {  740, 1120}, {    0,    0}, {    0,    0}, -22};
static const arena_pose run_pull =      {{   0,  810}, {  370, 1420}, {  740, 1120}, { -170,  790}, {    0,    0}, {    0,    0}, -22};
static const arena_pose spring =        {{   0,  980}, {  110, 1690}, {  480, 1480}, { -200,  930}, {  180,  200}, { -160,   60}, -12};
static const arena_pose descend =       {{   0,  930}, {   60, 1650}, {  590, 1400}, { -380, 1130}, {  260,  110}, { -230,  260},  12};
static const arena_pose block_high =    {{ -80,  780}, {  -60, 1500}, {  250, 1590}, {  230, 1180}, {  310,    0}, { -310,    0},  16};
static const arena_pose block_low =     {{-140,  440}, {  110, 1110}, {  390, 1130}, {  400,  620}, {  310,    0}, { -310,    0},  14};
static const arena_pose heel_raised =   {{ 150,  880}, {  170, 1600}, {  420, 1230}, {  140, 1000}, {  310,    0}, {  -30,  150},   0};
static const arena_pose attention =     {{ 270,  935}, {  275, 1655}, {  330,  830}, {  230,  830}, {  310,    0}, {  230,    0},   0};
static const arena_pose bow =           {{ 170,  925}, {  700, 1410}, {  330,  720}, {  270,  740}, {  310,    0}, {  230,    0},  15};
static const arena_pose fist_drawn =    {{ 190,  860}, {  290, 1570}, {  540, 1200}, {  130,  900}, {  310,    0}, {   20,  150},  12};
static const arena_pose fist_raised =   {{  40,  885}, {  -10, 1600}, {  210, 2140}, {  -90,  950}, {  310,    0}, { -250,    0}, -18};

#define EMBER_ANIMATIONS ARENA_ANIMATIONS( \
    {ARENA_CLIP_IDLE,         ARENA_KEYS({0, &stance}, {14, &bounce_low}, {28, &stance}, {42, &bounce_back}, {56, &stance})}, \
    {ARENA_CLIP_CROUCH,       ARENA_KEYS({0, &crouch}, {28, &crouch_low}, {56, &crouch})}, \
    {ARENA_CLIP_RUN,          ARENA_KEYS({0, &run_reach}, {1, &run_pull})}, \
    {ARENA_CLIP_RISE,         ARENA_KEYS({0, &spring}, {6, &spring}, {18, &tuck})}, \
    {ARENA_CLIP_FALL,         ARENA_KEYS({0, &tuck}, {16, &descend})}, \
    {ARENA_CLIP_LAND,         ARENA_KEYS({0, &landing})}, \
    {ARENA_CLIP_GUARD,        ARENA_KEYS({0, &block_high})}, \
    {ARENA_CLIP_CROUCH_GUARD, ARENA_KEYS({0, &block_low})}, \
    {ARENA_CLIP_VICTORY,      ARENA_KEYS({0, &stance}, {6, &heel_raised, ARENA_SPEED_UP}, {12, &attention, ARENA_SLOW_DOWN}, \
                                         {26, &bow}, {34, &bow}, {48, &fist_drawn}, {55, &fist_raised, ARENA_LINEAR})})
/* clang-format on */
