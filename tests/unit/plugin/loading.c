#include "base/file.h"
#include "base/text.h"
#include "plugin/bot.h"
#include "support/bundled.h"
#include "support/places.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char folder[] = "/tmp/arena-test-XXXXXX";
static file_path copies;
static plugin_registry *registry;
static buffer refusals;
static failure why;

static void note_refusal(void *context, const char *path, const char *cause) {
    (void)context;
    buffer_printf(&refusals, "%s: %s\n", strrchr(path, '/') + 1, cause);
}

static void set_up(void) {
    cr_assert(mkdtemp(folder) && file_join(&copies, folder, "copies", &why) && mkdir(copies.text, 0700) == 0);
    registry = plugin_registry_new(copies.text, note_refusal, NULL);
    plugin_registry_set_atlas(registry, places_load());
    buffer_append(&refusals, "", 0);
}

static void tear_down(void) {
    plugin_registry_free(registry);
    buffer_free(&refusals);
    file_remove_tree(folder);
}

TestSuite(loading, .init = set_up, .fini = tear_down, .timeout = 60);

/* Writes in place, as cp does. */
static void put(const char *source, const char *name, size_t percent) {
    buffer bytes = {0};
    file_path path;
    cr_assert(file_read(source, SIZE_MAX, &bytes, &why) && file_join(&path, folder, name, &why), "%s",
              why.text);
    FILE *file = fopen(path.text, "wb");
    cr_assert(file);
    fwrite(bytes.data, 1, bytes.size * percent / 100, file);
    fclose(file);
    buffer_free(&bytes);
}

static void load(void) {
    cr_assert(plugin_registry_load_dir(registry, folder, &why), "%s", why.text);
}

static void expect_refused(const char *source, size_t percent, const char *cause) {
    put(source, "bad.so", percent);
    put(PLUGIN_DIR "/ember.so", "good.so", 100);
    load();
    cr_assert(strstr((char *)refusals.data, cause), "%s", refusals.data);
    cr_assert_eq(plugin_registry_count(registry), 1);
}

Test(loading, a_file_that_is_no_shared_object_is_refused) {
    expect_refused(SOURCE_DIR "/CMakeLists.txt", 100, "bad.so: it is not a shared object");
}

Test(loading, a_half_copied_file_is_refused) {
    expect_refused(PLUGIN_DIR "/weighted.so", 50, "bad.so: it is cut short");
}

Test(loading, a_shared_object_with_no_entry_is_refused) {
    expect_refused(FIXTURE_DIR "/fixture_no_entry.so", 100, "bad.so: it exports no arena_plugin_entry");
}

Test(loading, another_major_abi_is_refused) {
    expect_refused(FIXTURE_DIR "/fixture_other_major.so", 100, "another major version of the plugin ABI");
}

Test(loading, a_newer_minor_abi_is_refused) {
    expect_refused(FIXTURE_DIR "/fixture_newer_minor.so", 100, "a newer plugin ABI");
}

Test(loading, a_fighter_with_no_wasm_module_is_refused) {
    expect_refused(FIXTURE_DIR "/fixture_no_module.so", 100, "it has no wasm module inside");
}

Test(loading, a_brain_that_would_see_too_soon_is_refused) {
    expect_refused(FIXTURE_DIR "/fixture_quick_brain.so", 100, "delay_ticks is 2, but must be from 3 to 30");
}

Test(loading, the_second_plugin_with_an_id_is_refused) {
    expect_refused(PLUGIN_DIR "/ember.so", 100, "good.so: there is a fighter \"ember\" already");
}

Test(loading, a_replaceable_plugin_gives_way_in_its_place) {
    cr_assert(plugin_registry_load_dir(registry, PLUGIN_DIR, &why), "%s", why.text);
    size_t count = plugin_registry_count(registry);
    plugin_registry_make_replaceable(registry);
    put(FIXTURE_DIR "/fixture_false_ember.so", "first.so", 100);
    put(FIXTURE_DIR "/fixture_false_ember.so", "second.so", 100);
    load();
    cr_assert_eq(plugin_registry_count(registry), count);
    cr_assert_str_eq(plugin_registry_at(registry, 0)->name, "Novice");
    cr_assert(text_after((char *)refusals.data, "second.so: there is a fighter"), "%s", refusals.data);
}

Test(loading, a_lineup_outlives_its_registry_and_its_overwritten_file) {
    put(PLUGIN_DIR "/ember.so", "ember.so", 100);
    load();
    lineup cast;
    cr_assert(lineup_from_request(&cast, registry, &(lineup_request){.seat_count = 2}, &why), "%s", why.text);
    put(PLUGIN_DIR "/weighted.so", "ember.so", 10);
    plugin_registry_free(registry);
    registry = NULL;

    sim_state state;
    sim_events events;
    sim_start(&cast.setup, &state);
    sim_step(&cast.setup, &state, (arena_input[SIM_MAX_FIGHTERS]){ARENA_BUTTON_LIGHT}, &events);
    cr_assert_neq(state.fighters[0].move, SIM_NONE);
    cr_assert_str_eq(cast.cast[0]->name, "Ember");
    lineup_release(&cast);
}

Test(loading, chance_repeats_no_fighter_while_another_is_left) {
    put(PLUGIN_DIR "/ember.so", "ember.so", 100);
    put(PLUGIN_DIR "/granite.so", "granite.so", 100);
    put(PLUGIN_DIR "/heron.so", "heron.so", 100);
    load();
    bool first_varies = false;
    for (uint32_t seed = 0; seed < 20; seed++) {
        lineup cast;
        lineup_request request = {
            .mode = "brawl", .seed = seed, .seat_count = 3, .seats[2].fighter = "ember"};
        cr_assert(lineup_from_request(&cast, registry, &request, &why), "%s", why.text);
        cr_assert_eq(cast.setup.descriptor.cast_count, 3, "seed %u", seed);
        first_varies |= strcmp(cast.cast[0]->id, "heron") == 0;
        lineup_release(&cast);
    }
    cr_assert(first_varies);
}

Test(loading, an_unknown_name_lists_the_known_ones) {
    put(PLUGIN_DIR "/ember.so", "ember.so", 100);
    load();
    lineup cast;
    cr_assert_not(
        lineup_from_request(&cast, registry, &(lineup_request){.seat_count = 2, .seats = {{"amber"}}}, &why));
    cr_assert_str_eq(why.text, "there is no fighter \"amber\"; the fighters are: ember");
}

Test(loading, a_brain_sees_its_opponent_late_by_its_delay) {
    put(FIXTURE_DIR "/fixture_watcher.so", "watcher.so", 100);
    load();
    lineup cast = bundled_duel("ember", "ember", 0);
    bot *watcher = bot_new(plugin_registry_at(registry, 0), &cast.setup, 1);
    sim_state state;
    sim_events events;
    sim_start(&cast.setup, &state);
    while (state.tick < 100 && bot_think(watcher, &state) == 0) {
        sim_step(&cast.setup, &state, (arena_input[SIM_MAX_FIGHTERS]){state.tick >= 20 ? ARENA_RIGHT : 0},
                 &events);
    }
    /* The walk of tick 20 shows in the state before tick 21. */
    cr_assert_eq(state.tick, 21 + 5);
    bot_free(watcher);
    lineup_release(&cast);
}
