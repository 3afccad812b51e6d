/* A kit: a fighter's tables as the engine uses them. Linking checks them, copies them at this ABI version's
 * sizes, and turns names into indices, so the rules never meet a bad value or an older struct.
 *
 * A kit points into itself and into its plugin: it cannot be moved, and the plugin must stay loaded. */
#pragma once

#include "sim/command.h"
#include "sim/sim.h"

#include <arena/fighter.h>

enum {
    SIM_MAX_MOVES = 64,
    SIM_MAX_HITS_A_MOVE = 8,
    SIM_MAX_STANCES = 4,
    SIM_MAX_STATUSES = 8,
    SIM_MAX_PROJECTILE_KINDS = 8,
    SIM_MAX_PHASES = 8,
    SIM_MAX_SPEED = 60000,
    SIM_CANCEL_TICKS = 12,
    SIM_THROW_BREAK_TICKS = 8,
    SIM_BAR = 1000,
    SIM_MAX_METER = 3 * SIM_BAR,

    /* In the whole fighter. */
    SIM_MAX_HITS = 256,
    SIM_MAX_KEYS = 1024,
    SIM_MAX_CANCELS = 256,
    SIM_MAX_WINDOWS = 128,
    SIM_MAX_ACTIONS = 256,
    SIM_MAX_CLIPS = 256,
    SIM_GAIT_KEYS = 9,
};

typedef struct sim_clip {
    const arena_key *keys;
    int32_t count;
    bool loops;
} sim_clip;

typedef struct sim_hit {
    arena_hit table;
    int32_t first_tick; /* of the move or phase */
    int32_t end_tick;   /* the first on which it is no longer active */
    int32_t stun_ticks;
    int32_t block_stun_ticks;
    int32_t status; /* each of these is an index, or SIM_NONE */
    int32_t grab;
} sim_hit;

typedef struct sim_cancel {
    arena_cancel table;
    int32_t move;
} sim_cancel;

typedef struct sim_window {
    arena_window table;
    int32_t move;
} sim_window;

typedef struct sim_action {
    arena_action table;
    int32_t target; /* what its name names */
} sim_action;

typedef struct sim_move {
    arena_move table;
    int32_t total_ticks;
    int32_t busy_ticks; /* with the moves that follow by `then` */
    bool in_air;
    bool crouching;
    bool grabs;
    int32_t clip;
    int32_t victim_clip; /* from here, an index or SIM_NONE */
    int32_t then;
    int32_t stance;
    int32_t spends;
    int32_t projectile; /* the first kind that it spawns */
    const sim_hit *hits;
    const sim_cancel *cancels;
    const sim_window *windows;
    const sim_action *actions;
    int32_t hit_count;
    int32_t cancel_count;
    int32_t window_count;
    int32_t action_count;
} sim_move;

typedef struct sim_binding {
    sim_command command;
    int32_t move;
    bool is_shortcut;
} sim_binding;

typedef struct sim_projectile_phase {
    arena_phase table;
    const sim_hit *hit;   /* or NULL */
    const sim_clip *clip; /* a puppet's; otherwise NULL */
    int32_t next;         /* the phase that follows; after the last, the count of them */
    bool is_unprompted;   /* it is reached with no action */
} sim_projectile_phase;

typedef struct sim_projectile_kind {
    arena_projectile table;
    int32_t phase_count;
    sim_projectile_phase phases[SIM_MAX_PHASES];
} sim_projectile_kind;

typedef struct sim_stance {
    arena_stance table;
    int32_t clips[ARENA_ANIMATION_COUNT];
    arena_pose walk_poses[SIM_GAIT_KEYS];
    arena_pose run_poses[SIM_GAIT_KEYS];
} sim_stance;

/* How a native host has hooks called, so that it knows whose code is running. */
typedef struct sim_hook_caller {
    void (*tick)(const sim_kit *kit, const arena_view *view, arena_intents *intents);
    bool (*allows)(const sim_kit *kit, const arena_view *view, int32_t move);
} sim_hook_caller;

struct sim_kit {
    const sim_hook_caller *caller; /* NULL: they are called directly */
    const void *owner;             /* for the caller */

    arena_fighter table;
    int32_t gravity; /* speed lost in a tick */
    int32_t jump_speed;
    int32_t acceleration; /* speed gained in a tick */
    int32_t height_mm;

    int32_t move_count;
    int32_t binding_count;
    int32_t stance_count; /* at least 1 */
    int32_t status_count;
    int32_t variable_count;
    int32_t projectile_count;
    sim_move moves[SIM_MAX_MOVES];
    arena_move_facts facts[SIM_MAX_MOVES];
    sim_binding bindings[2 * SIM_MAX_MOVES]; /* highest priority first */
    sim_stance stances[SIM_MAX_STANCES];
    arena_status statuses[SIM_MAX_STATUSES];
    arena_variable variables[SIM_VARIABLES];
    sim_projectile_kind projectiles[SIM_MAX_PROJECTILE_KINDS];

    /* Pools, which the above point into. */
    int32_t clip_count;
    int32_t key_count;
    int32_t hit_count;
    int32_t cancel_count;
    int32_t window_count;
    int32_t action_count;
    sim_clip clips[SIM_MAX_CLIPS];
    arena_key keys[SIM_MAX_KEYS];
    sim_hit hits[SIM_MAX_HITS];
    sim_cancel cancels[SIM_MAX_CANCELS];
    sim_window windows[SIM_MAX_WINDOWS];
    sim_action actions[SIM_MAX_ACTIONS];
};

/* Hears one line for each mistake, such as: move "Jab": hits[0]: damage is -3, but must be from 0 to 1000 */
typedef void sim_mistake_handler(void *context, const char *mistake);

/* Whether this host can load a plugin with that header. If not, it writes the cause. */
bool sim_entry_check(const arena_plugin *entry, char *cause, size_t cause_bytes);

/* Fills a zeroed kit. False when there was any mistake; the kit must not be used then. */
bool sim_kit_link(sim_kit *kit, const arena_plugin *entry, sim_mistake_handler *on_mistake, void *context);

/* Copies a struct that a plugin may have built at another size, zeroing the fields that it lacks. */
void sim_copy_grown(void *to, size_t size, const void *from, size_t size_there);

typedef enum sim_table {
    SIM_TABLE_MOVES,
    SIM_TABLE_PROJECTILES,
    SIM_TABLE_STANCES,
    SIM_TABLE_STATUSES,
    SIM_TABLE_VARIABLES,
    SIM_TABLE_PHASES, /* of every projectile: an index is its kind * SIM_MAX_PHASES + the phase */
    SIM_NO_TABLE
} sim_table;

/* The index of the item with that name, or SIM_NONE. */
int32_t sim_kit_find(const sim_kit *kit, sim_table table, const char *name);

/* Whether `from` cancels into `to` with no entry in its list. */
bool sim_move_cancels_freely(const sim_move *from, const sim_move *to);

const char *sim_move_kind_name(int32_t kind);

static inline bool sim_hit_launches(const sim_hit *hit) {
    return hit->table.launch.x != 0 || hit->table.launch.y != 0;
}
