/* Reading stage and gauntlet files. */
#include "atlas/shelf.h"
#include "base/file.h"
#include "base/memory.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

/* Four lines. */
#define BARE "walls = -6 to 6\nsolid = -6 to 6 at 0\nspawn = -1 at 0, mirrored\nspawn = -3 at 0, mirrored\n"

/* Twenty lines. */
#define PARTS                                                                                                \
    "[enemies]\nimp = Imp | grunt | wisp | 100 | 2\nking = King | boss | granite | 900 | 9 | skill 5, "      \
    "brain hard\n"                                                                                           \
    "[screen flat]\nwidth = 10\nground = 0 to 10 at 0\nposts = 2 at 0, 6 at 0, 9 at 0\n"                     \
    "[screen step]\nwidth = 8\nrise = 1\nground = 0 to 3 at 0\nground = 3 to 8 at 1\ncoins = 6 at 2\n"       \
    "[chapter]\ntitle = One\ntheme = sky\ntwists = wind\nskill = 10 to 30\nreaction = 0.5 to 0.1\nhealth = " \
    "100 to 200%\n"

static file_path folder;
static failure why;
static buffer warnings;
static atlas_stage stage;
static atlas_gauntlet *gauntlet;

static void set_up(void) {
    cr_assert(file_make_temporary_folder(&folder, "arena-atlas", &why));
    gauntlet = memory_new(sizeof *gauntlet);
}

static void tear_down(void) {
    file_remove_tree(folder.text);
    buffer_free(&warnings);
    free(gauntlet);
}

TestSuite(files, .init = set_up, .fini = tear_down, .timeout = 240);

static void note_warning(void *context, const char *text) {
    buffer_printf(context, "%s\n", strrchr(text, '/') + 1);
}

static const char *save(const char *name, const char *text) {
    static file_path path;
    cr_assert(file_join(&path, folder.text, name, &why) && file_write(path.text, text, strlen(text), &why));
    warnings.size = 0;
    buffer_append(&warnings, "", 0);
    return path.text;
}

static bool read_stage(const char *text) {
    return stage_file_read(&stage, save("a.stage", text), &(warning_sink){note_warning, &warnings}, &why);
}

static bool read_gauntlet(const char *text) {
    const char *path = save("a.gauntlet", text);
    memset(gauntlet, 0, sizeof *gauntlet);
    return gauntlet_files_read(gauntlet, &path, 1, &(warning_sink){note_warning, &warnings}, &why);
}

static void expect_mistakes(bool (*read)(const char *), const char *const mistakes[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        cr_expect_not(read(mistakes[i][0]), "%s", mistakes[i][0]);
        cr_expect(strstr(why.text, mistakes[i][1]), "\"%s\" lacks \"%s\"", why.text, mistakes[i][1]);
    }
}

Test(files, a_stage_is_written_in_metres_and_seconds) {
    cr_assert(
        read_stage(BARE
                   "name = Höhle #1\ntheme = cavern\nmodes = brawl teams\npit = -3\n"
                   "one_way = 1 to 2.5 at 1.25, ice, moves 2 left and 50 cm up every 1.5 s, mirrored\n"
                   "ground = 4 to 5 at 0.1, spring 16.5 m/s\nsolid = -5 to -4 at .2, hazard 40, depth 0.2\n"
                   "meter = 0 at 2, gives 500, every 0.5 min\n"),
        "%s", why.text);
    const sim_platform platforms[] = {{-6000, 6000, 0, -1000},
                                      {1000, 2500, 1250, 1110, 1, SIM_SURFACE_ICE, 0, -2000, 500, 90},
                                      {-2500, -1000, 1250, 1110, 1, SIM_SURFACE_ICE, 0, 2000, 500, 90},
                                      {4000, 5000, 100, -7000, 0, SIM_SURFACE_SPRING, 16500},
                                      {-5000, -4000, 200, 0, 0, SIM_SURFACE_HAZARD, 40},
                                      {0}};
    cr_expect_arr_eq(stage.stage.platforms, platforms, sizeof platforms);
    const sim_spawn spawns[] = {{-1000, 0}, {1000, 0}, {-3000, 0}, {3000, 0}};
    cr_expect_arr_eq(stage.stage.spawns, spawns, sizeof spawns);
    const sim_pickup pickup = {SIM_PICKUP_METER, 500, 1800, {0, 2000}};
    cr_expect_arr_eq(stage.stage.pickups, &pickup, sizeof pickup);
    cr_expect_str_eq(stage.name, "Höhle #1");
    cr_expect_eq(stage.modes, 1 << SIM_MODE_BRAWL | 1 << SIM_MODE_TEAMS);
}

