#include "node/worker/exhibitions.h"

#include "base/handle.h"
#include "base/log.h"
#include "base/memory.h"
#include "lobby/stand_in.h"

#include <sodium.h>
#include <stdlib.h>

#define PREFERRED_BRAIN "hard"

enum {
    CHECK_MS = 250,
    STARTS_PER_CHECK = 16,
};

static const sim_mode programme[] = {SIM_MODE_DUEL, SIM_MODE_BRAWL, SIM_MODE_DUEL,
                                     SIM_MODE_DUEL, SIM_MODE_TEAMS, SIM_MODE_DUEL};

struct exhibitions {
    hall *hall;
    const plugin_registry *registry;
    int64_t wanted;
    uv_timer_t *timer;
    size_t turn; /* in `programme` */
    bool complained;
};

/* Nobody waits for the answer, and the next check makes up for a refusal. */
static void ignore_start(void *context, const proto_seated *seated, const lobby_refusal *refusal) {
    (void)context;
    (void)seated;
    (void)refusal;
}

/* Any that suits the mode, or NULL. */
static const char *choose_stage(const atlas *places, sim_mode mode) {
    const char *chosen = NULL;
    uint32_t seen = 0;
    for (int32_t i = 0; i < places->stage_count; i++) {
        if (places->stages[i].modes >> mode & 1 && randombytes_uniform(++seen) == 0) {
            chosen = places->stages[i].stage.id;
        }
    }
    return chosen;
}

static bool start_one(exhibitions *self, failure *why) {
    const char *brain = stand_in_brain(self->registry, PREFERRED_BRAIN);
    if (!brain) {
        return FAIL(why, "no brain is installed");
    }
    sim_mode mode = programme[self->turn++ % COUNT_OF(programme)];
    lineup_request request = {
        .mode = sim_mode_name(mode),
        .stage = choose_stage(plugin_registry_atlas(self->registry), mode),
        .seed = randombytes_random(),
        .seat_count = sim_mode_facts_of(mode)->most_seats,
    };
    for (int32_t seat = 0; seat < request.seat_count; seat++) {
        request.seats[seat].brain = brain;
    }
    lineup players;
    if (!lineup_from_request(&players, self->registry, &request, why)) {
        return false;
    }
    billing billed = {.kind = BILLING_EXHIBITION, .listed = true, .on_the_house = true};
    hall_start_match(self->hall, &players, &billed, ignore_start, NULL);
    return true;
}

static void top_up(uv_timer_t *timer) {
    exhibitions *self = timer->data;
    for (int i = 0; i < STARTS_PER_CHECK && hall_count_house_matches(self->hall) < self->wanted; i++) {
        failure why;
        bool started = start_one(self, &why);
        if (!started && !self->complained) {
            log_warning("cannot start an exhibition: %s", why.text);
        }
        self->complained = !started;
    }
}

exhibitions *exhibitions_new(uv_loop_t *loop, hall *venue, const plugin_registry *registry) {
    exhibitions *self = memory_new(sizeof *self);
    *self = (exhibitions){venue, registry, .timer = handle_new_timer(loop, self)};
    return self;
}

void exhibitions_set_wanted(exhibitions *self, int64_t wanted) {
    if (wanted == 0) {
        uv_timer_stop(self->timer);
    } else if (self->wanted == 0) {
        uv_timer_start(self->timer, top_up, CHECK_MS, CHECK_MS);
    }
    self->wanted = wanted;
}

void exhibitions_free(exhibitions *self) {
    handle_close(self->timer);
    free(self);
}
