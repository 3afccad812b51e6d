/* arena plugin sheet. Each move is played in the real engine, so the sheet shows its root motion, its
 * projectiles and its victim as a match would. */
#include "base/memory.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"
#include "cli/plugin/sheet_page.h"
#include "plugin/sparring.h"
#include "sim/projectiles.h"
#include "sim/states.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum {
    MAX_MOMENTS = 128,
    FAR_AWAY_MM = 15000,
    /* An air move is played too high to land, and drawn just off the floor. */
    AIR_START_MM = 100000,
    AIR_DRAWN_MM = 400,
    NEAR_MM = 2600,
    VICTIM_COLOR = 0xb4b4b4,
    GRAB_PATIENCE_TICKS = 600,
};

static const char animations_name[] = "animations";
static const char puppets_name[] = "puppets";

typedef struct options {
    flag_list moves;
    int64_t every_ticks;
} options;

static void add_box(sheet_moment *moment, sim_capsule box, sheet_box_kind kind) {
    moment->boxes[moment->box_count] = box;
    moment->box_kinds[moment->box_count++] = kind;
}

static void add_figure(sheet_moment *moment, const sparring *bout, int32_t slot, arena_point origin) {
    const sim_fighter *fighter = &bout->state.fighters[slot];
    sheet_figure *figure = &moment->figures[moment->figure_count++];
    figure->kit = sim_kit_of(&bout->setup, fighter);
    figure->place = sim_subtract((arena_point){sim_mm(fighter->x), sim_mm(fighter->y)}, origin);
    figure->facing = fighter->facing;
    figure->color = slot == 0 ? figure->kit->table.look.color : VICTIM_COLOR;
    sim_skeleton_of(&bout->setup, fighter, &figure->skeleton);
}

static void add_puppet(sheet_moment *moment, const sim_kit *kit, const sim_projectile *projectile,
                       arena_point place) {
    sheet_figure *figure = &moment->figures[moment->figure_count++];
    *figure = (sheet_figure){.kit = kit,
                             .place = place,
                             .facing = projectile->facing,
                             .color = kit->projectiles[projectile->kind].table.color};
    sim_puppet_skeleton(&figure->skeleton, kit, sim_phase_of(kit, projectile), projectile->phase_ticks);
    if (sim_projectile_hit(kit, projectile)) {
        add_box(moment,
                sim_capsule_placed(sim_projectile_capsule(kit, projectile), place, projectile->facing),
                SHEET_STRIKE);
    }
}

static void add_boxes(sheet_moment *moment, const sparring *bout, const sim_move *move, arena_point origin) {
    const sheet_figure *figure = &moment->figures[0];
    for (int32_t i = 0; i < move->hit_count; i++) {
        const sim_hit *hit = &move->hits[i];
        if (sim_hit_is_active(hit, bout->state.fighters[0].move_tick) &&
            hit->table.limb != ARENA_HELD_VICTIM) {
            sim_capsule box = sim_hit_capsule(&figure->skeleton, &figure->kit->table.body, &hit->table);
            add_box(moment, sim_capsule_placed(box, figure->place, figure->facing),
                    hit->grab == SIM_NONE ? SHEET_STRIKE : SHEET_GRAB);
        }
    }
    FOR_EACH_OWN_PROJECTILE(projectile, &bout->state, 0) {
        arena_point place = sim_subtract((arena_point){sim_mm(projectile->x), sim_mm(projectile->y)}, origin);
        if (!projectile->key || sim_length(sim_subtract(place, figure->place)) >= NEAR_MM) {
            continue;
        }
        const sim_projectile_phase *phase = sim_phase_of(figure->kit, projectile);
        if (phase->clip) {
            add_puppet(moment, figure->kit, projectile, place);
        } else {
            add_box(moment,
                    sim_capsule_placed(sim_projectile_capsule(figure->kit, projectile), place,
                                       projectile->facing),
                    sim_projectile_hit(figure->kit, projectile) ? SHEET_STRIKE : SHEET_HARMLESS);
        }
    }
}

static void capture(sheet_moment *moment, const sparring *bout, const sim_move *move, int32_t start_x_mm) {
    const sim_fighter *fighter = &bout->state.fighters[0];
    const sim_kit *kit = bout->setup.kits[0];
    arena_point origin = {start_x_mm, move->in_air ? sim_mm(fighter->y) - AIR_DRAWN_MM : 0};
    *moment = (sheet_moment){0};
    add_figure(moment, bout, 0, origin);
    if (move->victim_clip != SIM_NONE && sim_abs(sim_mm(bout->state.fighters[1].x - fighter->x)) < NEAR_MM) {
        add_figure(moment, bout, 1, origin);
    }
    add_boxes(moment, bout, move, origin);
    sim_box push = sim_push_box(kit, fighter);
    moment->push_low = sim_subtract((arena_point){sim_mm(push.left), sim_mm(push.bottom)}, origin);
    moment->push_high = sim_subtract((arena_point){sim_mm(push.right), sim_mm(push.top)}, origin);
    const char *overlay = sim_window_of(kit, fighter, ARENA_INVULNERABLE, ARENA_EVERYTHING) ? " inv"
                          : sim_window_of(kit, fighter, ARENA_ARMOR, ARENA_EVERYTHING)      ? " armour"
                          : sim_window_of(kit, fighter, ARENA_PARRY, ARENA_EVERYTHING)      ? " parry"
                                                                                            : "";
    snprintf(moment->caption, sizeof moment->caption, "%d%s%s", fighter->move_tick,
             fighter->state == ARENA_STATE_ACTIVE ? " active" : "", overlay);
}

