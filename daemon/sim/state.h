/* The whole state of a match: 32-bit integers only, so it has no padding, and copying it saves the match.
 * Each struct is made from a list of its fields, from which fields.c also makes the published names.
 *
 * Positions are in units of 1/60 mm, so that a speed in units a tick is the same number in mm/s. */
#pragma once

#include "sim/descriptor.h"

enum {
    SIM_UNITS_PER_MM = SIM_TICKS_PER_SECOND,
    SIM_PROJECTILES_EACH = 4,
    SIM_MAX_PROJECTILES = SIM_PROJECTILES_EACH * SIM_MAX_FIGHTERS,
    SIM_PRESS_SLOTS = 4,
    SIM_HISTORY_SLOTS = 12,
    SIM_VARIABLES = 8,
    SIM_STATUS_SLOTS = 2,
    SIM_COINS_A_WORD = 24,
    SIM_NONE = -1,
};

/* clang-format off */
#define SIM_FIGHTER_FIELDS(ONE, MANY)                                                                        \
    ONE(present)                                                                                             \
    ONE(cast)                                                                                                \
    ONE(team)                                                                                                \
    ONE(wins)                                                                                                \
    ONE(health)                                                                                              \
    ONE(max_health)                                                                                          \
    ONE(shield_ticks)         /* left of being untouchable after a respawn */                                \
    ONE(meter)                                                                                               \
    ONE(x)                                                                                                   \
    ONE(y)                                                                                                   \
    ONE(vx)                                                                                                  \
    ONE(vy)                                                                                                  \
    ONE(facing)                                                                                              \
    ONE(platform)             /* stood on, or SIM_NONE in the air */                                         \
    ONE(state)                                                                                               \
    ONE(previous_state)                                                                                      \
    ONE(state_ticks)                                                                                         \
    ONE(countdown_ticks)      /* left of a state that ends by itself: stun, landing, lying down */           \
    ONE(freeze_ticks)         /* left of hit-stop or another's super */                                      \
    ONE(stance)                                                                                              \
    ONE(move)                 /* or SIM_NONE */                                                              \
    ONE(move_tick)                                                                                           \
    ONE(move_flags)           /* sim_move_flag */                                                            \
    ONE(contact_tick)         /* the move_tick of its last hit or block, or SIM_NONE */                      \
    ONE(hits_spent)           /* a bit for each of the move's hits and each target */                        \
    ONE(armor_spent)                                                                                         \
    ONE(partner)              /* the other side of a throw, or SIM_NONE */                                   \
    ONE(push_speed)           /* knock-back, apart from vx */                                                \
    ONE(push_ticks)                                                                                          \
    ONE(pusher)               /* who takes the knock-back that a wall stops, or SIM_NONE */                  \
    ONE(flags)                /* sim_fighter_flag */                                                         \
    ONE(happened)             /* since the tick hook last ran */                                             \
    ONE(air_jumps)            /* used */                                                                     \
    ONE(air_ticks)            /* since leaving the ground, up to SIM_OVERHEAD_AIR_TICKS */                   \
    ONE(coyote_ticks)                                                                                        \
    ONE(dropping_through)     /* a one-way platform, or SIM_NONE */                                          \
    ONE(combo_hits)           /* the combo that this fighter is taking */                                    \
    ONE(combo_damage)                                                                                        \
    ONE(combo_ticks)                                                                                         \
    ONE(juggle_hits)          /* of them, those taken in the air */                                          \
    ONE(clip)                 /* what the figure shows: see animation.h */                                   \
    ONE(clip_phase)                                                                                          \
    ONE(last_clip)                                                                                           \
    ONE(last_clip_phase)                                                                                     \
    ONE(blend_ticks)                                                                                         \
    ONE(input)                /* held now, with opposite directions cancelled */                             \
    ONE(input_clock)          /* ticks spent unfrozen; the stamps below are in this time */                  \
    ONE(move_stamp)           /* of the last move that a command started */                                  \
    ONE(grabbable_stamp)      /* from which it can be grabbed again */                                       \
    ONE(history_next)                                                                                        \
    MANY(history, SIM_HISTORY_SLOTS) /* a ring of changes of direction: stamp * 16 + direction bits */       \
    MANY(charge_since, 3)     /* left, right, down: the match tick on which the hold began */                \
    MANY(charge_until, 3)     /* the stamp until which a released charge still counts */                     \
    MANY(presses, SIM_PRESS_SLOTS)      /* oldest first: see input.h */                                      \
    MANY(press_stamps, SIM_PRESS_SLOTS)                                                                      \
    MANY(statuses, SIM_STATUS_SLOTS)    /* 0, or which one: see status.h */                                  \
    MANY(status_ticks, SIM_STATUS_SLOTS)                                                                     \
    MANY(variables, SIM_VARIABLES)      /* the plugin's own */

