/* The arguments of one `arena` subcommand: a table that drives both parsing and --help. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    EXIT_USAGE = 2,
    FLAG_MAX_REPEATS = 16,
};

/* The strings point into argv. */
typedef struct flag_list {
    const char *items[FLAG_MAX_REPEATS];
    int count;
} flag_list;

/* Exactly one of the four targets is set. A target keeps its value when the flag is not given. */
typedef struct flag {
    const char *name;  /* "--seed", or an operand's name such as "FILE", which is then required */
    const char *value; /* what --help calls the value, such as "N" */
    const char *help;
    bool *on;
    const char **text;
    flag_list *list;
    int64_t *number;
    int64_t minimum;
    int64_t maximum;
} flag;

typedef struct flag_table {
    const char *command; /* "arena sim" */
    const char *summary;
    const flag *flags;  /* ends at an entry with no name */
    bool takes_secrets; /* so a stray argument is not quoted */
} flag_table;

/* Reads the arguments after the subcommand's name. Answers --help and wrong usage itself, and then exits. */
void flags_parse(const flag_table *table, int argc, char **argv);

/* Says what is wrong with the usage, and exits with EXIT_USAGE. */
_Noreturn void flags_reject(const flag_table *table, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