static bool has_key_at(const sim_kit *kit, int32_t clip, int32_t tick) {
    for (int32_t i = 0; clip != SIM_NONE && i < kit->clips[clip].count; i++) {
        if (kit->clips[clip].keys[i].tick == tick) {
            return true;
        }
    }
    return false;
}

static bool is_shown(const sim_kit *kit, const sim_move *move, int32_t tick, int64_t every_ticks) {
    bool starts_a_hit = false;
    for (int32_t i = 0; i < move->hit_count; i++) {
        starts_a_hit |= move->hits[i].first_tick == tick;
    }
    if (every_ticks > 0) {
        return starts_a_hit || tick % every_ticks == 0;
    }
    return starts_a_hit || (tick > 0 && has_key_at(kit, move->clip, tick)) ||
           has_key_at(kit, move->victim_clip, tick);
}

/* The move whose grab leads to that one, or else that one itself. */
static int32_t opening_of(const sim_kit *kit, int32_t index) {
    for (int32_t i = 0; i < kit->move_count; i++) {
        for (int32_t hit = 0; hit < kit->moves[i].hit_count; hit++) {
            if (kit->moves[i].hits[hit].grab == index) {
                return i;
            }
        }
    }
    return index;
}

/* Leaves the bout with that move about to run its tick 0, unless no grab starts it. */
static void lead_up_to(sparring *bout, const sim_kit *kit, int32_t index) {
    int32_t opening = opening_of(kit, index);
    sparring_begin(bout, kit, kit, opening == index ? FAR_AWAY_MM : 0);
    if (kit->moves[opening].victim_clip != SIM_NONE) {
        return;
    }
    if (kit->moves[index].in_air) {
        sparring_place(bout, 0, (arena_point){0, AIR_START_MM});
    }
    sparring_equip(bout, 0, opening);
    sim_force_move(&bout->setup, &bout->state, 0, opening);
    while (bout->state.fighters[0].move != index && bout->state.tick < GRAB_PATIENCE_TICKS) {
        sparring_step(bout);
    }
}

static void add_move(sheet_page *page, sheet_moment *moments, const sim_kit *kit, int32_t index,
                     int64_t every_ticks) {
    const sim_move *move = &kit->moves[index];
    sparring bout;
    lead_up_to(&bout, kit, index);
    const sim_fighter *fighter = &bout.state.fighters[0];
    int32_t start_x_mm = sim_mm(fighter->x);
    int32_t count = 0;
    int32_t last_tick = -1;
    for (sparring_step(&bout); fighter->move == index && count < MAX_MOMENTS; sparring_step(&bout)) {
        if (fighter->move_tick > last_tick && is_shown(kit, move, fighter->move_tick, every_ticks)) {
            capture(&moments[count++], &bout, move, start_x_mm);
        }
        last_tick = fighter->move_tick;
    }
    buffer title = {0};
    buffer_printf(&title, "%s  %s  %d/%d/%d%s", move->table.name,
                  move->table.command ? move->table.command : "", move->table.startup_ticks,
                  move->table.active_ticks, move->table.recovery_ticks,
                  last_tick < 0 ? "  (no grab reaches it)" : "");
    sheet_add_strip(page, (const char *)title.data, moments, count);
    buffer_free(&title);
}

static void add_animation(sheet_page *page, sheet_moment *moments, const sim_kit *kit,
                          const sim_stance *stance, int32_t id) {
    static const char *const names[ARENA_ANIMATION_COUNT] = {
        "idle",     "walk",           "run",     "crouch", "dash",         "slide",     "rise",
        "air jump", "fall",           "land",    "guard",  "crouch guard", "air guard", "hurt high",
        "hurt low", "hurt crouching", "juggled", "lying",  "getting up",   "victory"};
    const sim_clip *clip = &kit->clips[stance->clips[id]];
    int32_t count = sim_min(clip->count - (clip->loops && clip->count > 1), MAX_MOMENTS);
    for (int32_t i = 0; i < count; i++) {
        sim_frame frame = sim_clip_frame(clip, clip->keys[i].tick);
        moments[i] = (sheet_moment){.figure_count = 1,
                                    .figures = {{.kit = kit, .facing = 1, .color = kit->table.look.color}}};
        sim_skeleton_solve(&moments[i].figures[0].skeleton, &kit->table.body, &frame);
        snprintf(moments[i].caption, sizeof moments[i].caption, "%d%s", clip->keys[i].tick,
                 id == ARENA_CLIP_WALK || id == ARENA_CLIP_RUN ? " mm" : "");
    }
    buffer title = {0};
    buffer_printf(&title, "%s %s", names[id], stance->table.name ? stance->table.name : "");
    sheet_add_strip(page, (const char *)title.data, moments, count);
    buffer_free(&title);
}

