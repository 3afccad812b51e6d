/* A brain that walks up, and presses the normal strike with its profile's button when that would reach. */
#include <arena/brain.h>

_Static_assert(ARENA_ABI_MAJOR == 1 && ARENA_ABI_MINOR == 0, "this must be built with the frozen headers");

static arena_input think(const arena_observation *seen, const void *settings, void *memory) {
    const arena_input *button = settings;
    uint32_t *calls = memory;
    if (!seen->fighting || seen->opponents.count == 0 || !seen->self->free) {
        return 0;
    }
    int32_t gap = ARENA_AT(arena_figure, seen->opponents, 0)->place.x - seen->self->place.x;
    for (uint32_t i = 0; i < seen->self->moves.count; i++) {
        const arena_move_facts *move = ARENA_AT(arena_move_facts, seen->self->moves, i);
        if ((seen->usable_moves >> i & 1) && move->kind == ARENA_NORMAL && move->command.button == *button &&
            (move->traits & ARENA_TRAIT_STRIKES) && gap * seen->self->facing < move->reach_mm) {
            return ++*calls % 2 ? *button : 0;
        }
    }
    return gap > 0 ? ARENA_RIGHT : ARENA_LEFT;
}

static const arena_input light = ARENA_BUTTON_LIGHT, medium = ARENA_BUTTON_MEDIUM;

static const arena_brain veteran = {
    .profiles = ARENA_PROFILES({"jabber", "Jabber", 5, &light}, {"stinger", "Stinger", 9, &medium}),
    .memory_bytes = sizeof(uint32_t),
    .think = think,
};

ARENA_EXPORT_BRAIN(veteran);
