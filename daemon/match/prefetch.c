#include "match/prefetch.h"

enum {
    CACHE_LINE_BYTES = 64,
    DUEL_SEATS = 2,
};

static void fetch(const void *from, const void *to) {
    for (const char *line = from; line < (const char *)to; line += CACHE_LINE_BYTES) {
        __builtin_prefetch(line);
    }
    __builtin_prefetch((const char *)to - 1);
}

/* It reads nothing, so it cannot know the mode, and fetches what a duel uses. */
void match_prefetch(const match *next) {
    const sim_state *state = &next->timeline.state;
    const sim_setup *setup = &next->lineup.setup;
    const sim_stage *stage = &setup->descriptor.stage;
    fetch(next, &state->fighters[DUEL_SEATS]);
    fetch(state->projectiles, &state->projectiles[(size_t)DUEL_SEATS * SIM_PROJECTILES_EACH]);
    for (int32_t slot = DUEL_SEATS; slot < SIM_MAX_FIGHTERS; slot++) {
        __builtin_prefetch(&state->fighters[slot].present);
    }
    fetch(setup, &setup->descriptor.cast_count);
    fetch(&stage->left_mm, &stage->platforms[1]);
    __builtin_prefetch(&setup->descriptor.level.twists);
    fetch(setup->kits, &setup->journal + 1);
    fetch(&next->record.inputs, &next->record + 1);
    for (int32_t number = 0; number < DUEL_SEATS; number++) {
        const seat *each = &next->seats[number];
        fetch(each, &each->queue.near[2]);
    }
}

void player_prefetch_feed(const match_viewer *player) {
    const int32_t *words = sim_state_words(player->sent);
    const sim_span *spans = player->match->timeline.spans.items;
    __builtin_prefetch(player->recipient.connection);
    for (const sim_span *span = spans; span < spans + SIM_SPANS && span->count > 0; span++) {
        fetch(words + span->first, words + span->first + span->count);
    }
}

void match_prefetch_players(const match *next) {
    __builtin_prefetch(next->players.items);
    __builtin_prefetch(next->outgoing.data);
    for (int32_t number = 0; number < next->seat_count; number++) {
        const match_viewer *holder = next->seats[number].holder;
        if (holder) {
            fetch(holder, holder + 1);
        }
    }
}