#define SIM_PROJECTILE_FIELDS(ONE, MANY)                                                                     \
    ONE(key)                  /* 0 in a free slot */                                                         \
    ONE(kind)                 /* index into its owner's projectiles */                                       \
    ONE(phase)                                                                                               \
    ONE(phase_ticks)                                                                                         \
    ONE(x)                                                                                                   \
    ONE(y)                                                                                                   \
    ONE(vx)                                                                                                  \
    ONE(vy)                                                                                                  \
    ONE(facing)                                                                                              \
    ONE(strength)             /* left after clashes */                                                       \
    ONE(hits_spent)           /* a bit for each target, in this phase */                                     \
    ONE(move_flags)           /* of the move that made it */

/* What a slot has beyond its fighter, and keeps when that is replaced. All zeros in a duel. */
#define SIM_ENTRANT_FIELDS(ONE, MANY)                                                                        \
    ONE(lives)                /* with the present one */                                                     \
    ONE(down_ticks)           /* since its KO */                                                             \
    ONE(continues)            /* bought */                                                                   \
    ONE(safe_x_mm)            /* where a player comes back after a fall or a continue */                     \
    ONE(safe_y_mm)                                                                                           \
    ONE(enemy)                /* 1 + its index in the level, or 0 */                                         \
    ONE(far_ticks)            /* for which that enemy has been left behind */

#define SIM_MATCH_FIELDS(ONE, MANY)                                                                          \
    ONE(tick)                 /* the next to run */                                                          \
    ONE(phase)                /* sim_phase */                                                                \
    ONE(phase_tick)           /* on which the phase began */                                                 \
    ONE(round)                /* from 1 */                                                                   \
    ONE(freeze_ticks)         /* left of a super's freeze */                                                 \
    ONE(timer_ticks)                                                                                         \
    ONE(round_end)            /* sim_round_end */                                                            \
    ONE(round_winner)         /* a seat, or SIM_NONE */                                                      \
    ONE(winner)               /* a seat, which stands for its team; or SIM_NONE */                           \
    ONE(defeated)             /* a bit for each enemy of the level */                                        \
    ONE(stars)                                                                                               \
    MANY(coins_taken, SIM_MAX_COINS / SIM_COINS_A_WORD) /* a bit for each */                                 \
    MANY(pickup_ticks, SIM_MAX_PICKUPS) /* until each is there: see items.h */
/* clang-format on */

#define SIM_DECLARE_ONE(name) int32_t name;
#define SIM_DECLARE_MANY(name, count) int32_t name[count];

typedef struct sim_fighter {
    SIM_FIGHTER_FIELDS(SIM_DECLARE_ONE, SIM_DECLARE_MANY)
} sim_fighter;

typedef struct sim_projectile {
    SIM_PROJECTILE_FIELDS(SIM_DECLARE_ONE, SIM_DECLARE_MANY)
} sim_projectile;

typedef struct sim_entrant {
    SIM_ENTRANT_FIELDS(SIM_DECLARE_ONE, SIM_DECLARE_MANY)
} sim_entrant;

typedef struct sim_state {
    SIM_MATCH_FIELDS(SIM_DECLARE_ONE, SIM_DECLARE_MANY)
    sim_fighter fighters[SIM_MAX_FIGHTERS];
    /* Each fighter owns an equal share, so that no seat can crowd out another's. */
    sim_projectile projectiles[SIM_MAX_PROJECTILES];
    sim_entrant entrants[SIM_MAX_FIGHTERS];
} sim_state;

typedef enum sim_phase {
    SIM_PHASE_INTRO,
    SIM_PHASE_FIGHT,
    SIM_PHASE_OVER, /* the round is decided, and the fighters come to rest */
    SIM_PHASE_FINISHED,
} sim_phase;

typedef enum sim_round_end {
    SIM_ROUND_OPEN,
    SIM_ROUND_KO,
    SIM_ROUND_DOUBLE_KO,
    SIM_ROUND_TIME,
    SIM_ROUND_CLEARED,
} sim_round_end;
