/* @name@, an Arena brain. `arena plugin dev .` lets you fight it, and takes up each change as you save.
 *
 * It plays any fighter: it walks in, guards what it sees coming, and picks among the moves that would reach.
 * Every field is explained in <arena/brain.h> and <arena/view.h>; `arena plugin new --help` says where those
 * are. */
#include <arena/brain.h>

/* Handed to `think`, so that one brain can offer several ways of playing. */
typedef struct style {
    int32_t patience_ticks; /* between attacks */
    int32_t wary_mm;        /* it guards against attacks from nearer than this */
} style;

/* All that it remembers. The host keeps one for each seat, zeroed at first. */
typedef struct mind {
    int32_t wait_ticks;
} mind;

/* The input for a keypad digit, in which 6 is forward. */
static arena_input direction(char digit, int32_t facing) {
    int32_t across = ((digit - '1') % 3 - 1) * facing;
    int32_t up = (digit - '1') / 3 - 1;
    return (across > 0 ? ARENA_RIGHT : 0) | (across < 0 ? ARENA_LEFT : 0) | (up > 0 ? ARENA_UP : 0) |
           (up < 0 ? ARENA_DOWN : 0);
}

/* A random one of the moves that reach so far and take a single press; 0 when there is none. */
static arena_input pick_attack(const arena_observation *seen, int32_t gap_mm) {
    const arena_list moves = seen->self->moves;
    for (uint32_t tried = 0; tried < moves.count; tried++) {
        uint32_t index = (seen->random % moves.count + tried) % moves.count;
        const arena_move_facts *move = ARENA_AT(arena_move_facts, moves, index);
        const arena_recipe *recipe = move->shortcut.directions ? &move->shortcut : &move->command;
        const char *digits = recipe->directions;
        bool is_usable = (seen->usable_moves >> index & 1) && !(move->traits & ARENA_TRAIT_AIR);
        if (is_usable && move->damage > 0 && move->reach_mm >= gap_mm && digits && digits[0] && !digits[1]) {
            return direction(digits[0], seen->self->facing) | recipe->button;
        }
    }
    return 0;
}

static arena_input think(const arena_observation *seen, const void *settings, void *memory) {
    const style *plays = settings;
    mind *own = memory;
    if (!seen->fighting || seen->opponents.count == 0) {
        return 0;
    }
    const arena_figure *self = seen->self;
    const arena_figure *foe = ARENA_AT(arena_figure, seen->opponents, 0); /* as it was delay_ticks ago */
    int32_t gap_mm = (foe->place.x - self->place.x) * self->facing - foe->half_width_mm;

    bool is_attacking = foe->state == ARENA_STATE_STARTUP || foe->state == ARENA_STATE_ACTIVE;
    if ((is_attacking && gap_mm < plays->wary_mm) || seen->shots.count > 0) {
        return ARENA_BUTTON_BLOCK | (foe->grounded ? ARENA_DOWN : 0);
    }
    if (own->wait_ticks > 0) {
        own->wait_ticks--;
    } else if (self->free) {
        arena_input attack = pick_attack(seen, gap_mm);
        if (attack) {
            own->wait_ticks = plays->patience_ticks;
            return attack;
        }
    }
    return direction('6', self->facing);
}

static const style eager = {.patience_ticks = 40, .wary_mm = 1800};

static const arena_brain brain = {
    .profiles = ARENA_PROFILES({.id = "@id@", .name = "@name@", .delay_ticks = 12, .settings = &eager}),
    .memory_bytes = sizeof(mind),
    .think = think,
};

ARENA_EXPORT_BRAIN(brain);
