/* The daemon's entry: settings from the defaults, then the config file, the variables and the flags. */
#include "cli/common/flags.h"
#include "node/content/vetting.h"
#include "node/settings/config_text.h"
#include "node/shared/channel.h"
#include "node/supervisor/supervisor.h"
#include "node/worker/worker.h"

#include <assert.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_OPTIONS = SETTINGS_MAX_OPTIONS,
    OWN_FLAGS = 4,
    HELP_BYTES = 160,
};

typedef struct command_line {
    flag_table table;
    flag flags[OWN_FLAGS + MAX_OPTIONS + 1];
    option_name names[MAX_OPTIONS];
    char help[MAX_OPTIONS][HELP_BYTES];
    flag_list values[MAX_OPTIONS]; /* in the order of option_table */
    const char *config;
    bool check_config;
    bool sample_config;
    bool version;
} command_line;

static void parse_command_line(command_line *line, int argc, char **argv) {
    assert(option_count <= MAX_OPTIONS);
    flag *next = line->flags;
    *next++ = (flag){"--config", "FILE", "an INI file of these settings ($" SETTINGS_CONFIG_VARIABLE ")",
                     .text = &line->config};
    *next++ = (flag){"--check-config", NULL, "print the settings that would apply, and exit",
                     .on = &line->check_config};
    *next++ = (flag){"--sample-config", NULL, "print a config file that explains every setting, and exit",
                     .on = &line->sample_config};
    for (size_t i = 0; i < option_count; i++) {
        const node_option *option = &option_table[i];
        line->names[i] = option_flag(option);
        snprintf(line->help[i], HELP_BYTES, option->initial ? "%s (%s)" : "%s", option->help,
                 option->initial);
        *next++ = (flag){line->names[i].text, option->value, line->help[i], .list = &line->values[i]};
    }
    *next = (flag){"--version", NULL, "print the version", .on = &line->version};
    line->table = (flag_table){
        "arenad",
        "Runs the Arena game server. Defaults are in parentheses.\n"
        "A flag such as --max-matches overrides the variable ARENA_MAX_MATCHES, which overrides the key\n"
        "max_matches in the file. SIGHUP reloads the file.",
        line->flags, .takes_secrets = true};
    flags_parse(&line->table, argc - 1, argv + 1);
}

static void take_flags(settings *sources, const command_line *line) {
    for (size_t i = 0; i < option_count; i++) {
        for (int given = 0; given < line->values[i].count; given++) {
            failure why;
            char *in_argv = (char *)line->values[i].items[given];
            if (!settings_take_flag(sources, &option_table[i], in_argv, &why)) {
                flags_reject(&line->table, "%s: %s", line->names[i].text, why.text);
            }
        }
    }
}

static bool print(buffer *text, failure *why) {
    bool printed = fwrite(text->data, 1, text->size, stdout) == text->size && fflush(stdout) == 0;
    buffer_free(text);
    return printed || FAIL(why, "cannot write to standard output");
}

static bool run(const command_line *line, failure *why) {
    buffer text = {0};
    if (line->sample_config) {
        config_text_sample(&text);
        return print(&text, why);
    }
    settings sources;
    settings_init(&sources, line->config);
    if (!settings_take_variables(&sources, why)) {
        return false;
    }
    take_flags(&sources, line);
    node_options options;
    if (!settings_read_file(&sources, &options, why)) {
        return false;
    }
    settings_override(&sources, &options);
    if (!options_protect_admin(&options, &options.admin_listen, why)) {
        return false;
    }
    if (!line->check_config) {
        return supervisor_run(&sources, &options, why);
    }
    config_text_of(&options, &text);
    return print(&text, why);
}

/* If one of the standard three were closed, the next socket would take its number, and get the log. */
static void fill_standard_descriptors(void) {
    int descriptor = 0;
    do {
        descriptor = open("/dev/null", O_RDWR);
    } while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0) {
        close(descriptor);
    }
}

int main(int argc, char **argv) {
    fill_standard_descriptors();
    signal(SIGPIPE, SIG_IGN);
    if (sodium_init() < 0) {
        fprintf(stderr, "arenad: cannot start libsodium\n");
        return EXIT_FAILURE;
    }
    if (argc == 2 && strcmp(argv[0], WORKER_PROGRAM_NAME) == 0) {
        return worker_run(argv[1]);
    }
    if (argc > 0 && strcmp(argv[0], VETTING_PROGRAM_NAME) == 0) {
        return vetting_run_child(argc, argv);
    }
    command_line line = {0};
    parse_command_line(&line, argc, argv);
    if (line.version) {
        printf("arenad %s\n", ARENA_VERSION);
        return EXIT_SUCCESS;
    }
    failure why;
    if (!run(&line, &why)) {
        log_last_words(why.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
