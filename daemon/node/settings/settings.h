/* Where the options come from: their defaults, then the config file, then ARENA_* variables, then flags. Only
 * the file is read again for a reload. */
#pragma once

#include "node/settings/options.h"

#define SETTINGS_CONFIG_VARIABLE OPTION_VARIABLE_PREFIX "CONFIG"

enum {
    SETTINGS_MAX_OPTIONS = 64
};

typedef enum setting_source {
    SETTING_FILE, /* or its default */
    SETTING_VARIABLE,
    SETTING_FLAG,
} setting_source;

typedef struct settings {
    const char *path; /* of the config file; NULL for none */
    node_options defaults;
    node_options overrides;
    setting_source sources[SETTINGS_MAX_OPTIONS]; /* in the order of option_table */
} settings;

/* `path` must outlive it. Where that is NULL, ARENA_CONFIG names the file. */
void settings_init(settings *self, const char *path);

/* Reads the options in the environment, and removes those that are secret, which then reach no child
 * process. Logs a warning for a variable that is nearly an option's. */
bool settings_take_variables(settings *self, failure *why);

/* After the variables. Wipes a secret `value`, so that the list of processes no longer shows it. */
bool settings_take_flag(settings *self, const node_option *option, char *value, failure *why);

/* Gives the defaults and the file. */
bool settings_read_file(const settings *self, node_options *options, failure *why);

/* Puts the variables and flags over them. */
void settings_override(const settings *self, node_options *options);
