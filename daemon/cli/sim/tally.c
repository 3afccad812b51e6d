#include "cli/sim/tally.h"

#include "cli/common/commands.h"
#include "cli/common/trace.h"

#include <inttypes.h>
#include <stdio.h>

void tally_add(tally *total, const sim_state *state) {
    if (!sim_is_finished(state)) {
        total->unfinished++;
    } else if (state->winner == SIM_NONE) {
        total->draws++;
    } else {
        total->wins[state->winner]++;
    }
    total->ticks += state->tick;
    /* For one match this is its own final hash. */
    total->hash = (total->hash << 1 | total->hash >> 63) ^ sim_hash(state);
}

void tally_print(const tally *total, const options *given) {
    if (given->as_json) {
        json_t *wins = json_array();
        for (int seat = 0; seat < given->seats.count; seat++) {
            json_array_append_new(wins, json_integer(total->wins[seat]));
        }
        command_print_json(json_pack("{sI so sI sI sI ss}", "matches", (json_int_t)given->matches, "wins",
                                     wins, "draws", (json_int_t)total->draws, "unfinished",
                                     (json_int_t)total->unfinished, "ticks", (json_int_t)total->ticks, "hash",
                                     hash_text_of(total->hash).digits));
        return;
    }
    for (int seat = 0; seat < given->seats.count; seat++) {
        printf("seat %d (%s) won %" PRId64 "\n", seat, given->seats.items[seat], total->wins[seat]);
    }
    printf("%" PRId64 " drawn, %" PRId64 " unfinished, %" PRId64 " ticks, hash %s\n", total->draws,
           total->unfinished, total->ticks, hash_text_of(total->hash).digits);
}
