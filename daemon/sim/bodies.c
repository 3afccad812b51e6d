#include "sim/bodies.h"

#include "sim/terrain.h"

/* A pair needs two: one to share the overlap, and one for what a wall refused. A crowd needs more. */
enum {
    MAX_PASSES = 8
};

typedef struct body {
    sim_actor *actor;
    sim_box box;
    int32_t shift;
    int32_t blocked_side; /* toward which a wall has stopped it on this tick, or 0 */
} body;

/* Which side of `b` that `a` belongs on: 1 for the right. The order that they began the tick in comes first,
 * so no speed carries one body through another. */
static int32_t side_of(const sim_actor *a, const sim_actor *b) {
    const sim_fighter *first = a->fighter;
    const sim_fighter *second = b->fighter;
    if (a->start.x != b->start.x && !a->teleported && !b->teleported) {
        return sim_sign(a->start.x - b->start.x);
    }
    if (first->x != second->x) {
        return sim_sign(first->x - second->x);
    }
    if (first->facing != second->facing) {
        return -first->facing;
    }
    /* In one place and facing one way: one of them steps back, and the seat is the last thing to decide it.
     */
    const int32_t differences[] = {first->y - second->y, first->state - second->state,
                                   first->state_ticks - second->state_ticks, first->health - second->health};
    for (int32_t i = 0; i < SIM_COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return -first->facing * sim_sign(differences[i]);
        }
    }
    return -first->facing * sim_sign(a->slot - b->slot);
}

/* The gauntlet's two players pass through each other, or they would push each other off every ledge. */
static bool are_companions(const sim_actor *a, const sim_actor *b) {
    const sim_descriptor *descriptor = &a->world->setup->descriptor;
    return descriptor->mode == SIM_MODE_GAUNTLET && sim_max(a->slot, b->slot) < descriptor->seat_count;
}

static bool plan_pair(body *a, body *b) {
    if (are_companions(a->actor, b->actor) || a->box.bottom >= b->box.top || b->box.bottom >= a->box.top) {
        return false;
    }
    int32_t side = side_of(a->actor, b->actor);
    int32_t overlap = side > 0 ? b->box.right - a->box.left : a->box.right - b->box.left;
    if (overlap <= 0) {
        return false;
    }
    bool a_yields = a->blocked_side != side;
    bool b_yields = b->blocked_side != -side;
    int32_t share = a_yields && b_yields ? (overlap + 1) / 2 : overlap;
    a->shift += a_yields ? side * share : 0;
    b->shift -= b_yields ? side * share : 0;
    return true;
}

/* Every shift is planned before any is made, so the order of the seats does not matter. */
static bool plan(body *bodies, int32_t count) {
    bool any = false;
    for (int32_t i = 0; i < count; i++) {
        bodies[i].box = sim_push_box(bodies[i].actor->kit, bodies[i].actor->fighter);
        bodies[i].shift = 0;
        for (int32_t j = 0; j < i; j++) {
            any |= plan_pair(&bodies[j], &bodies[i]);
        }
    }
    return any;
}

void bodies_separate(sim_world *world) {
    body bodies[SIM_MAX_FIGHTERS];
    int32_t count = 0;
    FOR_EACH_ACTOR(actor, world) {
        if (sim_is_solid(actor->kit, actor->fighter)) {
            bodies[count++] = (body){.actor = actor};
        }
    }
    for (int32_t pass = 0; pass < MAX_PASSES && plan(bodies, count); pass++) {
        for (int32_t i = 0; i < count; i++) {
            int32_t stopped =
                terrain_shift(bodies[i].actor, (arena_point){bodies[i].shift, 0}, world->state->tick + 1);
            bodies[i].blocked_side = stopped != 0 ? sim_sign(stopped) : bodies[i].blocked_side;
        }
    }
}
