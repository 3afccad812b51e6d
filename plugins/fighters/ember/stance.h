/* The poses in which Ember's moves begin and end. The feet stand where the default animations put them, so
 * Ember can keep those for being hit and getting up. */
#pragma once

#include <arena/pose.h>

/* clang-format off */
/*                                       hips          head           front hand     back hand      front foot     back foot      nod */
static const arena_pose stance =        {{   0,  810}, {   60, 1530}, {  510, 1290}, {  200, 1030}, {  310,    0}, { -310,    0},   0};
static const arena_pose crouch =        {{ -90,  450}, {  270, 1030}, {  620,  830}, {  300,  620}, {  310,    0}, { -310,    0}, -18};
static const arena_pose tuck =          {{   0,  950}, {  170, 1650}, {  560, 1430}, {  230, 1180}, {  280,  470}, { -170,  380},   0};
static const arena_pose landing =       {{ -40,  600}, {  240, 1260}, {  600,  930}, { -130,  720}, {  310,    0}, { -310,    0},  -8};
/* clang-format on */
