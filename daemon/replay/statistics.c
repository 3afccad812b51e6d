#include "replay/statistics.h"

static bool is_better(replay_combo combo, replay_combo best) {
    return combo.hits != best.hits ? combo.hits > best.hits : combo.damage > best.damage;
}

static void add_hit(replay_statistics *statistics, const sim_event *hit) {
    replay_side *dealer = &statistics->sides[hit->from];
    replay_combo *combo = &statistics->taking[hit->to].so_far;
    dealer->hits++;
    dealer->counter_hits += hit->counter;
    if (hit->combo <= 1 || statistics->taking[hit->to].dealer != hit->from) {
        statistics->taking[hit->to].dealer = hit->from;
        *combo = (replay_combo){0};
    }
    combo->hits++;
    combo->damage += hit->damage;
    if (is_better(*combo, dealer->best_combo)) {
        dealer->best_combo = *combo;
    }
}

static bool is_a_fighters_blow(const sim_event *event) {
    return event->from >= 0 &&
           (event->type == SIM_EVENT_HIT || event->type == SIM_EVENT_BLOCK || event->type == SIM_EVENT_ARMOR);
}

void replay_statistics_add(replay_statistics *statistics, const sim_events *events) {
    for (const sim_event *event = events->items; event < events->items + events->count; event++) {
        if (!is_a_fighters_blow(event)) {
            continue;
        }
        statistics->sides[event->from].damage += event->damage;
        statistics->sides[event->to].blocks += event->type == SIM_EVENT_BLOCK;
        if (event->type == SIM_EVENT_HIT) {
            add_hit(statistics, event);
        }
    }
}

replay_side replay_statistics_of_rest(const replay_statistics *statistics, int32_t first) {
    replay_side rest = {0};
    for (int32_t slot = first; slot < SIM_MAX_FIGHTERS; slot++) {
        const replay_side *side = &statistics->sides[slot];
        rest.damage += side->damage;
        rest.best_combo = is_better(side->best_combo, rest.best_combo) ? side->best_combo : rest.best_combo;
        rest.hits += side->hits;
        rest.blocks += side->blocks;
        rest.counter_hits += side->counter_hits;
    }
    return rest;
}
