#include "cli/common/flags.h"

#include "base/suggestion.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_operand(const flag *entry) {
    return entry->name[0] != '-';
}

static _Noreturn void print_help(const flag_table *table) {
    printf("Usage: %s", table->command);
    for (const flag *entry = table->flags; entry->name; entry++) {
        if (is_operand(entry)) {
            printf(" %s", entry->name);
        }
    }
    printf(" [flags]\n\n%s\n\n", table->summary);
    for (const flag *entry = table->flags; entry->name; entry++) {
        char form[64];
        snprintf(form, sizeof form, "%s %s", entry->name, entry->value ? entry->value : "");
        printf("  %-27s  %s\n", form, entry->help);
    }
    printf("  %-27s  %s\n", "--help", "print this");
    exit(EXIT_SUCCESS);
}

void flags_reject(const flag_table *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", table->command);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "; see %s --help\n", table->command);
    va_end(arguments);
    exit(EXIT_USAGE);
}

static void store(const flag_table *table, const flag *entry, const char *value) {
    if (entry->text) {
        *entry->text = value;
    } else if (entry->list) {
        if (entry->list->count == FLAG_MAX_REPEATS) {
            flags_reject(table, "%s may be given at most %d times", entry->name, FLAG_MAX_REPEATS);
        }
        entry->list->items[entry->list->count++] = value;
    } else {
        char *end = NULL;
        errno = 0;
        int64_t number = strtoll(value, &end, 10);
        if (errno || end == value || *end || number < entry->minimum || number > entry->maximum) {
            flags_reject(table, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                         entry->name, entry->minimum, entry->maximum, value);
        }
        *entry->number = number;
    }
}

static const flag *find_flag(const flag_table *table, const char *name, size_t length) {
    for (const flag *entry = table->flags; entry->name; entry++) {
        if (strlen(entry->name) == length && strncmp(entry->name, name, length) == 0) {
            return entry;
        }
    }
    char typed[64];
    size_t shown = strcspn(name, "=: "); /* a value that is run into its flag may be a secret */
    snprintf(typed, sizeof typed, "%.*s", (int)shown, name);
    suggestion meant = {typed};
    for (const flag *entry = table->flags; entry->name; entry++) {
        suggestion_offer(&meant, entry->name);
    }
    if (meant.best[0]) {
        flags_reject(table, "unknown flag %s%s (did you mean %s?)", typed, shown < length ? "..." : "",
                     meant.best);
    }
    flags_reject(table, "unknown flag %s", typed);
}

/* Returns how many arguments it used. */
static int parse_flag(const flag_table *table, const char *argument, const char *next) {
    size_t length = strcspn(argument, "=");
    const flag *entry = find_flag(table, argument, length);
    bool has_value = argument[length] == '=';
    if (entry->on) {
        if (has_value) {
            flags_reject(table, "%s takes no value", entry->name);
        }
        *entry->on = true;
        return 1;
    }
    if (!has_value && !next) {
        flags_reject(table, "%s needs a value", entry->name);
    }
    store(table, entry, has_value ? argument + length + 1 : next);
    return has_value ? 1 : 2;
}

static const flag *next_operand(const flag *from) {
    while (from->name && !is_operand(from)) {
        from++;
    }
    return from;
}

void flags_parse(const flag_table *table, int argc, char **argv) {
    const flag *operand = next_operand(table->flags);
    for (int i = 0; i < argc;) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help(table);
        }
        if (argv[i][0] == '-' && argv[i][1]) {
            i += parse_flag(table, argv[i], i + 1 < argc ? argv[i + 1] : NULL);
        } else if (operand->name) {
            store(table, operand, argv[i++]);
            operand = next_operand(operand + 1);
        } else if (table->takes_secrets || text_may_hold_password(argv[i])) {
            flags_reject(table, "unexpected argument at position %d; a value with spaces needs quotes",
                         i + 1);
        } else {
            flags_reject(table, "unexpected argument \"%s\"", argv[i]);
        }
    }
    if (operand->name) {
        flags_reject(table, "%s is missing", operand->name);
    }
}
