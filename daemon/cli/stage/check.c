/* arena stage check */
#include "atlas/shelf.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    CHECKED_RANK = 1 /* above the bundled files */
};

typedef struct findings {
    int warnings;
    int mistakes;
} findings;

static void on_warning(void *context, const char *text) {
    ((findings *)context)->warnings++;
    printf("warning: %s\n", text);
}

static void on_mistake(void *context, const char *text) {
    ((findings *)context)->mistakes++;
    printf("mistake: %s\n", text);
}

static void print_stage(const atlas_stage *entry) {
    const sim_stage *stage = &entry->stage;
    printf("the stage %s (%s): %g m wide, platforms: %d, pickups: %d\n", stage->id, entry->name,
           (stage->right_mm - stage->left_mm) / 1000.0, stage->platform_count, stage->pickup_count);
}

/* A server may have more plugins than this command was shown, so these are only warnings. */
static void check_plugins(const atlas_gauntlet *gauntlet, const plugin_registry *registry, findings *found) {
    for (const level_plan *plan = gauntlet->levels; plan < gauntlet->levels + gauntlet->level_count; plan++) {
        for (int32_t i = 0; i < plan->level.kind_count; i++) {
            failure why;
            if (!plugin_registry_find(registry, ARENA_FIGHTER_PLUGIN, plan->fighters[i], &why) ||
                !plugin_registry_find(registry, ARENA_BRAIN_PLUGIN, plan->level.kinds[i].brain, &why)) {
                failure_add_context(&why, "level %d: %s", plan->level.number, plan->level.kinds[i].name);
                on_warning(found, why.text);
            }
        }
    }
}

static bool put_file(shelf *files, const char *path, failure *why) {
    return text_has_extension(path, STAGE_SUFFIX) || text_has_extension(path, GAUNTLET_SUFFIX)
               ? shelf_put(files, path, CHECKED_RANK, why)
               : FAIL(why,
                      "%s: it is not a folder, and its name ends in neither " STAGE_SUFFIX
                      " nor " GAUNTLET_SUFFIX,
                      path);
}

static void check(shelf *files, const char *path, const plugin_registry *registry, findings *found) {
    failure why;
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) {
        shelf_put_folder(files, path, CHECKED_RANK, (warning_sink){on_mistake, found});
    } else if (!put_file(files, path, &why)) {
        on_mistake(found, why.text);
    }
    const atlas *whole = shelf_atlas(files);
    for (const atlas_stage *each = whole->stages; each < whole->stages + whole->stage_count; each++) {
        print_stage(each);
    }
    if (!shelf_gauntlet_has_changed(files)) {
        if (whole->stage_count == 0 && found->mistakes == 0) {
            failure_set(&why, "%s has no " STAGE_SUFFIX " or " GAUNTLET_SUFFIX " file", path);
            on_mistake(found, why.text);
        }
        return;
    }
    file_path bundled;
    if (file_find_bundled(&bundled, BUNDLED_GAUNTLET, &why)) {
        shelf_put_folder(files, bundled.text, 0, (warning_sink){on_mistake, found});
    }
    if (shelf_read_gauntlet(files, &why)) {
        check_plugins(&whole->gauntlet, registry, found);
        printf("the gauntlet: chapters: %d, levels: %d\n", whole->gauntlet.chapter_count,
               whole->gauntlet.level_count);
    } else {
        on_mistake(found, why.text);
    }
}

int command_stage_check(int argc, char **argv) {
    const char *path = NULL;
    flag_list folders = {0};
    const flag flags[] = {
        {"PATH", NULL, "a " STAGE_SUFFIX " or " GAUNTLET_SUFFIX " file, or a folder of them", .text = &path},
        CATALOG_FLAG(&folders),
        {0},
    };
    flags_parse(&(flag_table){"arena stage check",
                              "Reads stage and gauntlet files as a server would, over the bundled ones.",
                              flags},
                argc, argv);
    failure why;
    plugin_registry *registry = catalog_open(&folders, &why);
    if (!registry) {
        return command_fail(&why);
    }
    findings found = {0};
    shelf *files = shelf_new((warning_sink){on_warning, &found});
    check(files, path, registry, &found);
    printf("mistakes: %d, warnings: %d\n", found.mistakes, found.warnings);
    shelf_free(files);
    plugin_registry_free(registry);
    return found.mistakes ? EXIT_FAILURE : EXIT_SUCCESS;
}