static void add_animations(sheet_page *page, sheet_moment *moments, const sim_kit *kit) {
    for (int32_t stance = 0; stance < kit->stance_count; stance++) {
        for (int32_t id = 0; id < ARENA_ANIMATION_COUNT; id++) {
            if (stance == 0 || kit->stances[stance].clips[id] != kit->stances[0].clips[id]) {
                add_animation(page, moments, kit, &kit->stances[stance], id);
            }
        }
    }
}

static void add_puppet_phase(sheet_page *page, sheet_moment *moments, const sim_kit *kit, int32_t kind,
                             int32_t index) {
    const sim_projectile_phase *phase = &kit->projectiles[kind].phases[index];
    int32_t count = 0;
    for (int32_t tick = 0; tick < phase->table.ticks && count < MAX_MOMENTS; tick++) {
        if (has_key_at(kit, (int32_t)(phase->clip - kit->clips), tick) ||
            (phase->hit && phase->hit->first_tick == tick)) {
            sim_projectile shown = {.key = 1, .kind = kind, .phase = index, .phase_ticks = tick, .facing = 1};
            sheet_moment *moment = &moments[count++];
            *moment = (sheet_moment){0};
            add_puppet(moment, kit, &shown, (arena_point){0, 0});
            snprintf(moment->caption, sizeof moment->caption, "%d%s", tick,
                     moment->box_count ? " active" : "");
        }
    }
    buffer title = {0};
    buffer_printf(&title, "%s [%d] %s", kit->projectiles[kind].table.name, index,
                  phase->table.name ? phase->table.name : "");
    sheet_add_strip(page, (const char *)title.data, moments, count);
    buffer_free(&title);
}

static void add_puppets(sheet_page *page, sheet_moment *moments, const sim_kit *kit) {
    for (int32_t kind = 0; kind < kit->projectile_count; kind++) {
        for (int32_t i = 0; i < kit->projectiles[kind].phase_count; i++) {
            if (kit->projectiles[kind].phases[i].clip) {
                add_puppet_phase(page, moments, kit, kind, i);
            }
        }
    }
}

static bool is_wanted(const flag_list *wanted, const char *name) {
    for (int i = 0; i < wanted->count; i++) {
        if (strcasecmp(wanted->items[i], name) == 0) {
            return true;
        }
    }
    return wanted->count == 0;
}

static bool check_names(const sim_kit *kit, const flag_list *wanted, failure *why) {
    for (int i = 0; i < wanted->count; i++) {
        bool is_known = strcasecmp(wanted->items[i], animations_name) == 0 ||
                        strcasecmp(wanted->items[i], puppets_name) == 0;
        for (int32_t move = 0; move < kit->move_count; move++) {
            is_known |= strcasecmp(wanted->items[i], kit->moves[move].table.name) == 0;
        }
        if (!is_known) {
            return FAIL(why, "%s has no move \"%s\"; arena plugin frames lists its moves", kit->table.id,
                        wanted->items[i]);
        }
    }
    return true;
}

static bool print_sheet(const sim_kit *kit, const void *context, failure *why) {
    const options *given = context;
    if (!check_names(kit, &given->moves, why)) {
        return false;
    }
    sheet_page page = {0};
    sheet_moment *moments = memory_new(MAX_MOMENTS * sizeof *moments);
    for (int32_t i = 0; i < kit->move_count; i++) {
        if (is_wanted(&given->moves, kit->moves[i].table.name)) {
            add_move(&page, moments, kit, i, given->every_ticks);
        }
    }
    if (is_wanted(&given->moves, animations_name)) {
        add_animations(&page, moments, kit);
    }
    if (is_wanted(&given->moves, puppets_name)) {
        add_puppets(&page, moments, kit);
    }
    free(moments);
    sheet_print(&page);
    return true;
}

int command_plugin_sheet(int argc, char **argv) {
    const char *id = NULL;
    flag_list folders = {0};
    options given = {0};
    const flag flags[] = {
        FIGHTER_OPERAND(&id),
        CATALOG_FLAG(&folders),
        {"--move", "NAME", "draw only this move, \"animations\" or \"puppets\" (may be repeated)",
         .list = &given.moves},
        {"--every", "N", "draw every Nth tick instead of the keys", .number = &given.every_ticks, 1, 60},
        {0},
    };
    const char *summary =
        "Prints an SVG of every move's key poses. The limbs are the hurt boxes; hit boxes are red,\n"
        "grabs purple, and the push box is an outline.";
    flags_parse(&(flag_table){"arena plugin sheet", summary, flags}, argc, argv);
    return catalog_run_on_fighter(&folders, id, print_sheet, &given);
}
