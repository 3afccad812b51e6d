#include "sim/scene.h"

#include "sim/enemies.h"
#include "sim/mode_scene.h"
#include "sim/projectiles.h"
#include "sim/states.h"
#include "sim/status.h"
#include "sim/terrain.h"

void scene_write_fighter(sim_text *json, const sim_kit *kit) {
    static const char *const accessories[] = {"none", "headband", "belt", "hat", "scarf"};
    static const char *const timbres[] = {"cloth", "fire", "stone", "wind", "chime"};
    const arena_fighter *table = &kit->table;
    sim_text_format(json, "{\"id\":%q,\"name\":%q,\"summary\":%q,", table->id, table->name, table->summary);
    sim_text_format(json, "\"sound\":{\"timbre\":%q,\"pitch_semitones\":%d},", timbres[table->sound.timbre],
                    table->sound.pitch_semitones);
    sim_text_format(json,
                    "\"look\":{\"color\":%d,\"alternate_color\":%d,\"accent_color\":%d,\"accessory\":%q,",
                    table->look.color, table->look.alternate_color, table->look.accent_color,
                    accessories[table->look.accessory]);
    sim_text_format(json,
                    "\"head_radius\":%d,\"torso_radius\":%d,\"arm_radius\":%d,\"leg_radius\":%d},\"moves\":[",
                    table->body.head_radius_mm, table->body.torso_radius_mm, table->body.arm_radius_mm,
                    table->body.leg_radius_mm);
    for (int32_t i = 0; i < kit->move_count; i++) {
        const arena_move *move = &kit->moves[i].table;
        if (move->command) {
            sim_text_next(json);
            sim_text_format(json, "{\"name\":%q,\"command\":%q,\"shortcut\":%q,\"stance\":%q,\"note\":%q,",
                            move->name, move->command, move->shortcut, move->stance, move->note);
            sim_text_format(json, "\"kind\":%q,\"meter_cost\":%d}", sim_move_kind_name(move->kind),
                            move->meter_cost);
        }
    }
    sim_text_format(json, "]}");
}

void scene_write_match(sim_text *json, const sim_descriptor *descriptor) {
    const sim_stage *stage = &descriptor->stage;
    sim_text_format(json, "{\"mode\":%q,\"rounds\":%d,\"round_seconds\":%d,\"seats\":[",
                    sim_mode_name(descriptor->mode), descriptor->rounds, descriptor->round_seconds);
    for (int32_t i = 0; i < descriptor->seat_count; i++) {
        sim_text_next(json);
        sim_text_format(json, "{\"cast\":%d,\"team\":%d}", descriptor->seats[i].cast,
                        descriptor->seats[i].team);
    }
    sim_text_format(json, "],\"slots\":%d,", sim_input_count(descriptor));
    mode_scene_write_level(json, descriptor);
    sim_text_format(json, "\"stage\":{\"id\":%q,\"theme\":%q,\"left\":%d,\"right\":%d,\"pit\":%d}}",
                    stage->id, stage->theme, stage->left_mm, stage->right_mm, stage->pit_mm);
}

/* From where the middle of its top starts, to where it turns back. */
static void write_track(sim_text *json, const sim_platform *platform) {
    int32_t x_mm = (platform->left_mm + platform->right_mm) / 2;
    if (platform->period_ticks == 0) {
        sim_text_format(json, "null");
    } else {
        sim_text_format(json, "[%d,%d,%d,%d]", x_mm, platform->top_mm, x_mm + platform->travel_x_mm,
                        platform->top_mm + platform->travel_y_mm);
    }
}

