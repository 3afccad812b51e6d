/* Links a plugin's header and the fighter's own fields, and leads the rest. */
#include "sim/arithmetic.h"
#include "sim/linker.h"
#include "sim/skeleton.h"

bool sim_entry_check(const arena_plugin *entry, char *cause, size_t cause_bytes) {
    sim_text text = sim_text_on(cause, cause_bytes);
    size_t first_size = offsetof(arena_plugin, module_end) + sizeof entry->module_end;
    if (entry->magic != ARENA_MAGIC) {
        sim_text_format(&text, "its arena_plugin_entry does not start with Arena's magic number");
    } else if (entry->abi_major != ARENA_ABI_MAJOR || entry->abi_minor > ARENA_ABI_MINOR) {
        bool is_other = entry->abi_major != ARENA_ABI_MAJOR;
        sim_text_format(
            &text,
            "it was built for %s, %d.%d, and this Arena has %d.%d; %srebuild it with this Arena's headers",
            is_other ? "another major version of the plugin ABI" : "a newer plugin ABI", entry->abi_major,
            entry->abi_minor, ARENA_ABI_MAJOR, ARENA_ABI_MINOR, is_other ? "" : "upgrade Arena, or ");
    } else if (entry->size < first_size || !entry->definition) {
        sim_text_format(&text, "its arena_plugin_entry is incomplete");
    } else if (entry->kind != ARENA_FIGHTER_PLUGIN && entry->kind != ARENA_BRAIN_PLUGIN) {
        sim_text_format(&text, "it is neither a fighter nor a brain");
    }
    return text.size == 0;
}

static void link_body(linker *link, arena_fighter *fighter) {
    LINK_RANGE(link, fighter, body.leg_mm, 500, 1400);
    LINK_RANGE(link, fighter, body.torso_mm, 300, 900);
    LINK_RANGE(link, fighter, body.arm_mm, 400, 1200);
    LINK_RANGE(link, fighter, body.head_radius_mm, 60, 260);
    LINK_RANGE(link, fighter, body.torso_radius_mm, 40, 300);
    LINK_RANGE(link, fighter, body.arm_radius_mm, 25, 160);
    LINK_RANGE(link, fighter, body.leg_radius_mm, 25, 180);
    LINK_RANGE(link, fighter, body.half_width_mm, 150, 450);
    LINK_RANGE(link, fighter, look.accessory, ARENA_NO_ACCESSORY, ARENA_SCARF);
    LINK_COLOR(link, fighter, look.color);
    LINK_COLOR(link, fighter, look.alternate_color);
    LINK_COLOR(link, fighter, look.accent_color);
    LINK_RESERVED(link, fighter, look.reserved);
    LINK_RESERVED(link, fighter, body.reserved);
    const arena_body *body = &fighter->body;
    link->kit->height_mm = body->leg_mm + body->torso_mm + SIM_NECK_MM + 2 * body->head_radius_mm;
}

static void link_sound(linker *link, arena_fighter *fighter) {
    LINK_RANGE(link, fighter, sound.timbre, ARENA_SOUND_CLOTH, ARENA_SOUND_CHIME);
    LINK_RANGE(link, fighter, sound.pitch_semitones, -6, 6);
    LINK_RESERVED(link, fighter, sound.reserved);
}

static int32_t apex(int32_t speed, int32_t gravity) {
    int32_t ticks = (speed + gravity - 1) / gravity;
    return ticks * speed - gravity * ticks * (ticks - 1) / 2;
}

/* The least speed that reaches the height, in the engine's own whole-tick arithmetic. */
static int32_t launch_speed(int32_t height_mm, int32_t gravity) {
    int32_t lowest = 1;
    int32_t highest = SIM_MAX_SPEED;
    while (lowest < highest) {
        int32_t middle = (lowest + highest) / 2;
        if (apex(middle, gravity) < height_mm * SIM_UNITS_PER_MM) {
            lowest = middle + 1;
        } else {
            highest = middle;
        }
    }
    return lowest;
}

