/* arena ctl kick, ban, unban and bans */
#include "store/bans.h"
#include "base/buffer.h"
#include "base/clock.h"
#include "base/json_text.h"
#include "base/quantity.h"
#include "cli/common/admin_client.h"
#include "cli/common/commands.h"
#include "cli/common/flags.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MAX_TARGET_BYTES = 64
};

typedef struct request {
    const char *address;
    const char *target;
    const char *reason;
    const char *duration;
    bool as_json;
} request;

#define TARGET_FLAG(asked) \
    { "TARGET", NULL, "a player's id, an address, or a range such as 192.0.2.0/24", .text = &(asked).target }
#define REASON_FLAG(asked) \
    { "--reason", "TEXT", "one line, which the player is shown", .text = &(asked).reason }
#define JSON_FLAG(asked) \
    { "--json", NULL, "print JSON", .on = &(asked).as_json }

static void add_encoded(buffer *path, const char *before, const char *text) {
    buffer_printf(path, "%s", before);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        buffer_printf(path, isalnum(*byte) ? "%c" : "%%%02X", *byte);
    }
}

static void print_term(const json_t *ban) {
    time_t end = (time_t)(json_integer_value(json_object_get(ban, "until_ms")) / MS_PER_SECOND);
    char term[48] = "for good";
    if (end) {
        strftime(term, sizeof term, "until %Y-%m-%d %H:%M:%S UTC", gmtime_r(&end, &(struct tm){0}));
    }
    printf("%s", term);
}

/* The table's flags fill in `asked`. */
static int give_order(const flag_table *table, const request *asked, const char *deed, int argc,
                      char **argv) {
    flags_parse(table, argc, argv);
    failure why;
    int64_t seconds = 0;
    if (asked->duration &&
        !quantity_parse(asked->duration, (quantity_range){UNIT_SECONDS, 1, BAN_MAX_SECONDS}, &seconds,
                        &why)) {
        flags_reject(table, "--for: %s", why.text);
    }
    if (asked->reason && strlen(asked->reason) > BAN_MAX_REASON_BYTES) {
        flags_reject(table, "--reason may be at most %d bytes", BAN_MAX_REASON_BYTES);
    }
    if (strlen(asked->target) > MAX_TARGET_BYTES) {
        flags_reject(table, "TARGET is too long to be a player's id or an address");
    }
    const char *verb = strrchr(table->command, ' ') + 1;
    buffer path = {0};
    buffer_printf(&path, "/%s", verb);
    add_encoded(&path, "?target=", asked->target);
    add_encoded(&path, "&reason=", asked->reason ? asked->reason : "");
    if (seconds) {
        buffer_printf(&path, "&seconds=%" PRId64, seconds);
    }
    json_t *order = admin_ask(asked->address, "POST", (const char *)path.data, &why);
    buffer_free(&path);
    if (!order) {
        return command_fail(&why);
    }
    if (asked->as_json) {
        command_print_json(order);
        return EXIT_SUCCESS;
    }
    printf("%s %s %s", deed, json_text_at(order, "kind"), json_text_at(order, "target"));
    if (strcmp(verb, "ban") == 0) {
        putchar(' ');
        print_term(order);
    }
    puts(".");
    json_decref(order);
    return EXIT_SUCCESS;
}

int command_ctl_kick(int argc, char **argv) {
    request asked = {DEFAULT_ADMIN};
    const flag flags[] = {
        TARGET_FLAG(asked), REASON_FLAG(asked), ADMIN_FLAG(&asked.address), JSON_FLAG(asked), {0}};
    const flag_table table = {
        "arena ctl kick", "Closes the sockets of a player or an address, on every node. They may come back.",
        flags};
    return give_order(&table, &asked, "Kicked", argc, argv);
}

int command_ctl_ban(int argc, char **argv) {
    request asked = {DEFAULT_ADMIN};
    const flag flags[] = {
        TARGET_FLAG(asked),
        {"--for", "TIME", "such as 90s, 12h or 7d (default: for good)", .text = &asked.duration},
        REASON_FLAG(asked),
        ADMIN_FLAG(&asked.address),
        JSON_FLAG(asked),
        {0}};
    const flag_table table = {
        "arena ctl ban", "Sends a player or an address away from every node, and keeps them out.", flags};
    return give_order(&table, &asked, "Banned", argc, argv);
}

int command_ctl_unban(int argc, char **argv) {
    request asked = {DEFAULT_ADMIN};
    const flag flags[] = {TARGET_FLAG(asked), ADMIN_FLAG(&asked.address), JSON_FLAG(asked), {0}};
    const flag_table table = {"arena ctl unban", "Lifts a ban, on every node.", flags};
    return give_order(&table, &asked, "Lifted the ban of", argc, argv);
}

int command_ctl_bans(int argc, char **argv) {
    request asked = {DEFAULT_ADMIN};
    const flag flags[] = {ADMIN_FLAG(&asked.address), JSON_FLAG(asked), {0}};
    flags_parse(&(flag_table){"arena ctl bans", "Lists the bans in force.", flags}, argc, argv);
    failure why;
    json_t *list = admin_ask(asked.address, "GET", "/bans", &why);
    if (!list) {
        return command_fail(&why);
    }
    if (asked.as_json) {
        command_print_json(list);
        return EXIT_SUCCESS;
    }
    size_t index = 0;
    const json_t *ban = NULL;
    json_array_foreach(json_object_get(list, "bans"), index, ban) {
        printf("%-8s %-24s ", json_text_at(ban, "kind"), json_text_at(ban, "target"));
        print_term(ban);
        printf("%s%s\n", *json_text_at(ban, "reason") ? ": " : "", json_text_at(ban, "reason"));
    }
    if (index == 0) {
        puts("Nobody is banned.");
    }
    json_decref(list);
    return EXIT_SUCCESS;
}
