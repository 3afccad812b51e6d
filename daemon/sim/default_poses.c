#include "sim/default_poses.h"

/* clang-format off */
/*                                     hips          head          front hand    back hand     front foot   back foot    nod */
static const arena_pose stand =       {{   0,  830}, {  90, 1540}, { 430, 1290}, { 230, 1180}, { 310,   0}, {-310,   0},   0};
static const arena_pose breathe =     {{  10,  795}, { 110, 1500}, { 440, 1235}, { 245, 1135}, { 310,   0}, {-310,   0},   3};
static const arena_pose run_left =    {{   0,  800}, { 330, 1440}, {-200,  960}, { 620, 1180}, {   0,   0}, {   0,   0}, -15};
static const arena_pose run_right =   {{   0,  800}, { 330, 1440}, { 620, 1180}, {-200,  960}, {   0,   0}, {   0,   0}, -15};
static const arena_pose crouch =      {{ -80,  360}, { 230, 1000}, { 520,  760}, { 350,  660}, { 310,   0}, {-310,   0}, -10};
static const arena_pose crouch_low =  {{ -80,  340}, { 245,  975}, { 530,  725}, { 360,  630}, { 310,   0}, {-310,   0},  -8};
static const arena_pose hop_back =    {{ -60,  880}, { 170, 1560}, { 480, 1300}, { 320, 1220}, { 470, 160}, {-180, 190},   0};
static const arena_pose skid =        {{ -80,  720}, { 120, 1410}, { 430, 1180}, { 260, 1070}, { 380,   0}, {-380,   0},   0};
static const arena_pose slide =       {{-100,  220}, {-480,  800}, { 150,  760}, {-640,   60}, { 800,  20}, { 240,   0},  30};
static const arena_pose take_off =    {{   0,  980}, { 130, 1690}, { 330, 1900}, {-180, 1050}, { 140, 120}, {-200,  60}, -15};
static const arena_pose tuck =        {{   0,  950}, { 200, 1640}, { 480, 1400}, { 230, 1250}, { 260, 470}, {-130, 380},   5};
static const arena_pose ball =        {{   0,  950}, { 380, 1500}, { 420,  960}, { 330,  900}, { 160, 620}, {  40, 590},  45};
static const arena_pose drop =        {{   0,  930}, {  30, 1650}, { 520, 1560}, {-400, 1520}, { 280, 130}, {-190, 210},  15};
static const arena_pose touch_down =  {{ -30,  620}, { 210, 1290}, { 500,  950}, { 220,  830}, { 310,   0}, {-310,   0},   5};
static const arena_pose guard =       {{ -70,  790}, { -30, 1500}, { 220, 1600}, { 240, 1430}, { 310,   0}, {-310,   0},  22};
static const arena_pose guard_low =   {{-130,  340}, {  70, 1020}, { 330, 1060}, { 340,  890}, { 310,   0}, {-310,   0},  22};
static const arena_pose guard_air =   {{   0,  950}, {  90, 1660}, { 330, 1720}, { 340, 1560}, { 250, 500}, {  20, 400},  25};
static const arena_pose head_snap =   {{ -40,  830}, {-370, 1470}, { 250, 1330}, {-160,  880}, { 310,   0}, {-310,   0}, -38};
static const arena_pose reel =        {{ -80,  800}, {-230, 1500}, { 260, 1130}, {  20,  960}, { 310,   0}, {-310,   0}, -10};
static const arena_pose fold =        {{-210,  770}, { 280, 1270}, { 200,  720}, {  10,  830}, { 290,   0}, {-310,   0},  35};
static const arena_pose wince =       {{-130,  780}, { 180, 1420}, { 300, 1000}, {  80,  950}, { 310,   0}, {-310,   0},  20};
static const arena_pose crouch_snap = {{-150,  340}, {-290, 1030}, { 260,  800}, {-120,  420}, { 310,   0}, {-310,   0}, -35};
static const arena_pose flung =       {{   0,  850}, {-400, 1430}, { 280, 1420}, {  90, 1000}, { 470, 220}, { 150, 130}, -30};
static const arena_pose flat_out =    {{   0,  520}, {-700,  600}, {-180, 1100}, {-620, 1180}, { 760, 800}, { 680, 470},  15};
static const arena_pose impact =      {{   0,  110}, {-700,  190}, {-350,  620}, {-640,  660}, { 720, 520}, { 700, 260},  25};
static const arena_pose lying =       {{   0,  100}, {-720,  110}, { -30,   60}, { -90,   40}, { 640,  30}, { 910,  40},   8, ARENA_FLIP_FRONT_ELBOW | ARENA_FLIP_BACK_ELBOW};
static const arena_pose sit_up =      {{-120,  130}, {-260,  830}, { 300,  560}, {-520,   60}, { 420,   0}, { 260,   0},  25};
static const arena_pose kneel =       {{ -80,  400}, { 280, 1010}, { 380,  520}, { 130,  380}, { 310,   0}, {-310,   0},   5};
static const arena_pose gather =      {{   0,  760}, { 130, 1460}, { 300, 1120}, {  60,  900}, { 310,   0}, {-310,   0},  20};
static const arena_pose triumph =     {{   0,  880}, { -20, 1600}, { 170, 2110}, {-130,  960}, { 310,   0}, {-310,   0}, -15};