static void write_platforms(sim_text *json, const sim_stage *stage, int32_t tick) {
    for (int32_t i = 0; i < stage->platform_count; i++) {
        const sim_platform *platform = &stage->platforms[i];
        sim_box box = terrain_platform_box(platform, tick);
        sim_text_next(json);
        sim_text_format(json,
                        "{\"left\":%d,\"right\":%d,\"top\":%d,\"bottom\":%d,\"one_way\":%b,\"surface\":%q,",
                        sim_mm(box.left), sim_mm(box.right), sim_mm(box.top), sim_mm(box.bottom),
                        platform->one_way != 0, sim_surface_name(platform->surface));
        sim_text_format(json, "\"track\":");
        write_track(json, platform);
        sim_text_put(json, '}');
    }
}

static void write_meters(sim_text *json, const sim_setup *setup, const sim_fighter *fighter) {
    const sim_kit *kit = sim_kit_of(setup, fighter);
    sim_text_format(
        json, "\"health\":%d,\"max_health\":%d,\"meter\":%d,\"max_meter\":%d,\"meter_bar\":%d,\"wins\":%d,",
        fighter->health, fighter->max_health, fighter->meter, SIM_MAX_METER, SIM_BAR, fighter->wins);
    sim_text_format(json, "\"combo_hits\":%d,\"combo_damage\":%d,\"gauges\":[", fighter->combo_hits,
                    fighter->combo_damage);
    for (int32_t i = 0; i < kit->variable_count; i++) {
        if (kit->variables[i].shown) {
            sim_text_next(json);
            sim_text_format(json, "{\"name\":%q,\"value\":%d,\"maximum\":%d}", kit->variables[i].name,
                            fighter->variables[i], kit->variables[i].maximum);
        }
    }
    sim_text_format(json, "],\"statuses\":[");
    for (int32_t i = 0; i < SIM_STATUS_SLOTS; i++) {
        const arena_status *status = sim_status_of(setup, fighter, i);
        if (status) {
            sim_text_next(json);
            sim_text_format(json, "{\"name\":%q,\"color\":%d,\"ticks\":%d}", status->name, status->color,
                            fighter->status_ticks[i]);
        }
    }
    sim_text_format(json, "],");
}

static void write_joints(sim_text *json, const sim_skeleton *skeleton, arena_point place, int32_t facing) {
#define JOINT_NAME(joint, name) name,
    static const char *const joints[] = {SIM_JOINTS(JOINT_NAME)};
    sim_text_format(json, "\"joints\":{");
    for (int32_t i = 0; i < SIM_JOINT_COUNT; i++) {
        sim_text_next(json);
        sim_text_format(json, "%q:[%d,%d]", joints[i], place.x + facing * skeleton->joints[i].x,
                        place.y + skeleton->joints[i].y);
    }
    sim_text_put(json, '}');
}

static void write_capsule(sim_text *json, sim_capsule box) {
    sim_text_next(json);
    sim_text_format(json, "[%d,%d,%d,%d,%d]", box.from.x, box.from.y, box.to.x, box.to.y, box.radius);
}

static void write_shapes(sim_text *json, const sim_setup *setup, const sim_fighter *fighter) {
    const sim_kit *kit = sim_kit_of(setup, fighter);
    arena_point place = {sim_mm(fighter->x), sim_mm(fighter->y)};
    sim_skeleton skeleton;
    sim_skeleton_of(setup, fighter, &skeleton);
    write_joints(json, &skeleton, place, fighter->facing);
    sim_text_format(json, ",\"hit_boxes\":[");
    const sim_move *move = sim_move_of(kit, fighter);
    for (int32_t i = 0; move && i < move->hit_count; i++) {
        const sim_hit *hit = &move->hits[i];
        if (sim_hit_is_active(hit, fighter->move_tick) && hit->table.limb != ARENA_HELD_VICTIM) {
            sim_capsule box = sim_capsule_placed(sim_hit_capsule(&skeleton, &kit->table.body, &hit->table),
                                                 place, fighter->facing);
            write_capsule(json, box);
        }
    }
    sim_box push = sim_push_box(kit, fighter);
    sim_text_format(json, "],\"push_box\":[%d,%d,%d,%d]", sim_mm(push.left), sim_mm(push.bottom),
                    sim_mm(push.right), sim_mm(push.top));
}

