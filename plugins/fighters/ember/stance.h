/* The poses in which Ember's moves begin and end. The feet stand where the default animations put them, so
 * Ember can keep those for being hit and getting up. */
#pragma once

#include <arena/pose.h>

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose stance =        {{   0,  810}, {   60, 1530}, {  540, 1300}, {  300, 1060}, {  310,    0}, { -310,    0},   0};
static const arena_pose crouch =        {{ -90,  450}, {  270, 1030}, {  660,  850}, {  450,  640}, {  310,    0}, { -310,    0}, -18};
static const arena_pose tuck =          {{   0,  950}, {  170, 1650}, {  560, 1430}, {  230, 1180}, {  280,  470}, { -170,  380},   0};
static const arena_pose landing =       {{ -40,  600}, {  240, 1260}, {  620,  930}, { -130,  560}, {  310,    0}, { -310,    0},  -8};

/* On the way back to the stance: a foot is lifted to move, since one at height 0 is planted. */
static const arena_pose front_returns = {{  50,  790}, {  170, 1500}, {  590, 1250}, {  290, 1030}, {  470,  140}, { -310,    0},  -3};
static const arena_pose back_returns =  {{ 130,  860}, {  140, 1580}, {  510, 1350}, {  220, 1060}, {  310,    0}, { -130,  230},   2};
/* clang-format on */
