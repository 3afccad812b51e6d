#include "cli/common/trace.h"

#include "sim/journal.h"
#include "sim/projectiles.h"
#include "sim/states.h"

#include <inttypes.h>
#include <stdio.h>

hash_text hash_text_of(uint64_t hash) {
    hash_text text;
    snprintf(text.digits, sizeof text.digits, "%016" PRIx64, hash);
    return text;
}

static double metres(int32_t units) {
    return units / (1000.0 * SIM_UNITS_PER_MM);
}

static json_t *slot_or_null(int32_t slot) {
    return slot == SIM_NONE ? json_null() : json_integer(slot);
}

static json_t *trace_event(const sim_event *event) {
    json_t *line = json_pack("{ss so so}", "type", sim_event_name(event->type), "from",
                             slot_or_null(event->from), "to", slot_or_null(event->to));
    if (event->type == SIM_EVENT_HIT || event->type == SIM_EVENT_BLOCK || event->type == SIM_EVENT_ARMOR) {
        json_object_set_new(line, "damage", json_integer(event->damage));
    }
    if (event->type == SIM_EVENT_HIT) {
        json_object_update_new(line, json_pack("{sb si}", "counter", event->counter, "combo", event->combo));
    }
    return line;
}

/* NULL for a fighter who has none. */
static json_t *trace_variables(const sim_kit *kit, const sim_fighter *fighter) {
    json_t *variables = kit->variable_count > 0 ? json_object() : NULL;
    for (int32_t i = 0; i < kit->variable_count; i++) {
        json_object_set_new(variables, kit->variables[i].name, json_integer(fighter->variables[i]));
    }
    return variables;
}

static json_t *trace_projectile(const sim_kit *kit, const sim_projectile *projectile, int32_t owner) {
    return json_pack("{si ss ss* sf sf si}", "owner", owner, "name",
                     kit->projectiles[projectile->kind].table.name, "phase",
                     sim_phase_of(kit, projectile)->table.name, "x", metres(projectile->x), "y",
                     metres(projectile->y), "facing", projectile->facing);
}

static json_t *trace_fighter(const sim_kit *kit, const sim_fighter *fighter) {
    const sim_move *move = sim_move_of(kit, fighter);
    return json_pack(
        "{sf sf si sb si si ss ss? ss* ss* sb sb si so*}", "x", metres(fighter->x), "y", metres(fighter->y),
        "facing", fighter->facing, "grounded", sim_is_grounded(fighter), "health", fighter->health, "meter",
        fighter->meter, "state", sim_state_public_name(fighter->state), "move",
        move ? move->table.name : NULL, "move_phase", move ? sim_states[fighter->state].name : NULL, "stance",
        kit->stances[fighter->stance].table.name, "crouching", sim_is_crouching(kit, fighter), "free",
        sim_is_free(fighter), "wins", fighter->wins, "variables", trace_variables(kit, fighter));
}

/* A text that is not UTF-8 keeps only its ASCII. */
static json_t *trace_log(journal_log log) {
    json_t *text = json_string(log.text);
    for (char *byte = log.text; !text && *byte; byte++) {
        if ((uint8_t)*byte > INT8_MAX) {
            *byte = '?';
        }
    }
    return json_pack("{si ss so si}", "from", log.hook.slot, "hook", log.hook.name, "text",
                     text ? text : json_string(log.text), "number", log.number);
}

static void add_logs(json_t *line, const sim_journal *journal) {
    if (!journal || journal->log_count == 0) {
        return;
    }
    json_t *logs = json_array();
    for (int32_t i = 0; i < journal->log_count; i++) {
        json_array_append_new(logs, trace_log(journal->logs[i]));
    }
    json_object_update_new(line, json_pack("{so si}", "logs", logs, "lost_logs", journal->lost_logs));
}

json_t *trace_line(const sim_setup *setup, const sim_state *state, const sim_events *events) {
    json_t *happened = json_array();
    for (int32_t i = 0; i < events->count; i++) {
        json_array_append_new(happened, trace_event(&events->items[i]));
    }
    json_t *fighters = json_array();
    json_t *projectiles = json_array();
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        if (!state->fighters[slot].present) {
            continue;
        }
        const sim_kit *kit = sim_kit_of(setup, &state->fighters[slot]);
        json_t *fighter = trace_fighter(kit, &state->fighters[slot]);
        json_object_update_new(fighter,
                               json_pack("{si si}", "slot", slot, "lives", state->entrants[slot].lives));
        json_array_append_new(fighters, fighter);
        FOR_EACH_OWN_PROJECTILE(projectile, state, slot) {
            if (projectile->key) {
                json_array_append_new(projectiles, trace_projectile(kit, projectile, slot));
            }
        }
    }
    json_t *line = json_pack("{si ss so so so si}", "tick", events->tick, "hash",
                             hash_text_of(sim_hash(state)).digits, "events", happened, "fighters", fighters,
                             "projectiles", projectiles, "round", state->round);
    add_logs(line, setup->journal);
    return line;
}
