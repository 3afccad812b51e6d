#include "node/worker/headroom.h"

#include "base/clock.h"
#include "sim/descriptor.h"

enum {
    PERCENT = 100,
    SAMPLES_TO_SETTLE = 4,
    PLACES_A_STEP = 16,             /* so that noise in the cost does not publish a new profile each time */
    MATCHES_FOR_BEING_BEHIND = 256, /* with fewer, a late beat is the machine's doing */
    BEHIND_US = 3000,
    /* Reading inputs adds about half to the beats. What goes beyond that is a rush of arrivals, which passes.
     */
    WHOLE_TO_BEAT_PERCENT = 150,
};

int64_t headroom_capacity(headroom_sample sample) {
    int64_t match_ns = sample.ticks * NS_PER_SECOND / SIM_TICKS_PER_SECOND;
    int64_t lasting_ns = sample.beat_processor_ns * WHOLE_TO_BEAT_PERCENT / PERCENT;
    int64_t cost_ns = lasting_ns < sample.processor_ns ? lasting_ns : sample.processor_ns;
    bool is_full = cost_ns * PERCENT > sample.wall_ns * HEADROOM_BUSY_PERCENT;
    if ((match_ns < HEADROOM_FEWEST_MATCHES * sample.wall_ns && !is_full) || cost_ns <= 0) {
        return HEADROOM_UNMEASURED;
    }
    return match_ns / PERCENT * HEADROOM_BUSY_PERCENT / cost_ns;
}

int64_t headroom_blend(int64_t earlier, int64_t newer) {
    return earlier + (newer - earlier) / SAMPLES_TO_SETTLE;
}

int64_t headroom_places(int64_t capacity, int64_t house_matches, int64_t allowed) {
    int64_t affordable = (capacity - house_matches) / PLACES_A_STEP * PLACES_A_STEP;
    int64_t places = affordable < allowed ? affordable : allowed;
    return places > 0 ? places : 0;
}

bool headroom_is_behind(int64_t lateness_ns, int64_t matches) {
    return lateness_ns > BEHIND_US * NS_PER_US && matches >= MATCHES_FOR_BEING_BEHIND;
}