const arena_list sim_default_animations = ARENA_ANIMATIONS(
    {ARENA_CLIP_IDLE,           ARENA_KEYS({0, &stand}, {28, &breathe}, {56, &stand})},
    {ARENA_CLIP_RUN,            ARENA_KEYS({0, &run_left}, {1, &run_right})},
    {ARENA_CLIP_CROUCH,         ARENA_KEYS({0, &crouch}, {30, &crouch_low}, {60, &crouch})},
    {ARENA_CLIP_DASH,           ARENA_KEYS({0, &hop_back}, {7, &hop_back}, {12, &skid})},
    {ARENA_CLIP_SLIDE,          ARENA_KEYS({0, &slide})},
    {ARENA_CLIP_RISE,           ARENA_KEYS({0, &take_off}, {5, &take_off}, {18, &tuck})},
    {ARENA_CLIP_AIR_JUMP,       ARENA_KEYS({0, &ball}, {14, &ball, ARENA_LINEAR, 300}, {19, &tuck, ARENA_SLOW_DOWN, 360})},
    {ARENA_CLIP_FALL,           ARENA_KEYS({0, &tuck}, {14, &drop})},
    {ARENA_CLIP_LAND,           ARENA_KEYS({0, &touch_down})},
    {ARENA_CLIP_GUARD,          ARENA_KEYS({0, &guard})},
    {ARENA_CLIP_CROUCH_GUARD,   ARENA_KEYS({0, &guard_low})},
    {ARENA_CLIP_AIR_GUARD,      ARENA_KEYS({0, &guard_air})},
    {ARENA_CLIP_HURT_HIGH,      ARENA_KEYS({0, &head_snap}, {10, &reel}, {26, &stand})},
    {ARENA_CLIP_HURT_LOW,       ARENA_KEYS({0, &fold}, {10, &wince}, {26, &stand})},
    {ARENA_CLIP_HURT_CROUCHING, ARENA_KEYS({0, &crouch_snap}, {22, &crouch})},
    {ARENA_CLIP_JUGGLED,        ARENA_KEYS({0, &flung}, {20, &flat_out})},
    {ARENA_CLIP_LYING,          ARENA_KEYS({0, &impact}, {9, &lying, ARENA_SPEED_UP})},
    {ARENA_CLIP_GETTING_UP,     ARENA_KEYS({0, &lying}, {7, &sit_up}, {13, &kneel}, {20, &stand})},
    {ARENA_CLIP_VICTORY,        ARENA_KEYS({0, &stand}, {12, &gather}, {22, &triumph, ARENA_SLOW_DOWN})});
/* clang-format on */
