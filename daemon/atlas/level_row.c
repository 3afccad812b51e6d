#include "atlas/level_row.h"

#include "sim/arithmetic.h"
#include "sim/descriptor.h"

#include <arena/brain.h>

enum {
    MIN_HEALTH_PERCENT = 10,
    MAX_HEALTH_PERCENT = 1000,
};

static const struct {
    const char *name;
    measure kind;
    int32_t least;
    int32_t most;
} dials[DIAL_COUNT] = {
    [DIAL_SKILL] = {"skill", MEASURE_COUNT, 0, SIM_PERCENT},
    [DIAL_REACTION] = {"reaction", MEASURE_TIME, ARENA_MIN_DELAY_TICKS, ARENA_MAX_DELAY_TICKS},
    [DIAL_HEALTH] = {"health", MEASURE_PERCENT, MIN_HEALTH_PERCENT, MAX_HEALTH_PERCENT},
};

static const char *dial_name(int32_t dial) {
    return dials[dial].name;
}

int32_t level_row_read_dial(level_dial dial, phrase *value) {
    return phrase_number(value, dials[dial].kind, dials[dial].least, dials[dial].most);
}

static void read_screens(level_row *row, const parts *known, phrase *value) {
    do {
        bool reversed = phrase_takes(value, "~");
        char id[SIM_ID_BYTES];
        phrase_id(value, id, "a screen");
        const screen *found = parts_find_screen(known, id);
        if (!found) {
            phrase_fail(value, "no file has a [screen %s]", id);
        } else if (row->screen_count == LEVEL_MAX_SCREENS) {
            phrase_fail(value, "a level has at most %d screens", LEVEL_MAX_SCREENS);
        } else {
            row->reversed[row->screen_count] = reversed;
            row->screens[row->screen_count++] = found;
        }
    } while (phrase_takes(value, ",") || phrase_has_more(value));
}

static void read_enemies(level_row *row, const parts *known, phrase *value) {
    if (phrase_takes(value, "-")) {
        return;
    }
    for (int32_t wave = 0; phrase_has_more(value);) {
        int32_t count =
            phrase_sees_number(value) ? phrase_number(value, MEASURE_COUNT, 1, SIM_MAX_ENEMIES) : 1;
        char id[SIM_ID_BYTES];
        phrase_id(value, id, "an enemy");
        const enemy_part *found = parts_find_enemy(known, id);
        if (!found) {
            phrase_fail(value, "no file has \"%s\" among its [enemies]", id);
        } else if (row->enemy_count + count > SIM_MAX_ENEMIES || wave == SIM_MAX_WAVES) {
            phrase_fail(value, "a level has at most %d enemies, in %d waves", SIM_MAX_ENEMIES, SIM_MAX_WAVES);
        }
        for (; !value->failed && count > 0; count--) {
            row->waves[row->enemy_count] = wave;
            row->enemies[row->enemy_count++] = found;
        }
        wave += !phrase_takes(value, ",") && phrase_takes(value, "/");
    }
}

static void read_goal(level_row *row, phrase *value) {
    do {
        if (phrase_takes(value, "defeat")) {
            row->must_defeat = true;
        } else if (phrase_takes(value, "exit")) {
            row->has_exit = true;
        } else if (phrase_takes(value, "coins")) {
            row->must_collect = LEVEL_ALL_COINS;
        } else if (phrase_sees_number(value)) {
            row->must_collect = phrase_number(value, MEASURE_COUNT, 1, SIM_MAX_COINS);
            phrase_needs(value, row->must_collect == 1 ? "coin" : "coins");
        } else {
            phrase_miss(value, "a goal: defeat, exit, coins, or so many coins");
        }
    } while (phrase_takes(value, ",") || phrase_has_more(value));
}

static int32_t read_seconds(phrase *value) {
    return phrase_number(value, MEASURE_TIME, SIM_TICKS_PER_SECOND,
                         SIM_MAX_ROUND_SECONDS * SIM_TICKS_PER_SECOND) /
           SIM_TICKS_PER_SECOND;
}

static void read_extra(level_row *row, phrase *value) {
    int32_t twist = phrase_takes_one_of(value, sim_twist_name, SIM_TWIST_COUNT);
    int32_t dial = twist < 0 ? phrase_takes_one_of(value, dial_name, DIAL_COUNT) : -1;
    if (twist >= 0) {
        row->twists |= 1 << twist;
    } else if (dial >= 0) {
        row->dials[dial] = level_row_read_dial(dial, value);
    } else if (phrase_takes(value, "calm")) {
        row->calm = true;
    } else if (phrase_takes(value, "limit")) {
        row->seconds = read_seconds(value);
    } else {
        phrase_miss(value, "a twist, calm, skill, reaction, health or limit");
    }
}

void level_row_read(level_row *row, const parts *known, phrase *value) {
    *row = (level_row){.dials = {LEVEL_UNSET, LEVEL_UNSET, LEVEL_UNSET}};
    phrase_title(value, row->title);
    phrase_needs(value, "|");
    read_screens(row, known, value);
    phrase_needs(value, "|");
    read_enemies(row, known, value);
    phrase_needs(value, "|");
    read_goal(row, value);
    phrase_needs(value, "|");
    row->par_seconds = read_seconds(value);
    if (phrase_takes(value, "|")) {
        for (; phrase_has_more(value); phrase_takes(value, ",")) {
            read_extra(row, value);
        }
    }
    if (row->must_defeat && row->enemy_count == 0) {
        phrase_fail(value, "the goal is \"defeat\", but the level has no enemies");
    }
    if (row->seconds && row->seconds < row->par_seconds) {
        phrase_fail(value, "the limit is less than the par time");
    }
}
