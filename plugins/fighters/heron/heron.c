/* Heron, the charge fighter, who keeps opponents at a distance with long limbs, quills and snares. */
#include "normals.h"
#include "projectiles.h"
#include "specials.h"
#include "throws.h"

/* Indexes into the table of variables. */
enum {
    SNARES,
    REGROWTH
};

enum {
    MAX_SNARES = 2,
    REGROWTH_TICKS = 300
};

static void regrow_snares(const arena_view *view, arena_intents *intents) {
    if (view->variables[SNARES] == MAX_SNARES) {
        return;
    }
    intents->variables[REGROWTH]++;
    if (intents->variables[REGROWTH] == REGROWTH_TICKS) {
        intents->variables[REGROWTH] = 0;
        intents->variables[SNARES]++;
    }
}

/* clang-format off */
static const arena_fighter heron = {
    .id = "heron", .name = "Heron", .summary = "A charge fighter who holds ground with long pokes, quills and snares.",
    .health = 940,
    .look = {.color = 0x4a55c8, .alternate_color = 0xd9668f, .accent_color = 0xe9d8a0, .accessory = ARENA_HAT},
    .sound = {.timbre = ARENA_SOUND_WIND, .pitch_semitones = 2},
    .body = {.leg_mm = 1060, .torso_mm = 585, .arm_mm = 800, .head_radius_mm = 114, .torso_radius_mm = 78,
             .arm_radius_mm = 43, .leg_radius_mm = 54, .half_width_mm = 270},
    .movement = {.walk_speed = 2600, .back_speed = 2600, .stride_mm = 620, .bob_mm = 4,
                 .run_speed = 5400, .run_up_ticks = 8, .turn_percent = 150, .dash_speed = 9000, .dash_ticks = 19,
                 .jump_mm = 2900, .gravity = 28000, .air_speed = 2700, .air_control = 7000},
    .moves = ARENA_MOVES(&peck, &stilt_kick, &spearfish, &falling_reed,
                         &dabble, &wading_kick, &wing_lift, &reed_cutter,
                         &snatch, &wingspan, &plunge,
                         &cast_off, &cast_off_hold, &weir_roll, &weir_roll_hold,
                         &quill, &moonrise, &snare, &air_snare, &startle, &winter_flock),
    .animations = HERON_ANIMATIONS,
    .projectiles = ARENA_PROJECTILES(QUILL, SNARE, FLOCK_BLADE, LAST_BLADE),
    .statuses = ARENA_STATUSES({.name = "Mired", .color = 0x58e0c0, .ticks = 240, .speed_change_percent = -35}),
    .variables = ARENA_VARIABLES(
        [SNARES] =   {.name = "Snares", .initial = MAX_SNARES, .maximum = MAX_SNARES, .shown = true},
        [REGROWTH] = {.name = "Regrowth", .maximum = REGROWTH_TICKS}),
    .tick = regrow_snares,
};
/* clang-format on */

ARENA_EXPORT_FIGHTER(heron);
