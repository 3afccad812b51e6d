/* What happened in one tick. Events are outside the state: the rules never read them back. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SIM_EVENT_TYPES(X)        \
    X(ROUND, "round")             \
    X(FIGHT, "fight")             \
    X(TIME, "time")               \
    X(KO, "ko")                   \
    X(FINISH, "finish")           \
    X(MOVE, "move")               \
    X(SUPER, "super")             \
    X(JUMP, "jump")               \
    X(LAND, "land")               \
    X(DASH, "dash")               \
    X(HIT, "hit")                 \
    X(BLOCK, "block")             \
    X(ARMOR, "armor")             \
    X(PARRY, "parry")             \
    X(GRAB, "grab")               \
    X(THROW_BREAK, "throw_break") \
    X(PROJECTILE, "projectile")   \
    X(CLASH, "clash")             \
    X(BOUNCE, "bounce")           \
    X(KNOCKDOWN, "knockdown")     \
    X(TELEPORT, "teleport")       \
    X(HEAL, "heal")               \
    X(SPAWN, "spawn")             \
    X(DOWN, "down")               \
    X(VANISH, "vanish")           \
    X(CLEARED, "cleared")         \
    X(COIN, "coin")               \
    X(HEALTH, "health")           \
    X(METER, "meter")

typedef enum sim_event_type {
#define SIM_EVENT_ENUMERATOR(type, name) SIM_EVENT_##type,
    SIM_EVENT_TYPES(SIM_EVENT_ENUMERATOR) SIM_EVENT_TYPE_COUNT
} sim_event_type;

enum {
    SIM_MAX_EVENTS = 32 /* in a tick; any more are left out */
};

typedef struct sim_event {
    sim_event_type type;
    int32_t from; /* fighters, or -1 */
    int32_t to;
    int32_t x_mm;
    int32_t y_mm;
    int32_t damage;
    int32_t weight; /* arena_weight */
    int32_t combo;  /* hits so far, with this one */
    bool counter;
    int32_t scaling_percent; /* of a hit, from its place in the combo */
} sim_event;

typedef struct sim_events {
    int32_t tick;
    int32_t count;
    sim_event items[SIM_MAX_EVENTS];
} sim_events;

const char *sim_event_name(sim_event_type type);
