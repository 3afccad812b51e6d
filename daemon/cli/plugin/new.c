/* `arena plugin new`: a folder with a working plugin to start from. */
#include "base/file.h"
#include "base/text.h"
#include "cli/common/catalog.h"
#include "cli/common/commands.h"
#include "cli/plugin/template.h"
#include "sim/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* "iron-monk" is shown as "Iron Monk". */
static void make_name(const char *id, char name[SIM_ID_BYTES]) {
    text_copy(name, SIM_ID_BYTES, id);
    for (char *letter = name; *letter; letter++) {
        if (letter == name || letter[-1] == ' ') {
            *letter = (char)toupper(*letter);
        } else if (*letter == '-' || *letter == '_') {
            *letter = ' ';
        }
    }
}

static bool write_folder(const char *kind, const char *id, failure *why) {
    if (mkdir(id, ACCESSPERMS) != 0) {
        return errno == EEXIST ? FAIL(why, "%s exists already, and is left as it is; choose another name", id)
                               : FAIL(why, "cannot make the folder %s: %s", id, strerror(errno));
    }
    char name[SIM_ID_BYTES];
    file_path template;
    file_path source;
    make_name(id, name);
    snprintf(template.text, sizeof template.text, BUNDLED_TEMPLATES "/%s.c", kind);
    snprintf(source.text, sizeof source.text, "%s/%s.c", id, id);
    const template_blank blanks[] = {{"@id@", id}, {"@name@", name}, {0}};
    bool written = template_fill(template.text, blanks, source.text, why);
    if (!written) {
        rmdir(id);
    }
    return written;
}

static bool is_bundled(arena_plugin_kind kind, const char *id) {
    failure ignored;
    plugin_registry *registry = catalog_open(&(flag_list){0}, &ignored);
    bool found = registry && plugin_registry_find(registry, kind, id, &ignored);
    plugin_registry_free(registry);
    return found;
}

int command_plugin_new(int argc, char **argv) {
    failure why;
    file_path headers;
    file_path manual;
    if (!file_find_bundled(&headers, BUNDLED_HEADERS "/arena", &why) ||
        !file_find_bundled(&manual, BUNDLED_MANUAL, &why)) {
        return command_fail(&why);
    }
    char reading[3 * PATH_MAX];
    char summary[4 * PATH_MAX];
    snprintf(reading, sizeof reading, "The tutorial is %s/tutorial.md\nThe reference is the headers in %s",
             manual.text, headers.text);
    snprintf(summary, sizeof summary, "Makes the folder NAME, with a working plugin to start from.\n\n%s",
             reading);

    const char *kind = "";
    const char *id = "";
    const flag flags[] = {
        {"KIND", NULL, "fighter or brain", .text = &kind},
        {"NAME", NULL, "its id: up to 31 lower-case letters, digits, - and _", .text = &id},
        {0},
    };
    const flag_table table = {"arena plugin new", summary, flags};
    flags_parse(&table, argc, argv);
    bool is_fighter = strcmp(kind, "fighter") == 0;
    if (!is_fighter && strcmp(kind, "brain") != 0) {
        flags_reject(&table, "KIND is fighter or brain, not \"%s\"", kind);
    }
    if (!sim_text_is_id(id)) {
        flags_reject(&table, "NAME is up to 31 lower-case letters, digits, - and _, not \"%s\"", id);
    }
    if (!write_folder(kind, id, &why)) {
        return command_fail(&why);
    }
    printf("Wrote %s/%s.c. Next:\n\n", id, id);
    printf("  arena plugin dev %s\n      plays it in a browser, and takes up each change as you save\n", id);
    printf("  arena plugin build %s && arena plugin check %s/%s.so\n", id, id, id);
    printf("      makes the one file to ship, and looks for faults\n\n%s\n", reading);
    if (is_bundled(is_fighter ? ARENA_FIGHTER_PLUGIN : ARENA_BRAIN_PLUGIN, id)) {
        printf("\nA bundled %s has the id \"%s\" too. On a server, yours will stand in for it.\n", kind, id);
    }
    return EXIT_SUCCESS;
}
