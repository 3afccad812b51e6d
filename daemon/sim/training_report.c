#include "sim/training_report.h"

#include "sim/fighter.h"
#include "sim/foresight.h"
#include "sim/journal.h"
#include "sim/states.h"
#include "sim/training.h"

static void write_state(sim_text *json, int32_t state) {
    const sim_state_info *info = &sim_states[state];
    sim_text_next(json);
    sim_text_format(json, "{\"name\":%q,\"parent\":%d,\"forcible\":%b,\"transitions\":[", info->name,
                    info->parent, training_can_force_state(state));
    for (const sim_transition *edge = info->transitions; edge && edge->label; edge++) {
        sim_text_next(json);
        sim_text_format(json, "{\"to\":%d,\"label\":%q}", edge->to, edge->label);
    }
    sim_text_format(json, "]}");
}

static void write_moves(sim_text *json, const sim_kit *kit) {
    sim_text_next(json);
    sim_text_put(json, '[');
    for (int32_t move = 0; move < kit->move_count; move++) {
        const arena_move *table = &kit->moves[move].table;
        int32_t total_ticks = kit->moves[move].busy_ticks;
        sim_text_next(json);
        sim_text_format(json, "{\"name\":%q,\"command\":%q,\"forcible\":%b,\"reversal\":%b,", table->name,
                        table->command, training_can_force_move(kit, move),
                        foresight_can_reverse_with(kit, move));
        sim_text_format(json, "\"startup\":%d,\"active\":%d,\"recovery\":%d,\"total\":%d}",
                        table->startup_ticks, table->active_ticks,
                        table->recovery_ticks + total_ticks - kit->moves[move].total_ticks, total_ticks);
    }
    sim_text_put(json, ']');
}

void training_write_tables(sim_text *json, const sim_setup *setup) {
    sim_text_format(json, "{\"states\":[");
    for (int32_t state = 0; state < SIM_STATE_COUNT; state++) {
        write_state(json, state);
    }
    sim_text_format(json, "],\"moves\":[");
    for (int32_t seat = 0; seat < setup->descriptor.seat_count; seat++) {
        write_moves(json, setup->kits[setup->descriptor.seats[seat].cast]);
    }
    sim_text_format(json, "]}");
}

static const char *activity_of(const sim_fighter *fighter) {
    if (sim_state_is_within(fighter->state, SIM_STATE_FREE)) {
        return sim_is_free(fighter) ? "free" : fighter->state == ARENA_STATE_LAND ? "recovery" : "moving";
    }
    /* A grab that holds has already begun its next move. */
    if ((fighter->move_flags & SIM_MOVE_PENDING) && fighter->partner != SIM_NONE) {
        return "active";
    }
    if (fighter->move != SIM_NONE || fighter->state == ARENA_STATE_BLOCK_STUN) {
        return sim_states[fighter->state].name;
    }
    return sim_state_is_within(fighter->state, SIM_STATE_STUNNED) ? "hit_stun" : "down";
}

static void write_journal(sim_text *json, const sim_journal *journal) {
    sim_text_format(json, "\"transitions\":[");
    for (int32_t i = 0; i < journal->transition_count; i++) {
        const journal_transition *taken = &journal->transitions[i];
        sim_text_next(json);
        sim_text_format(json, "{\"slot\":%d,\"from\":%d,\"to\":%d,\"move\":%d,\"label\":%q}", taken->slot,
                        taken->from, taken->to, taken->move, taken->label);
    }
    sim_text_format(json, "],\"logs\":[");
    for (int32_t i = 0; i < journal->log_count; i++) {
        const journal_log *log = &journal->logs[i];
        sim_text_next(json);
        sim_text_format(json, "{\"slot\":%d,\"hook\":%q,\"text\":%q,\"number\":%d}", log->hook.slot,
                        log->hook.name, log->text, log->number);
    }
    sim_text_format(json, "],\"lost_logs\":%d", journal->lost_logs);
}

void training_write_report(sim_text *json, const sim_setup *setup, const sim_state *state) {
    sim_text_format(json, "{\"fighters\":[");
    for (int32_t slot = 0; slot < TRAINING_SEATS; slot++) {
        const sim_fighter *fighter = &state->fighters[slot];
        sim_text_next(json);
        sim_text_format(json, "{\"state\":%d,\"activity\":%q,\"began\":%d}", fighter->state,
                        activity_of(fighter),
                        fighter->move_stamp == fighter->input_clock ? fighter->move : SIM_NONE);
    }
    sim_text_format(json, "],");
    write_journal(json, setup->journal);
    sim_text_put(json, '}');
}
