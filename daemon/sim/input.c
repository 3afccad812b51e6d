#include "sim/input.h"

enum {
    PRESS_TICKS = 6,
    /* A landing is known only at the end of its tick, so a jump pressed 6 ticks before it waits two more. */
    JUMP_PRESS_TICKS = 8,
    MOTION_TICKS = 15,
    HALF_CIRCLE_TICKS = 22,
    DOUBLE_MOTION_TICKS = 30,
    CHARGE_GRACE_TICKS = 10,
    STAMP_SHIFT = 4,
    PRESS_BUTTONS = ARENA_BUTTONS | PRESS_DOUBLE_TAP,
};

typedef struct pattern {
    sim_motion motion;
    int32_t ticks;
    const char *backward; /* keypad digits, last first */
} pattern;

/* Other directions may come between the digits. A half circle needs none of its diagonals. */
static const pattern patterns[] = {
    {SIM_QUARTER_CIRCLE_RIGHT, MOTION_TICKS, "632"},
    {SIM_DRAGON_PUNCH_RIGHT, MOTION_TICKS, "326"},
    {SIM_HALF_CIRCLE_RIGHT, HALF_CIRCLE_TICKS, "624"},
    {SIM_DOUBLE_QUARTER_RIGHT, DOUBLE_MOTION_TICKS, "632632"},
};

/* In the order of sim_fighter's charge fields. */
static const struct {
    arena_input held;
    arena_input released_toward;
    sim_motion motion;
} charges[] = {
    {ARENA_LEFT, ARENA_RIGHT, SIM_CHARGE_RIGHT},
    {ARENA_RIGHT, ARENA_LEFT, SIM_CHARGE_LEFT},
    {ARENA_DOWN, ARENA_UP, SIM_CHARGE_UP},
};

static arena_input cancel_opposites(arena_input held) {
    if ((held & ARENA_LEFT) && (held & ARENA_RIGHT)) {
        held &= ~(ARENA_LEFT | ARENA_RIGHT);
    }
    if ((held & ARENA_UP) && (held & ARENA_DOWN)) {
        held &= ~(ARENA_UP | ARENA_DOWN);
    }
    return held & ARENA_ANY_INPUT;
}

/* 0 is the direction held now. */
static int32_t history_entry(const sim_fighter *fighter, int32_t back) {
    return fighter->history[(fighter->history_next + SIM_HISTORY_SLOTS - 1 - back) % SIM_HISTORY_SLOTS];
}

static int32_t entry_age(const sim_fighter *fighter, int32_t entry) {
    return fighter->input_clock - (entry >> STAMP_SHIFT);
}

/* A dragon punch cannot begin before the last move did, or walking in, a crouching attack and a quarter
 * circle would make one. */
static bool made_pattern(const sim_fighter *fighter, const pattern *shape, int32_t facing) {
    const char *wanted = shape->backward;
    for (int32_t back = 0; back < SIM_HISTORY_SLOTS; back++) {
        int32_t entry = history_entry(fighter, back);
        if (sim_input_facing(entry & ARENA_DIRECTIONS, facing) == sim_keypad_direction(*wanted) &&
            !*++wanted) {
            return true;
        }
        /* The entry before this one was let go as this one began. */
        bool is_stale =
            shape->motion == SIM_DRAGON_PUNCH_RIGHT && entry >> STAMP_SHIFT <= fighter->move_stamp;
        if (entry_age(fighter, entry) >= shape->ticks || is_stale) {
            break;
        }
    }
    return false;
}

/* Whether that direction, none, and that direction again were the last three, leaving out `back` newer ones.
 */
static bool made_double_tap(const sim_fighter *fighter, arena_input direction, int32_t back) {
    int32_t first = history_entry(fighter, back + 2);
    return (history_entry(fighter, back) & ARENA_DIRECTIONS) == direction &&
           (history_entry(fighter, back + 1) & ARENA_DIRECTIONS) == 0 &&
           (first & ARENA_DIRECTIONS) == direction && entry_age(fighter, first) <= MOTION_TICKS;
}

static bool moved_toward_lately(const sim_fighter *fighter, arena_input direction) {
    int32_t latest = history_entry(fighter, 0);
    return (history_entry(fighter, 1) & direction) && entry_age(fighter, latest) < CHARGE_GRACE_TICKS / 2;
}

/* `held` still has its opposites, so that a charge works when back is let go just after forward is pressed.
 */
static int32_t motions_made(const sim_fighter *fighter, arena_input held) {
    int32_t motions = 0;
    for (int32_t facing = -1; facing <= 1; facing += 2) {
        for (int32_t i = 0; i < SIM_COUNT_OF(patterns); i++) {
            motions |= made_pattern(fighter, &patterns[i], facing)
                       << sim_motion_facing(patterns[i].motion, facing);
        }
    }
    int32_t let_go = (fighter->input & ARENA_DIRECTIONS) == 0;
    motions |= made_double_tap(fighter, ARENA_RIGHT, let_go) << SIM_DOUBLE_TAP_RIGHT;
    motions |= made_double_tap(fighter, ARENA_LEFT, let_go) << SIM_DOUBLE_TAP_LEFT;
    motions |= made_double_tap(fighter, ARENA_DOWN, let_go) << SIM_DOUBLE_TAP_DOWN;
    for (int32_t i = 0; i < SIM_COUNT_OF(charges); i++) {
        arena_input toward = charges[i].released_toward;
        if (fighter->input_clock < fighter->charge_until[i] &&
            ((held & toward) || moved_toward_lately(fighter, toward))) {
            motions |= 1 << charges[i].motion;
        }
    }
    return motions;
}