Test(files, a_stage_reads_the_same_however_an_editor_or_a_person_spells_it) {
    cr_assert(read_stage(BARE));
    atlas_stage plain = stage;
    cr_assert(
        read_stage(
            "\xef\xbb\xbf[Stage]\r\n  Walls: \xe2\x88\x92"
            "6m TO +6.0\xc2\xa0m # wide\r\n"
            "\tsolid=\"600 cm to -6 at 0\" ; floor\r\nspawn = -1 at 0 , Mirrored\rspawn = -3 at 0,mirrored"),
        "%s", why.text);
    cr_expect_arr_eq(&stage, &plain, sizeof plain);
}

Test(files, capitals_in_a_files_name_do_not_count) {
    save("BOG.STAGE", BARE);
    save("One.Gauntlet", PARTS "level = First | flat | imp | defeat | 30\n");
    shelf *files = shelf_new((warning_sink){0});
    shelf_put_folder(files, folder.text, 0, (warning_sink){note_warning, &warnings});
    cr_expect(atlas_find_stage(shelf_atlas(files), "bog", &why), "%s", why.text);
    cr_assert(shelf_read_gauntlet(files, &why), "%s", why.text);
    cr_expect_eq(shelf_atlas(files)->gauntlet.level_count, 1);
    cr_assert(shelf_put(files,
                        save("one.gauntlet", PARTS
                             "level = A | flat | imp | defeat | 30\nlevel = B | flat | imp | defeat | 30\n"),
                        1, &why));
    cr_assert(shelf_read_gauntlet(files, &why), "%s", why.text);
    cr_expect_eq(shelf_atlas(files)->gauntlet.level_count, 2);
    shelf_free(files);
}

Test(files, a_stages_mistake_gets_its_line_and_cause) {
    static const char *const mistakes[][2] = {
        {"", "a.stage:1: \"walls\" is missing"},
        {BARE "floor = 1", ":5: unknown key \"floor\"; the keys here are: format, name"},
        {BARE "soild = 1", ":5: unknown key \"soild\"; did you mean \"solid\"?"},
        {BARE "walls = -7 to 7", ":5: \"walls\" was already set on line 1"},
        {BARE "format = 2", ":5: this is format 2"},
        {BARE "[other]\nname = x", ":6: this is in the section [other]"},
        {BARE "solid = 1 to 2", ":5: expected \"at\", but the line ends"},
        {BARE "solid = 1,5 to 2 at 1", ":5: a comma between two digits is unclear"},
        {BARE "solid = 1 to 2 at 3 ft", ":5: expected the end of the line, but found \"ft\""},
        {BARE "solid = 1 to 99999999999999999999 at 1", ":5: expected a length in metres from -400 to 400"},
        {BARE "solid = 4 to 4 at 1", ":5: the platform has no width"},
        {BARE "solid = 4 to 5 at 1, ice, mud", ":5: a platform has one surface"},
        {BARE "solid = 4 to 5 at 1, hazard 1.5", ":5: expected a whole number from 1 to 10000"},
        {BARE "solid = 4 to 5 at 1, moves 7 up every 1 s", ":5: it would move faster than 12 m/s"},
        {BARE "solid = 7 to 8 at 1\nname = x", ":5: this platform is beyond a wall"},
        {BARE "health = 9 at 1\nname = x", ":5: this pickup is beyond a wall"},
        {BARE "solid = 2 to 4 at 1", ":4: the spawn point 3 at 0 must be"},
        {BARE "name = caf\xe9", ":5: a name must be UTF-8"},
        {BARE "modes = gauntlet", ":5: expected duel, brawl or teams"},
        {"walls = -6 to 6\nsolid = -6 to 6 at 0\nspawn = 1 at 0",
         ":3: a stage has four spawn points, and this one has 1"},
    };
    expect_mistakes(read_stage, mistakes, COUNT_OF(mistakes));
    cr_expect_not(stage_file_read(&stage, save("my stage.stage", BARE), &(warning_sink){0}, &why));
    cr_expect(strstr(why.text, "is named ID.stage"));
}

