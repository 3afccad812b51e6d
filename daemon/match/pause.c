#include "match/pause.h"

#include "base/clock.h"
#include "match/viewer.h"

static int64_t allowance_ns(const pause_state *pause) {
    int64_t left_ns = MATCH_PAUSES_MS * NS_PER_MS - pause->used_ns;
    return left_ns < PROTO_PAUSE_MS * NS_PER_MS ? left_ns : PROTO_PAUSE_MS * NS_PER_MS;
}

static bool holds_every_person(const match_viewer *viewer) {
    for (int32_t number = 0; number < viewer->match->seat_count; number++) {
        if (!viewer->match->seats[number].bot && !(viewer->seats & seat_bit(number))) {
            return false;
        }
    }
    return viewer->seats != 0;
}

static const char *find_objection(const match_viewer *viewer, bool paused) {
    if (!viewer->match->is_one_clients || !holds_every_person(viewer)) {
        return "Only somebody who plays alone, or with friends at one screen, can pause.";
    }
    return paused && allowance_ns(&viewer->match->pause) <= 0 ? "This match has used up its pauses." : NULL;
}

void pause_request(match_viewer *viewer, bool paused) {
    const char *objection = find_objection(viewer, paused);
    if (objection) {
        buffer *message = viewer_draft(viewer);
        proto_encode_refusal("cannot_pause", objection, false, message);
        viewer_send(viewer, message);
    } else {
        viewer->match->pause.wanted = paused;
    }
}

pause_change pause_beat(match *live, int64_t now_ns) {
    pause_state *pause = &live->pause;
    if (match_is_paused(live) && (!pause->wanted || now_ns >= pause->until_ns)) {
        /* The countdown counts too, or short pauses could hold the match up for ever. */
        pause->used_ns += now_ns - pause->since_ns + PROTO_SHORT_COUNTDOWN_MS * NS_PER_MS;
        pause->until_ns = 0;
        pause->wanted = false;
        return PAUSE_ENDED;
    }
    if (match_is_paused(live) || !pause->wanted) {
        return PAUSE_UNCHANGED;
    }
    pause->since_ns = now_ns;
    pause->until_ns = now_ns + allowance_ns(pause);
    pause->resuming = true;
    for (int32_t number = 0; number < live->seat_count; number++) {
        seat_suspend(&live->seats[number], live->timeline.state.tick);
    }
    return PAUSE_BEGUN;
}

int32_t pause_left_ms(const match *live, int64_t now_ns) {
    if (!match_is_paused(live)) {
        return 0;
    }
    int64_t left_ms = (live->pause.until_ns - now_ns) / NS_PER_MS;
    return left_ms > 0 ? (int32_t)left_ms : 1;
}
