#include "sim/status.h"

const arena_status *sim_status_of(const sim_setup *setup, const sim_fighter *fighter, int32_t slot) {
    int32_t number = fighter->statuses[slot] - 1;
    return number < 0 ? NULL : &setup->kits[number / SIM_MAX_STATUSES]->statuses[number % SIM_MAX_STATUSES];
}

void status_add(sim_actor *bearer, int32_t cast, int32_t index) {
    sim_fighter *fighter = bearer->fighter;
    int32_t status = 1 + cast * SIM_MAX_STATUSES + index;
    int32_t chosen = 0;
    for (int32_t slot = 0; slot < SIM_STATUS_SLOTS; slot++) {
        if (fighter->statuses[slot] == status) {
            chosen = slot;
            break;
        }
        chosen = fighter->status_ticks[slot] < fighter->status_ticks[chosen] ? slot : chosen;
    }
    fighter->statuses[chosen] = status;
    fighter->status_ticks[chosen] = bearer->world->setup->kits[cast]->statuses[index].ticks;
}

void status_tick(sim_actor *bearer) {
    sim_fighter *fighter = bearer->fighter;
    for (int32_t slot = 0; slot < SIM_STATUS_SLOTS; slot++) {
        const arena_status *status = sim_status_of(bearer->world->setup, fighter, slot);
        if (!status) {
            continue;
        }
        /* The difference of two running totals, so that no fraction of a point is lost. */
        int32_t left = --fighter->status_ticks[slot];
        int32_t rate = status->health_per_second;
        if (world_is_fighting(bearer->world)) {
            actor_add_health(bearer,
                             rate * (left + 1) / SIM_TICKS_PER_SECOND - rate * left / SIM_TICKS_PER_SECOND);
        }
        fighter->statuses[slot] = left > 0 ? fighter->statuses[slot] : 0;
    }
}

int32_t status_speed_percent(const sim_setup *setup, const sim_fighter *bearer) {
    int32_t percent =
        SIM_PERCENT + sim_kit_of(setup, bearer)->stances[bearer->stance].table.speed_change_percent;
    for (int32_t slot = 0; slot < SIM_STATUS_SLOTS; slot++) {
        const arena_status *status = sim_status_of(setup, bearer, slot);
        percent += status ? status->speed_change_percent : 0;
    }
    return sim_max(percent, SIM_PERCENT / 4);
}

int32_t status_damage_percent(const sim_actor *bearer) {
    int32_t percent = SIM_PERCENT;
    for (int32_t slot = 0; slot < SIM_STATUS_SLOTS; slot++) {
        const arena_status *status = sim_status_of(bearer->world->setup, bearer->fighter, slot);
        percent += status ? status->damage_change_percent : 0;
    }
    return sim_max(percent, SIM_PERCENT / 4);
}
