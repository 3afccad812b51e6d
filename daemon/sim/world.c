#include "sim/world.h"

#include "sim/machine.h"

enum {
    PUSH_TICKS = 4
};

const char *sim_event_name(sim_event_type type) {
#define EVENT_NAME(type, name) name,
    static const char *const names[] = {SIM_EVENT_TYPES(EVENT_NAME)};
    return names[type];
}

void world_emit(sim_world *world, sim_event event) {
    if (world->events->count < SIM_MAX_EVENTS) {
        world->events->items[world->events->count++] = event;
    }
}

void actor_emit(const sim_actor *actor, sim_event_type type, int32_t weight) {
    world_emit(actor->world, (sim_event){.type = type,
                                         .from = actor->slot,
                                         .to = SIM_NONE,
                                         .x_mm = sim_mm(actor->fighter->x),
                                         .y_mm = sim_mm(actor->fighter->y),
                                         .weight = weight});
}

const sim_actor *actor_opponent(const sim_actor *actor) {
    int32_t slot = sim_nearest_opponent(actor->world->state, actor->slot, actor->start);
    return slot == SIM_NONE ? NULL : actor->world->by_slot[slot];
}

void actor_freeze(sim_actor *actor, int32_t ticks) {
    actor->fighter->freeze_ticks = sim_max(actor->fighter->freeze_ticks, ticks);
}

void actor_push(sim_actor *actor, int32_t distance_mm, int32_t pusher) {
    actor->fighter->push_speed = sim_units(distance_mm) / PUSH_TICKS;
    actor->fighter->push_ticks = PUSH_TICKS;
    actor->fighter->pusher = pusher;
}

void actor_add_meter(sim_actor *actor, int32_t meter) {
    actor->fighter->meter = sim_clamp(actor->fighter->meter + meter, 0, SIM_MAX_METER);
}

void actor_add_health(sim_actor *actor, int32_t health) {
    if (actor->fighter->health > 0) {
        actor->fighter->health = sim_clamp(actor->fighter->health + health, 1, actor->fighter->max_health);
    }
}

void actor_hurt_by_stage(sim_actor *actor, int32_t damage) {
    sim_fighter *fighter = actor->fighter;
    fighter->health = sim_max(fighter->health - damage, 0);
    world_emit(actor->world, (sim_event){.type = SIM_EVENT_HIT,
                                         .from = SIM_NONE,
                                         .to = actor->slot,
                                         .x_mm = sim_mm(fighter->x),
                                         .y_mm = sim_mm(fighter->y),
                                         .damage = damage,
                                         .weight = ARENA_MEDIUM});
    if (fighter->health == 0) {
        machine_fire(actor, SIM_ON_KO);
    }
}
