/* Granite, the grappler: slow to arrive, armoured on the way, and worst to be next to. */
#include "command_throws.h"
#include "normals.h"
#include "poses.h"
#include "specials.h"
#include "throws.h"

/* clang-format off */
static const arena_fighter granite = {
    .id = "granite", .name = "Granite", .summary = "A grappler with armour, and throws that carry you away.",
    .health = 1050,
    .look = {.color = 0x5f8a4e, .alternate_color = 0xc08a2e, .accent_color = 0xe8dcb5, .accessory = ARENA_BELT},
    .sound = {.timbre = ARENA_SOUND_STONE, .pitch_semitones = -4},
    .body = {.leg_mm = 940, .torso_mm = 780, .arm_mm = 830, .head_radius_mm = 126,
             .torso_radius_mm = 172, .arm_radius_mm = 90, .leg_radius_mm = 94, .half_width_mm = 360},
    .movement = {.walk_speed = 2100, .back_speed = 1700, .run_speed = 4600, .run_up_ticks = 10, .turn_percent = 110,
                 .dash_speed = 7000, .dash_ticks = 19, .jump_mm = 2050, .gravity = 44000, .air_speed = 2800,
                 .air_control = 3000, .air_jumps = 0, .stride_mm = 600, .bob_mm = 70},
    .moves = ARENA_MOVES(&palm, &shovel, &boulder, &capstone, &sledge,
                         &knuckle, &root_kick, &uplift, &clear_cut,
                         &chop, &boots, &rockfall,
                         &quarry_toss, &quarry_toss_hold, &overturn, &overturn_hold,
                         &plough, &millwheel, &fault_line,
                         &bedrock, &bedrock_hold, &landslide, &landslide_hold,
                         &upheaval, &upheaval_hold),
    .animations = GRANITE_ANIMATIONS,
};
/* clang-format on */

ARENA_EXPORT_FIGHTER(granite);
