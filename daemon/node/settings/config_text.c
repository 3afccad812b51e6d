#include "node/settings/config_text.h"

#include "base/ini_file.h"
#include "node/settings/option_values.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum {
    COMMENT_COLUMNS = 100
};

static const char preface[] =
    "# Settings for arenad:  arenad --config arenad.conf\n"
    "#\n"
    "# Each is shown with its default, or with an example where it has none or the machine decides.\n"
    "# Remove the \";\" to change one. A variable such as ARENA_MAX_MATCHES overrides this file, and a flag\n"
    "# such as --max-matches overrides both. arenad --config arenad.conf --check-config prints what would\n"
    "# apply, and arena ctl reload applies this file to a running arenad.\n"
    "# Times and sizes take units, such as 30s, 5min and 64kB. A relative path starts from this file's "
    "folder.\n";

static bool opens_section(const node_option *option) {
    return option == option_table || strcmp(option->section, option[-1].section) != 0;
}

void config_text_of(const node_options *options, buffer *text) {
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        if (opens_section(option)) {
            buffer_printf(text, "%s[%s]\n", option == option_table ? "" : "\n", option->section);
        }
        option_print(options, option, text);
    }
}

static void print_comment(buffer *text, const char *words) {
    while (*words) {
        size_t length = strlen(words);
        const char *gap = length > COMMENT_COLUMNS ? memrchr(words, ' ', COMMENT_COLUMNS) : NULL;
        length = gap ? (size_t)(gap - words) : length;
        buffer_printf(text, "# %.*s\n", (int)length, words);
        words += length + (gap != NULL);
    }
}

static void print_bounds(buffer *text, const node_option *option) {
    if (option->kind == OPTION_NUMBER) {
        buffer_printf(text, "From %" PRId64 " to %" PRId64 "%s%s. ", option->minimum, option->maximum,
                      option->unit == UNIT_NONE ? "" : " ", quantity_unit_name(option->unit));
    } else if (option->kind == OPTION_CHOICE) {
        for (const char *const *choice = option->choices; *choice; choice++) {
            buffer_printf(text, "%s%s%s", choice == option->choices ? "One of " : "", *choice,
                          choice[1] ? ", " : ". ");
        }
    } else if (option_repeats(option)) {
        buffer_printf(text, "Up to %d, a line each. ",
                      option->kind == OPTION_PATHS ? NODE_MAX_FOLDERS : NODE_MAX_WORDS);
    }
}

static void explain(buffer *text, const node_option *option) {
    buffer words = {0};
    buffer_printf(&words, "%c%s.%s%s", toupper((unsigned char)option->help[0]), option->help + 1,
                  option->note ? " " : "", option->note ? option->note : "");
    print_comment(text, (const char *)words.data);
    buffer_free(&words);
    buffer_printf(text, "# ");
    print_bounds(text, option);
    buffer_printf(text, "%s\n;", option->is_live ? "A reload applies it." : "Needs a restart.");
    const char *shown = option->initial ? option->initial : option->example;
    ini_print_entry(text, option->key, shown ? shown : "");
}

void config_text_sample(buffer *text) {
    buffer_printf(text, "%s", preface);
    for (const node_option *option = option_table; option < option_table + option_count; option++) {
        if (opens_section(option)) {
            buffer_printf(text, "\n[%s]\n", option->section);
        }
        buffer_printf(text, "\n");
        explain(text, option);
    }
}