Test(files, a_stage_has_at_most_48_platforms) {
    buffer text = {0};
    buffer_printf(&text, BARE);
    for (int i = 1; i < SIM_MAX_PLATFORMS; i++) {
        buffer_printf(&text, "one_way = 4 to 5 at %d\n", i);
    }
    cr_expect(read_stage((const char *)text.data));
    buffer_printf(&text, "one_way = 1 to 2 at 1\n");
    cr_expect(!read_stage((const char *)text.data) &&
              strstr(why.text, ":52: there may be at most 48 platforms"));
    buffer_free(&text);
}

Test(files, only_a_jump_with_less_than_half_a_metre_to_spare_is_a_warning) {
    static const char *const cases[][2] = {
        {BARE "one_way = 4 to 5 at 2", ""},
        {BARE "one_way = 4 to 5 at 2.01",
         "a.stage:5: the jump to this platform has only 0.49 m to spare; leave 0.5 m\n"},
        {BARE "one_way = 4 to 5 at 3\none_way = 4 to 5 at 1.5", ""},
        {BARE "one_way = 4 to 5 at 4\nsolid = 4 to 5 at 0.1, spring 19", ""},
        {BARE "one_way = 4 to 5 at 6\none_way = 2 to 3 at 1, moves 4 up every 5", ""},
        {BARE "one_way = 4 to 5 at 9, scenery", ""},
        {BARE "one_way = 4 to 5 at 4\none_way = 4 to 5 at 3",
         "a.stage:6: this platform is 0.50 m out of a jump's reach; if that is meant, mark it \"scenery\"\n"},
        {"walls = -9 to 9\nsolid = -9 to -1.3 at 0\nsolid = 1.3 to 9 at 0\nspawn = -2 at 0, mirrored\nspawn "
         "= -4 at 0, mirrored",
         "a.stage:3: the jump to this platform has only 0.25 m to spare; leave 0.5 m\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect(read_stage(cases[i][0]), "%s", why.text);
        cr_expect_str_eq((const char *)warnings.data, cases[i][1], "%zu: %s", i, (const char *)warnings.data);
    }
}

Test(files, a_level_lays_its_screens_end_to_end_and_spreads_its_enemies_along_them) {
    cr_assert(
        read_gauntlet(PARTS
                      "level = Up and Down | flat step ~step flat | 2 imp / king | defeat, coins, exit | 40"),
        "%s", why.text);
    const level_plan *plan = &gauntlet->levels[0];
    const sim_platform ground[] = {
        {-18000, -5000, 0, -8000}, {-5000, 5000, 1000, -8000}, {5000, 18000, 0, -8000}};
    cr_expect_eq(plan->stage.platform_count, 3);
    cr_expect_arr_eq(plan->stage.platforms, ground, sizeof ground);
    const sim_spawn coins[] = {{-2000, 2000}, {2000, 2000}};
    cr_expect_arr_eq(plan->level.coins, coins, sizeof coins);
    const sim_enemy enemies[] = {{0, 0, {-9000, 0}}, {0, 0, {14000, 0}}, {1, 1, {17000, 0}}};
    cr_expect_arr_eq(plan->level.enemies, enemies, sizeof enemies);
    cr_expect(plan->level.must_collect == 2 && plan->level.exit.x_mm == 16800 && plan->seconds == 120);
    cr_expect_str_eq(plan->level.kinds[0].brain, "grunt");
    cr_expect_str_eq(plan->level.kinds[1].brain, "hard");
    cr_expect_str_eq(plan->fighters[1], "granite");
}

Test(files, a_chapters_dials_run_from_its_first_level_to_its_last_unless_a_level_sets_its_own) {
    cr_assert(read_gauntlet(
                  PARTS "level = A | flat | imp | defeat | 9\nlevel = B | flat | king | defeat | 9 | dark\n"
                        "level = C | flat | imp | defeat | 9 | calm, skill 77, limit 20 s"),
              "%s", why.text);
    const int32_t expected[][5] = {{10, 30, 100, 1 << SIM_TWIST_WIND, 90},
                                   {25, 18, 1350, 1 << SIM_TWIST_WIND | 1 << SIM_TWIST_DARK, 90},
                                   {77, 6, 200, 0, 20}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const level_plan *plan = &gauntlet->levels[i];
        const sim_enemy_kind *kind = &plan->level.kinds[0];
        const int32_t found[] = {kind->skill, kind->delay_ticks, kind->health, plan->level.twists,
                                 plan->seconds};
        cr_expect_arr_eq(found, expected[i], sizeof found, "level %zu", i + 1);
    }
}

Test(files, a_tables_mistake_gets_its_line_and_cause) {
    static const char *const mistakes[][2] = {
        {"# nothing", "a.gauntlet:1: the file defines nothing"},
        {PARTS, ":14: \"level\" is missing"},
        {PARTS "level = A | flat | imp | defeat", ":21: expected \"|\", but the line ends"},
        {PARTS "level = A | flot | imp | defeat | 9", ":21: no file has a [screen flot]"},
        {PARTS "level = A | flat | ump | defeat | 9", ":21: no file has \"ump\" among its [enemies]"},
        {PARTS "level = A | flat | 20 imp / 11 imp | defeat | 9", ":21: a level has at most 30 enemies"},
        {PARTS "level = A | flat | - | defeat | 9",
         ":21: the goal is \"defeat\", but the level has no enemies"},
        {PARTS "level = A | flat | - | coins | 9", ":21: the goal asks for more coins than the 0"},
        {PARTS "level = A | step | imp | exit | 9\nlevel = B | flat | - | exit | 9",
         ":21: it has enemies, but"},
        {PARTS "level = A | flat | - | win | 9", ":21: expected a goal"},
        {PARTS "level = A | flat | - | exit | 9 | windy", ":21: expected a twist"},
        {PARTS "level = A | flat | - | exit | 9 | reaction 2",
         ":21: expected a time in seconds from 0.05 to 0.5"},
        {PARTS "level = A | flat | - | exit | 9 | limit 5", ":21: the limit is less than the par time"},
        {PARTS "[chapter]\ntitle = Two", ":22: a file has one chapter"},
        {PARTS "[screen flat]\nwidth = 5", ":22: \"flat\" is already defined at "},
        {PARTS "[screen new]\nrise = 1", ":22: a screen begins with its width"},
        {PARTS "[screen new]\nwidth = 5\nposts = 1 at 1\nsolid = 0 to 5 at 0",
         ":23: the post 1 at 1 must be"},
        {PARTS "level = A | air | - | exit | 9\n[screen air]\nwidth = 5\nsolid = 0 to 3 at 0",
         ":21: its last screen has no"},
        {PARTS "[levels]\nx = 1", ":22: this must be in a section"},
    };
    expect_mistakes(read_gauntlet, mistakes, COUNT_OF(mistakes));
}
