/* Shade, the puppeteer: casts a shadow that walks, strikes and trades places at command.
 *
 * This is the manual's worked example. README.md beside it explains the design; start reading at shadow.h. */
#include "normals.h"
#include "specials.h"

/* clang-format off */
static const arena_fighter shade = {
    .id = "shade", .name = "Shade",
    .summary = "A puppeteer, whose shadow walks where you steer it and echoes every blow.",
    .health = 950,
    .look = {.color = 0x3d5aa8, .alternate_color = 0xb8477a, .accent_color = 0xe9dfc4, .accessory = ARENA_HAT},
    .sound = {.timbre = ARENA_SOUND_WIND, .pitch_semitones = -3},
    .body = ARENA_STANDARD_BODY,
    .movement = ARENA_STANDARD_MOVEMENT,
    .moves = ARENA_MOVES(
        [NEEDLE] = &needle, [LOW_NEEDLE] = &low_needle, [HEEL] = &heel, [LOW_HEEL] = &low_heel, [CURTAIN] = &curtain,
        [CAST_SHADOW] = &cast_shadow, [TRADE_PLACES] = &trade_places, [PULL_THE_RUG] = &pull_the_rug,
        &high_noon, &shadow_play, &trapdoor, &cut_string, &air_needle, &air_heel, &string_up, &let_fall),
    .animations = ARENA_ANIMATIONS(
        {ARENA_CLIP_IDLE,    ARENA_KEYS({0, &stance}, {36, &sway}, {72, &stance})},
        {ARENA_CLIP_CROUCH,  ARENA_KEYS({0, &crouch})},
        {ARENA_CLIP_VICTORY, ARENA_KEYS({0, &ready}, {16, &beckon}, {40, &bow})}),
    .projectiles = ARENA_PROJECTILES(
        [SHADOW] = {.name = "Shadow", .color = 0x1d1b33, .strength = 1, .limit = 1, .phases = SHADOW_PHASES},
        [DOUBLE] = {.name = "Double", .color = 0x40124a, .strength = 1, .limit = 1, .phases = DOUBLE_PHASES}),
    .variables = ARENA_VARIABLES([DUSK] = {.name = "Dusk", .initial = FULL_DUSK, .maximum = FULL_DUSK, .shown = true}),
    .tick = shadow_tick,
    .allows = shadow_allows,
};
/* clang-format on */

ARENA_EXPORT_FIGHTER(shade);
