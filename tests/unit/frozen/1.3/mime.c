/* A fighter that uses what ABI 1.3 added: a puppet, which its hook sees, steers and places. */
#include <arena/fighter.h>

_Static_assert(ARENA_ABI_MAJOR == 1 && ARENA_ABI_MINOR == 3, "this must be built with the frozen headers");

enum {
    WAITING,
    POST_MM = 700
};

/* The doll walks up to the opponent. It is the last of two shots, so the list's stride matters. */
static void tick(const arena_view *view, arena_intents *intents) {
    arena_list own = ARENA_OWN_SHOTS(view);
    intents->variables[0] = (int32_t)ARENA_OPPOSING_SHOTS(view).count;
    for (uint32_t i = 0; i < own.count && view->opponent; i++) {
        const arena_shot *shot = ARENA_AT(arena_shot, own, i);
        if (shot->is_puppet && shot->phase == WAITING) {
            bool is_there = shot->facing * (view->opponent->place.x - shot->place.x) <= POST_MM;
            ARENA_INTEND(intents, ARENA_STEER(0, "Doll", is_there ? 0 : 3000, 0));
        }
    }
}

/* clang-format off */
static const arena_pose stand = {{0, 830}, {90, 1540}, {430, 1290}, {230, 1180}, {310, 0}, {-310, 0}};
static const arena_pose punch = {{70, 820}, {270, 1510}, {900, 1370}, {300, 1240}, {310, 0}, {-310, 0}};

#define ORDER(title, button, ...) \
    &(const arena_move){.name = (title), .command = (button), .startup_ticks = 2, .recovery_ticks = 5, \
                        .poses = ARENA_KEYS({0, &stand}), .actions = ARENA_ACTIONS(__VA_ARGS__)}

static const arena_fighter mime = {
    .id = "mime", .name = "Mime", .health = 1000,
    .sound = {.timbre = ARENA_SOUND_WIND, .pitch_semitones = 2},
    .body = ARENA_STANDARD_BODY,
    .movement = ARENA_STANDARD_MOVEMENT,
    .moves = ARENA_MOVES(
        ORDER("Call", "L", ARENA_SPAWN(0, "Lamp", 0, 3000), ARENA_SPAWN(0, "Doll", 0, 400)),
        ORDER("Strike", "M", ARENA_START_PHASE(0, "Punch")),
        ORDER("Fetch", "H", ARENA_PLACE(0, "Doll", -500, 0))),
    .projectiles = ARENA_PROJECTILES(
        {.name = "Lamp", .strength = 1, .limit = 1, .phases = ARENA_PHASES({.ticks = 900, .radius_mm = 100})},
        {.name = "Doll", .strength = 1, .limit = 1, .phases = ARENA_PHASES(
            [WAITING] = {.name = "Wait", .then = "Wait", .ticks = 30, .gravity = 30000,
                         .flags = ARENA_STAYS_ON_STAGE | ARENA_FACES_OPPONENT, .poses = ARENA_KEYS({0, &stand})},
            {.name = "Punch", .then = "Wait", .ticks = 10, .poses = ARENA_KEYS({0, &stand}, {4, &punch}),
             .hit = ARENA_HITS({.limb = ARENA_FRONT_HAND, .damage = 47, .stun_ticks = 9, .block_stun_ticks = 9})})}),
    .variables = ARENA_VARIABLES({.name = "Opposing", .maximum = 9}),
    .tick = tick,
};
/* clang-format on */

ARENA_EXPORT_FIGHTER(mime);
