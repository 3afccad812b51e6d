#include "sim/kit.h"
#include "sim/text.h"

#include <criterion/criterion.h>
#include <string.h>

static const arena_pose stand = {{0, 830}, {90, 1540}, {430, 1290}, {230, 1180}, {310, 0}, {-310, 0}};
static const arena_move jab = {.name = "Jab",
                               .command = "L",
                               .startup_ticks = 4,
                               .active_ticks = 3,
                               .recovery_ticks = 9,
                               .poses = ARENA_KEYS({0, &stand}),
                               .hits = ARENA_HITS({.damage = 30})};
static const arena_fighter plain = {.id = "plain",
                                    .name = "Plain",
                                    .health = 1000,
                                    .body = ARENA_STANDARD_BODY,
                                    .movement = ARENA_STANDARD_MOVEMENT,
                                    .moves = ARENA_MOVES(&jab)};

static sim_kit kit;
static char mistakes[4096];

TestSuite(linking, .timeout = 60);

static void note(void *text, const char *mistake) {
    sim_text_format(text, "%s\n", mistake);
}

static bool link_sized(const arena_fighter *fighter, uint32_t size) {
    sim_text text = sim_text_on(mistakes, sizeof mistakes);
    memset(&kit, 0, sizeof kit);
    return sim_kit_link(&kit,
                        &(arena_plugin){ARENA_MAGIC, ARENA_ABI_MAJOR, 0, sizeof(arena_plugin),
                                        ARENA_FIGHTER_PLUGIN, fighter, size},
                        note, &text);
}

/* Links a fighter that has the jab and this move. */
static void expect_mistake(const arena_move *move, const char *expected) {
    arena_fighter fighter = plain;
    fighter.moves = (arena_list)ARENA_MOVES(&jab, move);
    cr_expect_not(link_sized(&fighter, sizeof fighter), "no mistake, but expected: %s", expected);
    cr_expect(strstr(mistakes, expected), "%s", mistakes);
}

#define KICK(...)                                                                                \
    &(const arena_move) {                                                                        \
        .name = "Kick", .startup_ticks = 5, .active_ticks = 2, .recovery_ticks = 10, __VA_ARGS__ \
    }
#define POSED .poses = ARENA_KEYS({0, &stand})

Test(linking, one_short_table_is_a_whole_fighter) {
    cr_assert(link_sized(&plain, sizeof plain), "%s", mistakes);
    for (int id = 0; id < ARENA_ANIMATION_COUNT; id++) {
        cr_expect_gt(kit.clips[kit.stances[0].clips[id]].count, 0);
    }
}

Test(linking, a_sound_is_checked_and_an_older_fighter_has_the_plain_one) {
    arena_fighter fighter = plain;
    fighter.sound = (arena_sound){.timbre = ARENA_SOUND_CHIME + 1, .pitch_semitones = -7};
    cr_expect_not(link_sized(&fighter, sizeof fighter));
    cr_expect(strstr(mistakes, "sound.timbre is 5, but must be from 0 to 4"), "%s", mistakes);
    cr_expect(strstr(mistakes, "sound.pitch_semitones is -7, but must be from -6 to 6"), "%s", mistakes);
    cr_assert(link_sized(&fighter, offsetof(arena_fighter, sound)), "%s", mistakes);
    cr_expect_eq(kit.table.sound.timbre, ARENA_SOUND_CLOTH);
    cr_expect_eq(kit.table.sound.pitch_semitones, 0);
}

Test(linking, a_mistake_names_its_move_and_field) {
    expect_mistake(KICK(.command = "M"), "move \"Kick\": poses is missing");
    expect_mistake(KICK(POSED, .command = "263L"),
                   "move \"Kick\": command is \"263L\", which is not a command");
    expect_mistake(KICK(POSED, .command = "L"), "move \"Kick\": command is also that of \"Jab\"");
    expect_mistake(KICK(POSED, .command = "M", .shortcut = "6L"), "shortcut is \"6L\", but must be S");
    expect_mistake(KICK(POSED, .hits = ARENA_HITS({.damage = -3})),
                   "move \"Kick\": hits[0]: damage is -3, but must be from 0 to 1000");
    expect_mistake(KICK(POSED, .hits = ARENA_HITS({.delay_ticks = 2})),
                   "hits[0]: delay_ticks is 2, but must be from 0 to 1");
    expect_mistake(KICK(POSED, .hits = ARENA_HITS({.on_block = -12})),
                   "on_block is -12, which leaves no stun; the least for this move is -11");
    expect_mistake(KICK(POSED, .hits = ARENA_HITS({.grab = "Jab"})),
                   "grab is \"Jab\", which has no `victim` keys");
    expect_mistake(KICK(POSED, .cancels = ARENA_CANCELS({"Jib"})),
                   "cancels[0]: move is \"Jib\", but the fighter has no move of that name");
    expect_mistake(KICK(POSED, .actions = ARENA_ACTIONS(ARENA_SPAWN(0, "Ball", 0, 0))),
                   "no projectile of that name");
    expect_mistake(KICK(POSED, .windows = ARENA_WINDOWS({ARENA_ARMOR, 10, 10, ARENA_STRIKES, 1})),
                   "windows[0]: ticks is 10, but must be from 1 to 6");
    expect_mistake(KICK(POSED, .then = "Kick"), "then leads round in a circle");
    expect_mistake(KICK(POSED, .victim = ARENA_KEYS({0, &stand})), "a throw needs one with a launch");
    expect_mistake(KICK(.poses = ARENA_KEYS({0, &stand}, {0, &stand})),
                   "poses[1]: tick is 0, but must be from 1");
    expect_mistake(KICK(.poses = ARENA_KEYS({0, NULL})), "poses[0]: pose is missing");
    expect_mistake(&jab, "move \"Jab\": name is used twice");
    expect_mistake(NULL, "moves[1]: name is missing");
    expect_mistake(KICK(POSED, .shortcut = "S"), "shortcut is set, but command is missing");
    expect_mistake(KICK(POSED, .flags = 1 << 7), "move \"Kick\": flags is 128, but must be made of a move's");
    expect_mistake(KICK(POSED, .note = "two\nlines"), "note must be UTF-8 with no control characters");
    expect_mistake(KICK(POSED, .windows = ARENA_WINDOWS({ARENA_INVULNERABLE, 0, 1, 33})),
                   "windows[0]: against is 33");
}

