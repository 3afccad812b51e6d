#include "cli/sim/options.h"

#include "base/text.h"
#include "cli/common/catalog.h"

enum {
    MAX_MATCHES = 10000000
};

options options_from_flags(int argc, char **argv) {
    options given = {.ticks = INT32_MAX, .matches = 1};
    const flag flags[] = {
        {"--seat", "FIGHTER[:BRAIN]", "once for each seat; one with no brain follows the script",
         .list = &given.seats},
        {"--mode", "MODE", "duel (the default), brawl, teams or gauntlet", .text = &given.mode},
        {"--stage", "ID", "the stage (dojo; in a brawl, one chosen by the seed)", .text = &given.stage},
        {"--level", "N", "play this level of the gauntlet (1)", .number = &given.level, 1, SIM_MAX_LEVEL},
        {"--purse", "N", "the coins that a seat takes into a level; once for each, in order (0)",
         .list = &given.purses},
        {"--stage-dir", "DIR", "read the stages and levels there too (may be repeated)",
         .list = &given.stage_folders},
        {"--stage-from", "REPLAY", "take the mode, and the stage or level, from that replay",
         .text = &given.stage_from},
        {"--seed", "N", "match k uses this plus k (0)", .number = &given.seed, 0, UINT32_MAX},
        {"--rounds", "N", "rounds needed to win a duel (2); lives in a brawl (3)", .number = &given.rounds, 1,
         SIM_MAX_ROUNDS},
        {"--round-seconds", "N", "the length of a round (99; in a brawl, 240)",
         .number = &given.round_seconds, 1, SIM_MAX_ROUND_SECONDS},
        {"--inputs", "FILE", "a script of lines: TICK SEAT DIRECTION [BUTTONS]", .text = &given.inputs},
        {"--ticks", "N", "stop each match after this many", .number = &given.ticks, 0, INT32_MAX},
        {"--matches", "N", "how many to run (1)", .number = &given.matches, 1, MAX_MATCHES},
        CATALOG_FLAG(&given.folders),
        {"--save", "REPLAY", "write the match's replay", .text = &given.save},
        {"--trace", NULL, "print a line of JSON for each tick", .on = &given.trace},
        {"--json", NULL, "print the result as JSON", .on = &given.as_json},
        {0},
    };
    const flag_table table = {"arena sim", "Runs matches with no network, as fast as possible.", flags};
    flags_parse(&table, argc, argv);
    if (given.seats.count < 1 || given.seats.count > SIM_MAX_FIGHTERS) {
        flags_reject(&table, "give --seat once for each seat, up to %d times", SIM_MAX_FIGHTERS);
    }
    if (given.stage_from && (given.mode || given.stage || given.level || given.purses.count)) {
        flags_reject(&table, "--stage-from cannot go with --mode, --stage, --level or --purse");
    }
    if (given.mode && sim_mode_find(given.mode) == SIM_NONE) {
        flags_reject(&table, "--mode is duel, brawl, teams or gauntlet, not \"%s\"", given.mode);
    }
    given.mode = given.level && !given.mode ? sim_mode_name(SIM_MODE_GAUNTLET) : given.mode;
    bool is_gauntlet = given.mode && sim_mode_find(given.mode) == SIM_MODE_GAUNTLET;
    if (is_gauntlet ? given.stage != NULL : given.level != 0) {
        flags_reject(&table, "--level is for the gauntlet, and --stage for the other modes");
    }
    for (int i = 0; i < given.purses.count; i++) {
        if (!is_gauntlet || i >= given.seats.count ||
            !text_to_number(given.purses.items[i], 0, SIM_MAX_PURSE, &given.coins[i])) {
            flags_reject(&table,
                         "--purse is a number from 0 to %d, at most once for each seat of the gauntlet",
                         SIM_MAX_PURSE);
        }
    }
    if (given.trace && given.as_json) {
        flags_reject(&table, "--trace and --json cannot go together");
    }
    if (given.save && given.matches > 1) {
        flags_reject(&table, "--save holds one match, so it cannot go with --matches");
    }
    return given;
}
