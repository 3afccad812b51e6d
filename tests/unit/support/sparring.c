#include "support/sparring.h"

enum {
    ATTEMPTS = 30000
};

const sim_event *sparring_event(const sparring *bout, sim_event_type type) {
    for (int32_t i = 0; i < bout->events.count; i++) {
        if (bout->events.items[i].type == type) {
            return &bout->events.items[i];
        }
    }
    return NULL;
}

combo combo_explore(const sim_kit *attacker, const sim_kit *victim) {
    sparring start;
    combo_inputs inputs;
    sparring_begin(&start, attacker, victim, 0);
    sparring_corner(&start);
    return combo_explore_from(&start, NULL, ATTEMPTS, &inputs);
}
