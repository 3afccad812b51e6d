#include "support/roster.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(move_sets, .timeout = 240);

static int count_moves(const sim_kit *kit, int32_t kind, bool in_air, bool crouching) {
    int count = 0;
    for (const sim_move *move = kit->moves; move < kit->moves + kit->move_count; move++) {
        bool fits = kind != ARENA_NORMAL || (move->in_air == in_air && move->crouching == crouching);
        count += move->table.command && move->table.kind == kind && fits;
    }
    return count;
}

static bool has_ground_move_at(const sim_kit *kit, int32_t level) {
    for (int32_t i = 0; i < kit->move_count; i++) {
        if (kit->facts[i].level == level && kit->facts[i].damage > 0 && !kit->moves[i].in_air) {
            return true;
        }
    }
    return false;
}

static int tree_depth(const sim_kit *kit, const sim_move *move, int limit) {
    int deepest = 0;
    for (int32_t i = 0; limit > 1 && i < move->cancel_count; i++) {
        deepest = sim_max(deepest, tree_depth(kit, &kit->moves[move->cancels[i].move], limit - 1));
    }
    return 1 + deepest;
}

Test(move_sets, every_fighter_has_a_whole_set) {
    FOR_EACH_FIGHTER(kit) {
        const char *id = kit->table.id;
        cr_expect_geq(count_moves(kit, ARENA_NORMAL, false, false), 3, "%s: standing normals", id);
        cr_expect_geq(count_moves(kit, ARENA_NORMAL, false, true), 3, "%s: crouching normals", id);
        cr_expect_geq(count_moves(kit, ARENA_NORMAL, true, false), 3, "%s: air normals", id);
        cr_expect_geq(count_moves(kit, ARENA_THROW, false, false), 2, "%s: throws", id);
        cr_expect_geq(count_moves(kit, ARENA_SPECIAL, false, false), 3, "%s: specials", id);
        cr_expect_geq(count_moves(kit, ARENA_SUPER, false, false), 1, "%s: supers", id);
        cr_expect(has_ground_move_at(kit, ARENA_OVERHEAD), "%s: an overhead", id);
        cr_expect(has_ground_move_at(kit, ARENA_LOW), "%s: a low", id);
        int depth = 0;
        for (int32_t i = 0; i < kit->move_count; i++) {
            depth = sim_max(depth, tree_depth(kit, &kit->moves[i], 3));
        }
        cr_expect_eq(depth, 3, "%s: a combo tree", id);
    }
}

Test(move_sets, every_motion_has_a_shortcut) {
    FOR_EACH_FIGHTER(kit) {
        for (const sim_binding *binding = kit->bindings; binding < kit->bindings + kit->binding_count;
             binding++) {
            const arena_move *move = &kit->moves[binding->move].table;
            cr_expect(binding->command.motion == SIM_NO_MOTION || move->shortcut, "%s's %s", kit->table.id,
                      move->name);
        }
    }
}

Test(move_sets, plain_normals_and_throws_start_as_fast_as_their_class) {
    static const struct {
        char button;
        int32_t fastest;
        int32_t slowest;
    } classes[] = {{'L', 4, 6}, {'M', 6, 9}, {'H', 10, 16}, {'T', 5, 5}};
    FOR_EACH_FIGHTER(kit) {
        for (const sim_move *move = kit->moves; move < kit->moves + kit->move_count; move++) {
            const arena_move *table = &move->table;
            const char *button =
                table->command
                    ? table->command + strspn(table->command, table->kind == ARENA_THROW ? "46" : "j.2")
                    : "";
            for (int i = 0; i < SIM_COUNT_OF(classes) && table->kind <= ARENA_THROW &&
                            !(table->flags & ARENA_ONLY_AS_CANCEL);
                 i++) {
                cr_expect(*button != classes[i].button || (table->startup_ticks >= classes[i].fastest &&
                                                           table->startup_ticks <= classes[i].slowest),
                          "%s's %s starts in %d", kit->table.id, table->name, table->startup_ticks);
            }
            cr_expect(table->kind != ARENA_THROW || !table->command || table->active_ticks == 3, "%s's %s",
                      kit->table.id, table->name);
        }
    }
}

Test(move_sets, a_light_on_the_ground_is_active_for_two_to_four_ticks_and_recovers_in_eight_to_twelve) {
    FOR_EACH_FIGHTER(kit) {
        int32_t lights = 0;
        for (const sim_move *move = kit->moves; move < kit->moves + kit->move_count; move++) {
            const arena_move *table = &move->table;
            if (table->command && (strcmp(table->command, "L") == 0 || strcmp(table->command, "2L") == 0) &&
                !(table->flags & ARENA_ONLY_AS_CANCEL)) {
                lights++;
                cr_expect(table->active_ticks >= 2 && table->active_ticks <= 4 &&
                              table->recovery_ticks >= 8 && table->recovery_ticks <= 12,
                          "%s's %s", kit->table.id, table->name);
            }
        }
        cr_expect_geq(lights, 2, "%s", kit->table.id);
    }
}

/* Holds each of the recipe's directions for two ticks, and presses its button with the last. */
static void perform(sparring *bout, int32_t seat, const arena_recipe *recipe) {
    for (const char *digit = recipe->directions; *digit; digit++) {
        bout->held[seat] = sim_input_facing(sim_keypad_direction(*digit), seat == 0 ? 1 : -1) |
                           (digit[1] ? 0 : recipe->button);
        int32_t ticks = !digit[1]                                             ? 1
                        : digit == recipe->directions && recipe->charge_ticks ? recipe->charge_ticks
                                                                              : 2;
        while (ticks-- > 0) {
            sparring_step(bout);
        }
    }
}

Test(move_sets, every_command_and_shortcut_starts_its_move_from_either_seat) {
    FOR_EACH_FIGHTER(kit) {
        for (int32_t i = 0; i < 2 * kit->binding_count; i++) {
            const sim_binding *binding = &kit->bindings[i / 2];
            const sim_move *move = &kit->moves[binding->move];
            int32_t seat = i % 2;
            if (move->table.flags & ARENA_ONLY_AS_CANCEL) {
                continue;
            }
            sparring bout;
            sparring_begin(&bout, kit, kit, 6000);
            sparring_place(&bout, seat,
                           (arena_point){sim_mm(bout.state.fighters[seat].x), move->in_air ? 50000 : 0});
            sparring_equip(&bout, seat, binding->move);
            perform(&bout, seat, &binding->command.recipe);
            cr_expect_eq(bout.state.fighters[seat].move, binding->move, "%s's %s by its %s", kit->table.id,
                         move->table.name, binding->is_shortcut ? "shortcut" : "command");
        }
    }
}

Test(move_sets, no_two_fighters_look_or_move_alike) {
    FOR_EACH_FIGHTER(one) {
        FOR_EACH_FIGHTER(other) {
            const arena_fighter *a = &one->table;
            const arena_fighter *b = &other->table;
            cr_expect(one == other ||
                          (a->look.color != b->look.color && a->look.accessory != b->look.accessory &&
                           one->height_mm != other->height_mm &&
                           a->movement.walk_speed != b->movement.walk_speed),
                      "%s and %s", a->id, b->id);
        }
    }
}
