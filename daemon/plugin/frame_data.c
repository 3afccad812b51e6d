#include "plugin/frame_data.h"

#include "sim/combat.h"

const char *frame_data_level_name(int32_t level) {
    static const char *const names[] = {"high", "low", "overhead", "unblockable"};
    return names[level];
}

static advantage in_ticks(int32_t ticks) {
    return (advantage){ADVANTAGE_TICKS, ticks};
}

/* The move's only projectile hit, when there is just one and it is live as it appears; otherwise NULL. */
static const sim_hit *point_blank_hit(const sim_kit *kit, const sim_move *move, int32_t *tick) {
    int32_t hits = 0;
    for (int32_t i = 0; i < move->action_count; i++) {
        const sim_action *action = &move->actions[i];
        if (action->table.type != ARENA_ACTION_SPAWN) {
            continue;
        }
        *tick = action->table.tick;
        const sim_projectile_kind *kind = &kit->projectiles[action->target];
        for (int32_t phase = 0; phase < kind->phase_count; phase++) {
            hits += kind->phases[phase].hit && kind->phases[phase].is_unprompted;
        }
    }
    const sim_hit *first =
        hits == 1 && !move->in_air ? kit->projectiles[move->projectile].phases[0].hit : NULL;
    return first && first->first_tick == 0 ? first : NULL;
}

static void add_projectile_advantage(frame_data *data, const sim_kit *kit, const sim_move *move) {
    int32_t tick = 0;
    const sim_hit *hit = point_blank_hit(kit, move, &tick);
    if (!hit) {
        return;
    }
    /* Only the victim of a projectile freezes, so the hit-stop counts for the attacker. */
    int32_t lead = sim_hit_stop_ticks(hit->table.weight) - (move->busy_ticks - tick);
    data->on_hit = in_ticks(lead + hit->stun_ticks);
    data->on_block = in_ticks(lead + hit->block_stun_ticks);
}

frame_data frame_data_of(const sim_kit *kit, int32_t move) {
    const sim_move *tables = &kit->moves[move];
    const arena_move_facts *facts = &kit->facts[move];
    frame_data data = {.damage = facts->damage};
    if (tables->grabs || tables->victim_clip != SIM_NONE) {
        return (frame_data){facts->damage, "throw", {ADVANTAGE_KNOCKDOWN, 0}, {ADVANTAGE_NONE, 0}};
    }
    if (tables->hit_count > 0) {
        const arena_hit *last = &tables->hits[tables->hit_count - 1].table;
        data.on_hit = in_ticks(last->on_hit);
        data.on_block = in_ticks(last->on_block);
    } else {
        add_projectile_advantage(&data, kit, tables);
    }
    if (facts->traits & ARENA_TRAIT_LAUNCHES) {
        data.on_hit = (advantage){ADVANTAGE_KNOCKDOWN, 0};
    }
    if (facts->level == ARENA_UNBLOCKABLE) {
        data.on_block = (advantage){ADVANTAGE_NONE, 0};
    }
    data.guard = tables->hit_count > 0 || facts->damage > 0 ? frame_data_level_name(facts->level) : NULL;
    return data;
}
