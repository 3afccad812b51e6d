/* Ember, the all-rounder: a karate fighter with a fireball and an invincible uppercut.
 *
 * This file names the fighter and lists its tables. Each header beside it holds one family of moves, and each
 * move follows the poses that it uses. After a change, `arena plugin frames ember` prints the frame data, and
 * `arena plugin sheet ember` draws the poses. */
#include "air.h"
#include "animations.h"
#include "crouching.h"
#include "projectiles.h"
#include "specials.h"
#include "standing.h"
#include "throws.h"

#include <arena/fighter.h>

/* clang-format off */
static const arena_fighter ember = {
    .id = "ember",
    .name = "Ember",
    .summary = "An all-rounder with a fireball and an invincible uppercut.",
    .health = 1000,
    .look = {.color = 0xd9452b, .alternate_color = 0x2f7fd1, .accent_color = 0xffc24b, .accessory = ARENA_HEADBAND},
    .sound = {.timbre = ARENA_SOUND_FIRE, .pitch_semitones = 0},
    .body = ARENA_STANDARD_BODY,
    .movement = ARENA_STANDARD_MOVEMENT,
    .moves = ARENA_MOVES(
        &jab, &cross, &roundhouse, &falling_heel, &high_kick,
        &body_jab, &shin_kick, &sweep,
        &flying_knee, &diving_punch, &flying_kick,
        &collar_grab, &knee_and_kick, &sleeve_grab, &rolling_throw,
        &fireball, &rising_flare, &fire_wheel, &kindle, &wildfire),
    .animations = EMBER_ANIMATIONS,
    .projectiles = EMBER_PROJECTILES,
    .statuses = EMBER_STATUSES,
};
/* clang-format on */

ARENA_EXPORT_FIGHTER(ember);
