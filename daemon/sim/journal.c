#include "sim/journal.h"

#include "sim/text.h"

void journal_clear(sim_journal *journal) {
    journal->running.name = NULL;
    journal->log_count = 0;
    journal->lost_logs = 0;
    journal->transition_count = 0;
}

static bool continues_a_character(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

void journal_add_log(sim_journal *journal, const char *text, int32_t number) {
    if (journal->log_count == JOURNAL_MAX_LOGS) {
        journal->lost_logs++;
        return;
    }
    const char *source = text ? text : "";
    size_t length = sim_text_length(source, JOURNAL_TEXT_BYTES - 1);
    while (length > 0 && continues_a_character(source[length])) {
        length--;
    }
    journal_log *log = &journal->logs[journal->log_count++];
    *log = (journal_log){.hook = journal->running, .number = number};
    __builtin_memcpy(log->text, source, length);
}

void journal_add_transition(sim_journal *journal, journal_transition taken) {
    if (journal->transition_count < JOURNAL_MAX_TRANSITIONS) {
        journal->transitions[journal->transition_count++] = taken;
    }
}
