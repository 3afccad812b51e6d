/* engine.wasm's exports for training mode (docs/engine.md). The first must have succeeded before any other.
 */
#include "sim/foresight.h"
#include "sim/journal.h"
#include "sim/training.h"
#include "sim/training_report.h"
#include "sim/wasm/instance.h"

static sim_journal journal;

static int32_t seat_of(uint32_t slot) {
    return (int32_t)(slot % TRAINING_SEATS);
}

EXPORT("training_start") size_t export_training_start(size_t size) {
    sim_stage stage;
    const char *cause = sim_stage_decode(&stage, buffer.bytes, size < BUFFER_BYTES ? size : 0);
    cause = cause ? cause : training_describe(&setup, &stage);
    if (!cause) {
        setup.journal = &journal;
        sim_start(&setup, &state);
    }
    return fail(cause);
}

EXPORT("training_tables") size_t export_training_tables(void) {
    sim_text json = buffer_text();
    training_write_tables(&json, &setup);
    return json.size;
}

EXPORT("training_reset") void export_training_reset(int32_t corner, int32_t swapped) {
    journal_clear(&journal);
    training_reset(&setup, &state, (corner > 0) - (corner < 0), swapped != 0);
}

EXPORT("training_carry_over") void export_training_carry_over(void) {
    sim_state old = state;
    journal_clear(&journal);
    training_carry_over(&setup, &state, &old);
}

EXPORT("training_step") int32_t export_training_step(uint32_t first, uint32_t second, int32_t refills) {
    return training_step(&setup, &state, (const arena_input[SIM_MAX_FIGHTERS]){first, second}, refills,
                         &events);
}

EXPORT("training_report") size_t export_training_report(void) {
    sim_text json = buffer_text();
    training_write_report(&json, &setup, &state);
    return json.size;
}

EXPORT("training_force_state") size_t export_training_force_state(uint32_t slot, int32_t wanted) {
    journal_clear(&journal);
    return fail(training_force_state(&setup, &state, seat_of(slot), wanted));
}

EXPORT("training_force_move") size_t export_training_force_move(uint32_t slot, int32_t move) {
    journal_clear(&journal);
    return fail(training_force_move(&setup, &state, seat_of(slot), move));
}

EXPORT("training_guard") int32_t export_training_guard(uint32_t first, uint32_t second) {
    return foresight_guard(&setup, &state, 1, (const arena_input[SIM_MAX_FIGHTERS]){first, second});
}

EXPORT("training_reversal")
int32_t export_training_reversal(uint32_t first, int32_t move, int32_t occasions) {
    return foresight_reversal(&setup, &state, 1, (const arena_input[SIM_MAX_FIGHTERS]){first}, move,
                              occasions);
}

EXPORT("training_ticks_to_act") int32_t export_training_ticks_to_act(uint32_t slot) {
    return foresight_ticks_to_act(&setup, &state, seat_of(slot));
}

EXPORT("training_culprit") size_t export_training_culprit(void) {
    sim_text json = buffer_text();
    sim_text_format(&json, journal.running.name ? "{\"slot\":%d,\"hook\":%q}" : "null", journal.running.slot,
                    journal.running.name);
    return json.size;
}
