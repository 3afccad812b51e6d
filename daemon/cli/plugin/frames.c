/* arena plugin frames */
#include "base/buffer.h"
#include "base/memory.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"
#include "plugin/frame_data.h"

#include <stdio.h>
#include <string.h>

static json_t *advantage_json(advantage value) {
    if (value.kind == ADVANTAGE_TICKS) {
        return json_integer(value.ticks);
    }
    return value.kind == ADVANTAGE_KNOCKDOWN ? json_string("knockdown") : json_null();
}

static json_t *move_json(const sim_kit *kit, int32_t index) {
    const sim_move *move = &kit->moves[index];
    const arena_move *table = &move->table;
    frame_data data = frame_data_of(kit, index);
    json_t *cancels = json_array();
    for (int32_t i = 0; i < move->cancel_count; i++) {
        json_array_append_new(cancels, json_string(move->cancels[i].table.move));
    }
    return json_pack(
        "{ss ss ss? ss? ss? si si si si si si ss? so so si si so ss?}", "name", table->name, "kind",
        sim_move_kind_name(table->kind), "command", table->command, "shortcut", table->shortcut, "stance",
        table->stance, "startup", table->startup_ticks, "active", table->active_ticks, "recovery",
        table->recovery_ticks + move->busy_ticks - move->total_ticks, "total", move->busy_ticks, "landing",
        table->landing_ticks, "damage", data.damage, "guard", data.guard, "on_hit",
        advantage_json(data.on_hit), "on_block", advantage_json(data.on_block), "meter_cost",
        table->meter_cost, "reach_mm", kit->facts[index].reach_mm, "cancels", cancels, "note", table->note);
}

static json_t *projectile_json(const sim_projectile_kind *kind) {
    json_t *hits = json_array();
    for (int32_t i = 0; i < kind->phase_count; i++) {
        const sim_hit *hit = kind->phases[i].hit;
        if (hit) {
            json_array_append_new(hits, json_pack("{ss* si ss si si sb}", "phase", kind->phases[i].table.name,
                                                  "damage", hit->table.damage, "guard",
                                                  frame_data_level_name(hit->table.level), "stun",
                                                  hit->stun_ticks, "block_stun", hit->block_stun_ticks,
                                                  "knockdown", sim_hit_launches(hit)));
        }
    }
    return json_pack("{ss si so}", "name", kind->table.name, "strength", kind->table.strength, "hits", hits);
}

static json_t *fighter_json(const sim_kit *kit) {
    json_t *moves = json_array();
    for (int32_t i = 0; i < kit->move_count; i++) {
        /* The move that holds a victim is part of its grab's row. */
        if (kit->moves[i].victim_clip == SIM_NONE) {
            json_array_append_new(moves, move_json(kit, i));
        }
    }
    json_t *projectiles = json_array();
    for (int32_t i = 0; i < kit->projectile_count; i++) {
        json_array_append_new(projectiles, projectile_json(&kit->projectiles[i]));
    }
    return json_pack("{ss si so so}", "fighter", kit->table.id, "health", kit->table.health, "moves", moves,
                     "projectiles", projectiles);
}

typedef struct column {
    const char *title;
    const char *key;
    bool is_signed;
} column;

static const column columns[] = {
    {"move", "name"},           {"command", "command"},         {"shortcut", "shortcut"},
    {"stance", "stance"},       {"start-up", "startup"},        {"active", "active"},
    {"recovery", "recovery"},   {"damage", "damage"},           {"guard", "guard"},
    {"on hit", "on_hit", true}, {"on block", "on_block", true}, {"cancels into", "cancels"},
    {"note", "note"},
};

/* The caller frees it. Row 0 is the heading. */
static buffer cell_text(const json_t *moves, size_t row, const column *shown) {
    buffer text = {0};
    const json_t *value = row == 0 ? NULL : json_object_get(json_array_get(moves, row - 1), shown->key);
    buffer_printf(&text, "%s",
                  row == 0                ? shown->title
                  : json_is_string(value) ? json_string_value(value)
                                          : "");
    if (json_is_integer(value)) {
        int number = (int)json_integer_value(value);
        buffer_printf(&text, "%s%d", shown->is_signed && number > 0 ? "+" : "", number);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        buffer_printf(&text, "%s%s", i ? ", " : "", json_string_value(json_array_get(value, i)));
    }
    return text;
}

/* 0 for a column with nothing in it. */
static int column_width(const json_t *moves, const column *shown) {
    size_t width = 0;
    for (size_t row = 1; row <= json_array_size(moves); row++) {
        buffer text = cell_text(moves, row, shown);
        width = text.size > width ? text.size : width;
        buffer_free(&text);
    }
    return (int)(width > 0 && width < strlen(shown->title) ? strlen(shown->title) : width);
}

static void print_rule(const int *widths) {
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        for (int dash = 0; dash < widths[i]; dash++) {
            printf("%s%s", dash == 0 ? "| -" : "-", dash == widths[i] - 1 ? " " : "");
        }
    }
    printf("|\n");
}

/* As Markdown, which reads well in a terminal too. */
static void print_table(const json_t *moves) {
    int widths[COUNT_OF(columns)];
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        widths[i] = column_width(moves, &columns[i]);
    }
    for (size_t row = 0; row <= json_array_size(moves); row++) {
        for (size_t i = 0; i < COUNT_OF(columns); i++) {
            buffer text = cell_text(moves, row, &columns[i]);
            if (widths[i] > 0) {
                printf("| %-*s ", widths[i], (const char *)text.data);
            }
            buffer_free(&text);
        }
        printf("|\n");
        if (row == 0) {
            print_rule(widths);
        }
    }
}

static bool print_frames(const sim_kit *kit, const void *as_json, failure *why) {
    (void)why;
    json_t *fighter = fighter_json(kit);
    if (*(const bool *)as_json) {
        command_print_json(fighter);
    } else {
        print_table(json_object_get(fighter, "moves"));
        json_decref(fighter);
    }
    return true;
}

int command_plugin_frames(int argc, char **argv) {
    const char *id = NULL;
    bool as_json = false;
    flag_list folders = {0};
    const flag flags[] = {
        FIGHTER_OPERAND(&id), CATALOG_FLAG(&folders), {"--json", NULL, "print JSON", .on = &as_json}, {0}};
    flags_parse(&(flag_table){"arena plugin frames", "Prints a fighter's frame data, in ticks.", flags}, argc,
                argv);
    return catalog_run_on_fighter(&folders, id, print_frames, &as_json);
}
