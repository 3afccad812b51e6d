/* Plays every duel. The call guard reports a fault; this watches what else can go wrong in plain play. */
#include "check/duel.h"
#include "check/segments.h"

enum {
    MOST_NAMED = 8
};

static void report_reach(const check_subject *subject, uint64_t moves_done, int32_t ticks) {
    const sim_kit *kit = subject->library->kit;
    failure *summary = &subject->report->results[CHECK_CRASHES].summary;
    if (!kit) {
        failure_set(summary, "%d ticks against random play", ticks);
        return;
    }
    buffer names = {0};
    int32_t missed = 0;
    for (int32_t i = 0; i < kit->move_count; i++) {
        if (!(moves_done >> i & 1) && missed++ < MOST_NAMED) {
            buffer_printf(&names, "%s\"%s\"", names.size ? ", " : "", kit->moves[i].table.name);
        }
    }
    failure_set(summary, "%d ticks of random play, which reached %d of %d moves", ticks,
                kit->move_count - missed, kit->move_count);
    if (missed > 0) {
        report_warning(subject->report, CHECK_CRASHES, "random play never got to do %s%s; can a player?",
                       (const char *)names.data, missed > MOST_NAMED ? " and more" : "");
    }
    buffer_free(&names);
}

static void check_memory(check_report *report, const duel *played) {
    uint32_t end = played->brain->brain->memory_bytes;
    uint32_t asked = end - CHECK_SPARE_BYTES;
    while (end > asked && bot_memory(played->thinker)[end - 1] == 0) {
        end--;
    }
    if (end > asked) {
        report_mistake(report, CHECK_CRASHES, "\"%s\" wrote to byte %u of its memory, but memory_bytes is %u",
                       played->brain->id, end - 1, asked);
    }
}

void check_crashes(check_subject *subject) {
    check_report *report = subject->report;
    segments own = segments_of(subject->library->handle);
    uint64_t untouched = segments_hash_writable(&own);
    uint64_t moves_done = 0;
    int32_t ticks = 0;
    for (int32_t number = 0; number < duel_count(subject); number++) {
        duel *played = duel_new(subject, number);
        while (!duel_is_over(played)) {
            duel_choose(played);
            duel_step(played);
        }
        if (report_passed(report, CHECK_STATICS) && segments_hash_writable(&own) != untouched) {
            report_mistake(report, CHECK_STATICS,
                           "a hook changed a static variable in play; check a build that is not stripped to "
                           "learn its name");
        }
        if (played->brain && report->results[CHECK_CRASHES].mistakes == 0) {
            check_memory(report, played);
        }
        moves_done |= played->players[played->seat].moves_done;
        ticks += played->state.tick;
        duel_free(subject, played);
    }
    report_reach(subject, moves_done, ticks);
    report_done(report, CHECK_CRASHES);
}