static void write_figure(sim_text *json, const sim_setup *setup, const sim_state *state, int32_t slot) {
    const sim_fighter *fighter = &state->fighters[slot];
    const sim_kit *kit = sim_kit_of(setup, fighter);
    const sim_move *move = sim_move_of(kit, fighter);
    sim_text_next(json);
    sim_text_format(
        json, "{\"slot\":%d,\"cast\":%d,\"team\":%d,\"x\":%d,\"y\":%d,\"vx\":%d,\"vy\":%d,\"facing\":%d,",
        slot, fighter->cast, fighter->team, sim_mm(fighter->x), sim_mm(fighter->y), fighter->vx, fighter->vy,
        fighter->facing);
    sim_text_format(json, "\"grounded\":%b,\"state\":%q,\"move\":%q,\"stance\":%q,", sim_is_grounded(fighter),
                    sim_state_public_name(fighter->state), move ? move->table.name : NULL,
                    kit->stances[fighter->stance].table.name);
    sim_text_format(json, "\"frozen\":%b,\"invulnerable\":%b,\"armored\":%b,\"guarding\":%b,",
                    fighter->freeze_ticks > 0, sim_is_invulnerable(kit, fighter, ARENA_GROUND_STRIKES),
                    sim_is_armored(kit, fighter, ARENA_EVERYTHING), sim_is_guarding(fighter));
    sim_text_format(json, "\"shield_ticks\":%d,\"enemy\":", fighter->shield_ticks);
    const sim_enemy_kind *enemy = enemies_kind_in_slot(&setup->descriptor.level, state, slot);
    if (enemy) {
        sim_text_format(json, "{\"index\":%d,\"name\":%q,\"role\":%q},", enemies_in_slot(state, slot),
                        enemy->name, sim_role_name(enemy->role));
    } else {
        sim_text_format(json, "null,");
    }
    write_meters(json, setup, fighter);
    write_shapes(json, setup, fighter);
    sim_text_put(json, '}');
}

static void write_puppet(sim_text *json, const sim_kit *kit, const sim_projectile *projectile) {
    const arena_point origin = {0, 0};
    sim_skeleton skeleton;
    sim_puppet_skeleton(&skeleton, kit, sim_phase_of(kit, projectile), projectile->phase_ticks);
    sim_text_format(json, ",\"puppet\":{");
    write_joints(json, &skeleton, origin, projectile->facing);
    sim_text_format(json, ",\"hit_boxes\":[");
    if (sim_projectile_hit(kit, projectile)) {
        write_capsule(
            json, sim_capsule_placed(sim_projectile_capsule(kit, projectile), origin, projectile->facing));
    }
    sim_text_format(json, "]}");
}

static void write_projectile(sim_text *json, const sim_kit *kit, const sim_projectile *projectile,
                             int32_t owner) {
    static const char *const shapes[] = {"orb", "wave", "blade", "trap", "burst"};
    const arena_projectile *kind = &kit->projectiles[projectile->kind].table;
    const arena_phase *phase = &sim_phase_of(kit, projectile)->table;
    sim_text_next(json);
    sim_text_format(
        json, "{\"key\":%d,\"owner\":%d,\"name\":%q,\"x\":%d,\"y\":%d,\"vx\":%d,\"vy\":%d,\"facing\":%d,",
        projectile->key, owner, kind->name, sim_mm(projectile->x), sim_mm(projectile->y), projectile->vx,
        projectile->vy, projectile->facing);
    sim_text_format(json, "\"radius\":%d,\"age_ticks\":%d,\"shape\":%q,\"color\":%d,\"active\":%b",
                    phase->radius_mm, sim_max(projectile->phase_ticks, 0), shapes[phase->shape], kind->color,
                    sim_projectile_hit(kit, projectile) != NULL);
    if (sim_phase_of(kit, projectile)->clip) {
        write_puppet(json, kit, projectile);
    }
    sim_text_put(json, '}');
}

