#include "sim/kit.h"

#include "sim/text.h"

void sim_copy_grown(void *to, size_t size, const void *from, size_t size_there) {
    __builtin_memset(to, 0, size);
    __builtin_memcpy(to, from, size_there < size ? size_there : size);
}

/* NULL past the last. */
static const char *const *name_at(const sim_kit *kit, sim_table table, int32_t index) {
    switch (table) {
    case SIM_TABLE_MOVES:
        return index < kit->move_count ? &kit->moves[index].table.name : NULL;
    case SIM_TABLE_PROJECTILES:
        return index < kit->projectile_count ? &kit->projectiles[index].table.name : NULL;
    case SIM_TABLE_STANCES:
        return index < kit->stance_count ? &kit->stances[index].table.name : NULL;
    case SIM_TABLE_STATUSES:
        return index < kit->status_count ? &kit->statuses[index].name : NULL;
    case SIM_TABLE_VARIABLES:
        return index < kit->variable_count ? &kit->variables[index].name : NULL;
    case SIM_TABLE_PHASES:
        return index < kit->projectile_count * SIM_MAX_PHASES
                   ? &kit->projectiles[index / SIM_MAX_PHASES].phases[index % SIM_MAX_PHASES].table.name
                   : NULL;
    default:
        return NULL;
    }
}

int32_t sim_kit_find(const sim_kit *kit, sim_table table, const char *name) {
    const char *const *candidate = NULL;
    for (int32_t index = 0; (candidate = name_at(kit, table, index)); index++) {
        if (sim_text_equal(*candidate, name)) {
            return index;
        }
    }
    return SIM_NONE;
}

bool sim_move_cancels_freely(const sim_move *from, const sim_move *to) {
    bool may_leave = from->table.kind != ARENA_THROW && from->victim_clip == SIM_NONE &&
                     !(from->table.flags & ARENA_NO_FREE_CANCELS);
    bool may_enter =
        to->table.kind >= ARENA_SPECIAL && !to->grabs && !(to->table.flags & ARENA_ONLY_AS_CANCEL);
    return may_leave && may_enter && to->table.kind > from->table.kind;
}

const char *sim_move_kind_name(int32_t kind) {
    static const char *const names[] = {"normal", "throw", "special", "super"};
    return names[kind];
}
