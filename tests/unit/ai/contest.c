#include "ai/contest.h"

#include "atlas/shelf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void refuse(void *context, const char *path, const char *cause) {
    (void)context;
    fprintf(stderr, "%s: %s\n", path, cause);
    abort();
}

const plugin_registry *contest_registry(void) {
    static plugin_registry *registry;
    if (!registry) {
        failure why;
        registry = plugin_registry_new(AI_DIR, refuse, NULL);
        atlas *places = shelf_load(BUILD_DIR, NULL, 0, &why);
        if (!places || !plugin_registry_load_dir(registry, PLUGIN_DIR, &why) ||
            !plugin_registry_load_dir(registry, AI_DIR "/plugins", &why)) {
            refuse(NULL, BUILD_DIR, why.text);
        }
        plugin_registry_set_atlas(registry, places);
    }
    return registry;
}

void contest_open(contest *game, const char *seats, lineup_request request) {
    char text[SIM_MAX_FIGHTERS * 2 * SIM_ID_BYTES];
    snprintf(text, sizeof text, "%s", seats);
    for (char *rest = text; rest && request.seat_count < SIM_MAX_FIGHTERS;) {
        char *brain = strsep(&rest, " ");
        const char *fighter = strsep(&brain, ":");
        request.seats[request.seat_count++] = (lineup_seat_request){fighter, brain};
    }
    *game = (contest){.enemies.players = &game->cast};
    failure why;
    if (!lineup_from_request(&game->cast, contest_registry(), &request, &why)) {
        refuse(NULL, seats, why.text);
    }
    for (int32_t seat = 0; seat < request.seat_count; seat++) {
        const plugin *brain = game->cast.brains[seat];
        game->bots[seat] = brain ? bot_new(brain, &game->cast.setup, seat) : NULL;
    }
    sim_start(&game->cast.setup, &game->state);
}

void contest_close(contest *game) {
    for (int32_t seat = 0; seat < SIM_MAX_FIGHTERS; seat++) {
        bot_free(game->bots[seat]);
    }
    horde_free(&game->enemies);
    lineup_release(&game->cast);
}

int32_t contest_think(contest *game) {
    int32_t count = 0;
    horde_muster(&game->enemies, &game->state);
    horde_think(&game->enemies, &game->state, game->held);
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        game->held[slot] = game->bots[slot] ? bot_think(game->bots[slot], &game->state) : game->held[slot];
        count += game->state.fighters[slot].present && (game->bots[slot] || game->enemies.bots[slot]);
    }
    return count;
}

void contest_step(contest *game) {
    sim_step(&game->cast.setup, &game->state, game->held, &game->events);
}

bool contest_tick(contest *game) {
    if (sim_is_finished(&game->state)) {
        return false;
    }
    contest_think(game);
    contest_step(game);
    return true;
}