void scene_write(sim_text *json, const sim_setup *setup, const sim_state *state) {
    static const char *const phases[] = {"intro", "fight", "over", "finished"};
    static const char *const ends[] = {"", "ko", "double_ko", "time", "cleared"};
    sim_text_format(json, "{\"tick\":%d,\"phase\":%q,\"phase_ticks\":%d,\"round\":%d,\"timer_ticks\":%d,",
                    state->tick, phases[state->phase], state->tick - state->phase_tick, state->round,
                    state->timer_ticks);
    sim_text_format(json, "\"round_end\":%q,\"round_winner\":%d,\"winner\":%d,", ends[state->round_end],
                    state->round_winner, state->winner);
    mode_scene_write(json, setup, state);
    sim_text_format(json, "\"platforms\":[");
    write_platforms(json, &setup->descriptor.stage, state->tick);
    sim_text_format(json, "],\"fighters\":[");
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        if (state->fighters[slot].present) {
            write_figure(json, setup, state, slot);
        }
    }
    sim_text_format(json, "],\"projectiles\":[");
    for (int32_t i = 0; i < SIM_MAX_PROJECTILES; i++) {
        int32_t owner = i / SIM_PROJECTILES_EACH;
        if (state->projectiles[i].key) {
            write_projectile(json, sim_kit_of(setup, &state->fighters[owner]), &state->projectiles[i], owner);
        }
    }
    sim_text_format(json, "]}");
}

void scene_write_places(sim_text *json, const sim_state *state) {
    sim_text_format(json, "{\"round\":%d,\"fighters\":[", state->round);
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        const sim_fighter *fighter = &state->fighters[slot];
        if (fighter->present) {
            sim_text_next(json);
            sim_text_format(json, "{\"slot\":%d,\"x\":%d,\"y\":%d}", slot, sim_mm(fighter->x),
                            sim_mm(fighter->y));
        }
    }
    sim_text_format(json, "],\"projectiles\":[");
    for (int32_t i = 0; i < SIM_MAX_PROJECTILES; i++) {
        const sim_projectile *projectile = &state->projectiles[i];
        if (projectile->key) {
            sim_text_next(json);
            sim_text_format(json, "{\"key\":%d,\"x\":%d,\"y\":%d}", projectile->key, sim_mm(projectile->x),
                            sim_mm(projectile->y));
        }
    }
    sim_text_format(json, "]}");
}

static int32_t earlier_likes(const sim_events *events, const sim_event *event) {
    int32_t count = 0;
    for (const sim_event *other = events->items; other < event; other++) {
        count += other->type == event->type && other->from == event->from && other->to == event->to;
    }
    return count;
}

void scene_write_events(sim_text *json, const sim_events *events) {
    static const char *const weights[] = {"light", "medium", "heavy"};
    sim_text_put(json, '[');
    for (const sim_event *event = events->items; event < events->items + events->count; event++) {
        const char *type = sim_event_name(event->type);
        sim_text_next(json);
        sim_text_format(json, "{\"key\":\"%d:%s:%d:%d:%d\",\"tick\":%d,\"type\":%q,\"from\":%d,\"to\":%d,",
                        events->tick, type, event->from, event->to, earlier_likes(events, event),
                        events->tick, type, event->from, event->to);
        sim_text_format(json, "\"x\":%d,\"y\":%d,\"damage\":%d,\"weight\":%q,\"counter\":%b,\"combo\":%d,",
                        event->x_mm, event->y_mm, event->damage, weights[event->weight], event->counter,
                        event->combo);
        sim_text_format(json, "\"scaling\":%d}", event->scaling_percent);
    }
    sim_text_put(json, ']');
}