/* Charges count the match's ticks, so they build during a freeze. */
static void track_charges(sim_fighter *fighter, arena_input before, int32_t tick) {
    for (int32_t i = 0; i < SIM_COUNT_OF(charges); i++) {
        bool was_held = before & charges[i].held;
        bool is_held = fighter->input & charges[i].held;
        if (is_held && !was_held) {
            fighter->charge_since[i] = tick;
        } else if (was_held && !is_held && tick - fighter->charge_since[i] >= SIM_CHARGE_TICKS) {
            fighter->charge_until[i] = fighter->input_clock + CHARGE_GRACE_TICKS;
        }
    }
}

void input_spend_charge(sim_actor *actor, sim_motion motion) {
    for (int32_t i = 0; i < SIM_COUNT_OF(charges); i++) {
        if (charges[i].motion == motion) {
            actor->fighter->charge_until[i] = 0;
        }
    }
}

/* Closes the gaps left by presses that have no button any more. */
static void compact(sim_fighter *fighter) {
    int32_t kept = 0;
    for (int32_t i = 0; i < SIM_PRESS_SLOTS; i++) {
        int32_t press = fighter->presses[i];
        int32_t stamp = fighter->press_stamps[i];
        fighter->presses[i] = 0;
        fighter->press_stamps[i] = 0;
        if (press & PRESS_BUTTONS) {
            fighter->presses[kept] = press;
            fighter->press_stamps[kept++] = stamp;
        }
    }
}

static void expire(sim_fighter *fighter) {
    for (int32_t i = 0; i < SIM_PRESS_SLOTS; i++) {
        int32_t age = fighter->input_clock - fighter->press_stamps[i];
        if (age >= PRESS_TICKS) {
            fighter->presses[i] &= age < JUMP_PRESS_TICKS ? ~(PRESS_BUTTONS & ~ARENA_BUTTON_JUMP) : 0;
        }
    }
    compact(fighter);
}

static void add_press(sim_fighter *fighter, int32_t press) {
    if (fighter->presses[SIM_PRESS_SLOTS - 1]) {
        fighter->presses[0] = 0;
        compact(fighter);
    }
    int32_t slot = 0;
    while (fighter->presses[slot]) {
        slot++;
    }
    fighter->presses[slot] = press;
    fighter->press_stamps[slot] = fighter->input_clock;
}

static void note_change(sim_actor *actor, arena_input before, arena_input held) {
    sim_fighter *fighter = actor->fighter;
    arena_input direction = fighter->input & ARENA_DIRECTIONS;
    int32_t pressed = fighter->input & ~before & ARENA_BUTTONS & ~ARENA_BUTTON_BLOCK;
    if (direction != (before & ARENA_DIRECTIONS)) {
        fighter->history[fighter->history_next] = fighter->input_clock << STAMP_SHIFT | direction;
        fighter->history_next = (fighter->history_next + 1) % SIM_HISTORY_SLOTS;
        track_charges(fighter, before, actor->world->state->tick);
        if (made_double_tap(fighter, ARENA_LEFT, 0) || made_double_tap(fighter, ARENA_RIGHT, 0)) {
            pressed |= PRESS_DOUBLE_TAP;
        }
    }
    /* A press at the end of the intro waits for the first tick, like any other. */
    if (pressed && actor->world->state->phase <= SIM_PHASE_FIGHT) {
        int32_t motions = pressed & PRESS_ATTACKS ? motions_made(fighter, held) : 0;
        add_press(fighter, pressed | direction | motions << PRESS_MOTION_SHIFT);
    }
}

void input_read(sim_actor *actor, arena_input held) {
    sim_fighter *fighter = actor->fighter;
    if (!actor->frozen) {
        fighter->input_clock++;
        if (fighter->presses[0]) {
            expire(fighter);
        }
    }
    arena_input before = (arena_input)fighter->input;
    fighter->input = cancel_opposites(held);
    if (fighter->input != before) {
        note_change(actor, before, held);
    }
    actor->controls = world_is_fighting(actor->world) ? (arena_input)fighter->input : 0;
}

int32_t input_find(const sim_fighter *fighter, int32_t buttons) {
    for (int32_t i = 0; i < SIM_PRESS_SLOTS && fighter->presses[i]; i++) {
        if (fighter->presses[i] & buttons) {
            return i;
        }
    }
    return SIM_NONE;
}

void input_consume(sim_fighter *fighter, int32_t press, int32_t buttons) {
    for (int32_t i = 0; i <= press; i++) {
        fighter->presses[i] &= ~buttons;
    }
    compact(fighter);
}

void input_clear(sim_fighter *fighter) {
    input_consume(fighter, SIM_PRESS_SLOTS - 1, PRESS_BUTTONS);
}