static void link_movement(linker *link, arena_fighter *fighter) {
    LINK_RANGE(link, fighter, movement.walk_speed, 500, 10000);
    LINK_RANGE(link, fighter, movement.back_speed, 500, 10000);
    LINK_RANGE(link, fighter, movement.run_speed, 1000, 15000);
    LINK_RANGE(link, fighter, movement.run_up_ticks, 1, 60);
    LINK_RANGE(link, fighter, movement.turn_percent, 25, 400);
    LINK_RANGE(link, fighter, movement.dash_speed, 1000, 20000);
    LINK_RANGE(link, fighter, movement.dash_ticks, 6, 60);
    LINK_RANGE(link, fighter, movement.jump_mm, 500, 6000);
    LINK_RANGE(link, fighter, movement.gravity, 10000, 100000);
    LINK_RANGE(link, fighter, movement.air_speed, 0, 10000);
    LINK_RANGE(link, fighter, movement.air_control, 0, 120000);
    LINK_RANGE(link, fighter, movement.air_jumps, 0, 8);
    LINK_RANGE(link, fighter, movement.stride_mm, 200, 900);
    LINK_RANGE(link, fighter, movement.bob_mm, 0, 150);
    LINK_RESERVED(link, fighter, movement.reserved);
    sim_kit *kit = link->kit;
    const arena_movement *movement = &fighter->movement;
    kit->gravity = movement->gravity / SIM_TICKS_PER_SECOND;
    kit->jump_speed = launch_speed(movement->jump_mm, kit->gravity);
    kit->acceleration = (movement->run_speed + movement->run_up_ticks - 1) / movement->run_up_ticks;
}

static void link_stances(linker *link) {
    sim_kit *kit = link->kit;
    int32_t count = link_count(link, "stances", kit->table.stances, SIM_MAX_STANCES);
    kit->stance_count = sim_max(count, 1);
    for (int32_t i = 0; i < count; i++) {
        arena_stance *stance = &kit->stances[i].table;
        link_item(stance, sizeof *stance, kit->table.stances, i);
        size_t mark = link_enter_item(link, "stances", i, "stance", stance->name);
        link_own_name(link, SIM_TABLE_STANCES, i, stance->name);
        LINK_RANGE(link, stance, speed_change_percent, -75, 100);
        link_leave(link, mark);
    }
}

static void link_statuses(linker *link) {
    sim_kit *kit = link->kit;
    kit->status_count = link_count(link, "statuses", kit->table.statuses, SIM_MAX_STATUSES);
    for (int32_t i = 0; i < kit->status_count; i++) {
        arena_status *status = &kit->statuses[i];
        link_item(status, sizeof *status, kit->table.statuses, i);
        size_t mark = link_enter_item(link, "statuses", i, "status", status->name);
        link_own_name(link, SIM_TABLE_STATUSES, i, status->name);
        LINK_COLOR(link, status, color);
        LINK_RANGE(link, status, ticks, 1, 3600);
        LINK_RANGE(link, status, health_per_second, -600, 600);
        LINK_RANGE(link, status, speed_change_percent, -75, 100);
        LINK_RANGE(link, status, damage_change_percent, -75, 100);
        link_leave(link, mark);
    }
}

static void link_variables(linker *link) {
    sim_kit *kit = link->kit;
    kit->variable_count = link_count(link, "variables", kit->table.variables, SIM_VARIABLES);
    for (int32_t i = 0; i < kit->variable_count; i++) {
        arena_variable *variable = &kit->variables[i];
        link_item(variable, sizeof *variable, kit->table.variables, i);
        size_t mark = link_enter_item(link, "variables", i, "variable", variable->name);
        link_own_name(link, SIM_TABLE_VARIABLES, i, variable->name);
        LINK_RANGE(link, variable, maximum, 1, 1000000000);
        LINK_RANGE(link, variable, initial, 0, variable->maximum);
        link_leave(link, mark);
    }
}

bool sim_kit_link(sim_kit *kit, const arena_plugin *entry, sim_mistake_handler *on_mistake, void *context) {
    char where[LINK_WHERE_BYTES];
    char cause[LINK_MISTAKE_BYTES];
    linker link = {kit, on_mistake, context, 0, sim_text_on(where, sizeof where)};
    if (!sim_entry_check(entry, cause, sizeof cause) || entry->kind != ARENA_FIGHTER_PLUGIN) {
        link_mistake(&link, "%s", cause[0] ? cause : "it is not a fighter");
        return false;
    }

    arena_fighter *fighter = &kit->table;
    sim_copy_grown(fighter, sizeof *fighter, entry->definition, entry->definition_size);
    link_id(&link, fighter->id);
    link_text(&link, "name", fighter->name, true, LINK_NAME_BYTES);
    link_text(&link, "summary", fighter->summary, false, LINK_NOTE_BYTES);
    LINK_RANGE(&link, fighter, health, 1, 100000);
    link_body(&link, fighter);
    link_sound(&link, fighter);
    link_movement(&link, fighter);
    link_stances(&link);
    link_statuses(&link);
    link_variables(&link);
    link_animations(&link);
    link_projectiles(&link);
    link_moves(&link);
    link_bindings(&link);
    if (link.mistakes > 0) {
        return false;
    }
    link_facts(kit);
    return true;
}