Test(linking, every_mistake_is_reported_not_only_the_first) {
    arena_fighter fighter = plain;
    fighter.id = "Not An Id";
    fighter.movement.gravity = 0;
    cr_assert_not(link_sized(&fighter, sizeof fighter));
    cr_assert_str_eq(mistakes, "id is \"Not An Id\", but must be 1 to 31 lower-case letters, digits, - or _\n"
                               "movement.gravity is 0, but must be from 10000 to 100000\n");
}

Test(linking, a_list_that_is_too_long_hides_no_mistake_in_its_items) {
    const arena_hit hits[SIM_MAX_HITS_A_MOVE + 1] = {{.damage = -1}};
    const arena_move *kick = KICK(POSED, .hits = {hits, SIM_MAX_HITS_A_MOVE + 1, sizeof hits[0]});
    expect_mistake(kick, "hits has 9 items, but there is room for 8");
    expect_mistake(kick, "hits[0]: damage is -1");
}

Test(linking, the_fighters_own_fields_are_checked) {
    arena_fighter fighter = plain;
    fighter.body.reserved[3] = 1;
    fighter.animations = (arena_list)ARENA_ANIMATIONS({ARENA_CLIP_FALL, ARENA_KEYS({0, &stand})},
                                                      {ARENA_CLIP_FALL, ARENA_KEYS({0, &stand})});
    fighter.moves.count = 0;
    cr_assert_not(link_sized(&fighter, sizeof fighter));
    cr_assert_str_eq(mistakes, "body.reserved must be zero; are there too many values before it?\n"
                               "animations[1]: id is used twice\n"
                               "moves is missing\n");
}

Test(linking, text_may_be_in_any_script_but_must_be_utf8) {
    arena_fighter fighter = plain;
    fighter.name = "Zo\xc3\xab \xe9\xbe\x8d \xf0\x9f\x94\xa5";
    cr_expect(link_sized(&fighter, sizeof fighter), "%s", mistakes);
    const char *const bad[] = {
        "\x80", "\xc3", "\xc0\xaf", "\xc2\x9b", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xf8\x90\x80\x80"};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        fighter.name = bad[i];
        cr_expect_not(link_sized(&fighter, sizeof fighter), "text %zu", i);
    }
}

Test(linking, structs_built_at_a_smaller_size_have_zeros_for_the_rest) {
    static const int32_t short_hits[2][4] = {{ARENA_HEAD, ARENA_HEAVY, ARENA_LOW, 11},
                                             {ARENA_TORSO, 0, 0, 22}};
    arena_move move = jab;
    move.hits = (arena_list){short_hits, 2, sizeof short_hits[0]};
    arena_fighter fighter = plain;
    fighter.moves = (arena_list)ARENA_MOVES(&move);
    fighter.variables.count = 99;
    cr_assert(link_sized(&fighter, offsetof(arena_fighter, variables)), "%s", mistakes);
    cr_expect_eq(kit.moves[0].hits[0].table.on_hit, 0);
    cr_expect_eq(kit.moves[0].hits[1].table.damage, 22);
    cr_expect_eq(kit.variable_count, 0);
}

Test(linking, a_phase_is_named_once_and_leads_only_within_its_projectile) {
    arena_fighter fighter = plain;
    fighter.projectiles = (arena_list)ARENA_PROJECTILES(
        {"Ball", .strength = 1, .limit = 1,
         .phases = ARENA_PHASES({.ticks = 1, .radius_mm = 10, .name = "Fly"})},
        {"Doll", .strength = 1, .limit = 1,
         .phases = ARENA_PHASES(
             {.ticks = 1, POSED, .name = "Wait", .then = "Fly"},
             {.ticks = 1, POSED, .name = "Fly", .hit = ARENA_HITS({.limb = ARENA_HELD_VICTIM})})});
    cr_expect_not(link_sized(&fighter, sizeof fighter));
    cr_expect(strstr(mistakes, "phase \"Wait\": then is \"Fly\", but this projectile has no phase"), "%s",
              mistakes);
    cr_expect(strstr(mistakes, "projectile \"Doll\": phase \"Fly\": name is used twice"), "%s", mistakes);
    cr_expect(strstr(mistakes, "but a puppet holds nobody"), "%s", mistakes);
    expect_mistake(KICK(POSED, .actions = ARENA_ACTIONS(ARENA_START_PHASE(0, "Nap"))),
                   "name is \"Nap\", but the fighter has no phase of that name");
}
