/* What tools may hear of a step besides its events: what hooks log, and the transitions taken. The rules only
 * ever write to a journal, so listening changes no state. Its owner clears it between steps. */
#pragma once

#include <stdint.h>

enum {
    JOURNAL_MAX_LOGS = 16, /* between clearings; any more are only counted */
    JOURNAL_TEXT_BYTES = 80,
    JOURNAL_MAX_TRANSITIONS = 48, /* likewise, but not counted */
};

typedef struct journal_hook {
    int32_t slot;
    const char *name; /* "tick" or "allows" */
} journal_hook;

typedef struct journal_log {
    journal_hook hook;
    char text[JOURNAL_TEXT_BYTES]; /* a plugin's bytes, which may not be UTF-8 */
    int32_t number;
} journal_log;

typedef struct journal_transition {
    int32_t slot;
    int32_t from; /* arena_state */
    int32_t to;
    int32_t move; /* that the fighter is then in, or -1 */
    const char *label;
} journal_transition;

typedef struct sim_journal {
    journal_hook running; /* its name is NULL outside hooks, so after a fault it names the culprit */
    int32_t log_count;
    int32_t lost_logs;
    int32_t transition_count;
    journal_log logs[JOURNAL_MAX_LOGS];
    journal_transition transitions[JOURNAL_MAX_TRANSITIONS];
} sim_journal;

void journal_clear(sim_journal *journal);

/* From the hook that is running. A NULL text is empty. */
void journal_add_log(sim_journal *journal, const char *text, int32_t number);
void journal_add_transition(sim_journal *journal, journal_transition taken);
