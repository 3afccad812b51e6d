#include "store/restore.h"

#include "base/text.h"
#include "store/keys.h"
#include "store/scripts.h"

#include <string.h>

enum {
    WORD_BYTES = 32,
    RESTORE_ARGUMENTS = 3,
};

/* What the calls of one script hand on to each other. */
typedef struct progress {
    char verdict[WORD_BYTES];
    failure text;
    char cursor[WORD_BYTES];
    errand *target;
    restore_contents *contents;
} progress;

static store_command script_call(store_script script) {
    return COMMAND("EVAL", store_script_source(script), "0");
}

static void select_database(errand *backup, int database) {
    store_command select = COMMAND("SELECT");
    command_add_number(&select, database);
    errand_send(backup, select, NULL, NULL);
}

static void keep_truth(void *truth, const redisReply *reply) {
    *(bool *)truth = reply->integer > 0;
}

static bool choose_database(errand *backup, int wanted, failure *why) {
    bool is_ours[RESTORE_MAX_DATABASES] = {false};
    for (int database = 0; database < RESTORE_MAX_DATABASES; database++) {
        select_database(backup, database);
        errand_send(backup, COMMAND("EXISTS", KEY_SCHEMA), keep_truth, &is_ours[database]);
    }
    if (!errand_finish(backup, why)) {
        return false;
    }
    int chosen = -1;
    for (int database = 0; database < RESTORE_MAX_DATABASES; database++) {
        if (!is_ours[database] || (wanted != RESTORE_ONLY_DATABASE && wanted != database)) {
            continue;
        }
        if (chosen >= 0) {
            return FAIL(why, "it has Arena data in databases %d and %d; choose one with --from-db", chosen,
                        database);
        }
        chosen = database;
    }
    if (chosen < 0) {
        return FAIL(why, "it has no Arena data%s",
                    wanted == RESTORE_ONLY_DATABASE ? "" : " in that database");
    }
    select_database(backup, chosen);
    return true;
}

static void on_schema(void *context, const redisReply *reply) {
    progress *state = context;
    TEXT_COPY(state->verdict, reply->element[0]->str);
    TEXT_COPY(state->text.text, reply->element[1]->str);
    TEXT_COPY(state->cursor, reply->elements > 2 ? reply->element[2]->str : "");
}

static bool upgrade(errand *backup, restore_contents *contents, failure *why) {
    /* However new the backup is, its workers are not using this copy. */
    errand_send(backup, COMMAND("ZUNIONSTORE", KEY_LEASES, "1", KEY_LEASES, "WEIGHTS", "0"), NULL, NULL);
    progress state = {0};
    do {
        store_command check = script_call(SCRIPT_CHECK_SCHEMA);
        command_add(&check, state.text.text);
        command_add(&check, state.cursor);
        errand_send(backup, check, on_schema, &state);
        if (!errand_finish(backup, why)) {
            return false;
        }
    } while (strcmp(state.verdict, "again") == 0);
    TEXT_COPY(contents->version, state.text.text);
    return strcmp(state.verdict, "ready") == 0 || FAIL(why, "%s", state.text.text);
}

bool restore_prepare(errand *backup, int database, restore_contents *contents, failure *why) {
    return choose_database(backup, database, why) && upgrade(backup, contents, why) &&
           errand_ask(backup, script_call(SCRIPT_RESTORE_PREPARE), &contents->mark, why);
}

static bool claim(errand *target, const restore_contents *contents, bool may_replace, failure *why) {
    store_command command = script_call(SCRIPT_RESTORE_CLAIM);
    command_add_bytes(&command, contents->mark.data, contents->mark.size);
    command_add_number(&command, may_replace);
    buffer refusal = {0};
    bool claimed = errand_ask(target, command, &refusal, why) &&
                   (refusal.size == 0 || FAIL(why, "%s", (char *)refusal.data));
    buffer_free(&refusal);
    return claimed;
}

static void count(restore_contents *contents, const char *key) {
    contents->accounts += text_after(key, KEY_PLAYER) != NULL;
    contents->replays += text_after(key, KEY_REPLAY) != NULL;
    contents->live_matches += text_after(key, KEY_CHARTER) != NULL;
}

static void on_page(void *context, const redisReply *reply) {
    progress *state = context;
    TEXT_COPY(state->cursor, reply->element[0]->str);
    for (size_t first = 1; first < reply->elements; first += RESTORE_ARGUMENTS) {
        store_command restore = COMMAND("RESTORE");
        for (size_t i = first; i < first + RESTORE_ARGUMENTS; i++) {
            command_add_bytes(&restore, reply->element[i]->str, reply->element[i]->len);
        }
        command_add(&restore, "REPLACE");
        errand_send(state->target, restore, NULL, NULL);
        count(state->contents, reply->element[first]->str);
    }
}

/* Runs a script on every page of keys, and writes to the target whichever keys it gives. */
static bool scan(errand *scanned, store_script script, errand *target, restore_contents *contents,
                 failure *why) {
    progress state = {.cursor = "0", .target = target, .contents = contents};
    do {
        store_command page = script_call(script);
        command_add(&page, state.cursor);
        errand_send(scanned, page, on_page, &state);
        if (!errand_finish(scanned, why) || !errand_finish(target, why)) {
            return false;
        }
    } while (strcmp(state.cursor, "0") != 0);
    return true;
}

bool restore_copy(errand *backup, errand *target, restore_contents *contents, bool may_replace,
                  failure *why) {
    if (!claim(target, contents, may_replace, why) ||
        !scan(target, SCRIPT_RESTORE_CLEAR, target, contents, why) ||
        !scan(backup, SCRIPT_RESTORE_READ, target, contents, why)) {
        return false;
    }
    errand_send(target, COMMAND("SET", KEY_SCHEMA, contents->version), NULL, NULL);
    return errand_finish(target, why);
}
