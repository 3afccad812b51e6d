#include "store/restore.h"

#include "base/text.h"
#include "base/token.h"
#include "store/keys.h"
#include "store/scripts.h"

#include <string.h>

enum {
    WORD_BYTES = 32,
    ID_LENGTH = 12,
    ITEMS_A_KEY = 3,
};

/* What the calls of a script that goes through stages hand on to each other. */
typedef struct progress {
    char verdict[WORD_BYTES];
    failure text;
    char cursor[WORD_BYTES];
} progress;

typedef struct restore {
    char id[ID_LENGTH + 1];
    bool may_replace;
    errand *target;
    restore_contents *contents;
    char cursor[WORD_BYTES];
} restore;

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

static void on_progress(void *context, const redisReply *reply) {
    progress *state = context;
    TEXT_COPY(state->verdict, reply->element[0]->str);
    TEXT_COPY(state->text.text, reply->element[1]->str);
    TEXT_COPY(state->cursor, reply->elements > 2 ? reply->element[2]->str : "");
}

static bool run_stages(errand *server, store_script script, failure *why) {
    progress state = {0};
    do {
        store_command call = script_call(script);
        command_add(&call, state.text.text);
        command_add(&call, state.cursor);
        errand_send(server, call, on_progress, &state);
        if (!errand_finish(server, why)) {
            return false;
        }
    } while (strcmp(state.verdict, "again") == 0);
    return strcmp(state.verdict, "ready") == 0 || FAIL(why, "%s", state.text.text);
}

bool restore_prepare(errand *backup, int database, failure *why) {
    if (!choose_database(backup, database, why) || !run_stages(backup, SCRIPT_RESTORE_FINISH, why)) {
        return false;
    }
    /* However new the backup is, its workers are not using this copy. */
    errand_send(backup, COMMAND("ZUNIONSTORE", KEY_LEASES, "1", KEY_LEASES, "WEIGHTS", "0"), NULL, NULL);
    if (!run_stages(backup, SCRIPT_CHECK_SCHEMA, why)) {
        return false;
    }
    errand_send(backup, script_call(SCRIPT_RESTORE_PREPARE), NULL, NULL);
    return errand_finish(backup, why);
}

/* For a script that gives its refusal, or an empty string. */
static bool ask_target(const restore *self, store_script script, failure *why) {
    store_command command = script_call(script);
    command_add(&command, self->id);
    command_add_number(&command, self->may_replace);
    buffer refusal = {0};
    bool agreed = errand_ask(self->target, command, &refusal, why) &&
                  (refusal.size == 0 || FAIL(why, "%s", (char *)refusal.data));
    buffer_free(&refusal);
    return agreed;
}

static void count(restore_contents *contents, const char *key) {
    contents->accounts += text_after(key, KEY_PLAYER) != NULL;
    contents->replays += text_after(key, KEY_REPLAY) != NULL;
    contents->live_matches += text_after(key, KEY_CHARTER) != NULL;
}

static void stage(restore *self, const redisReply *key, const redisReply *life_ms, const redisReply *value) {
    store_command command = script_call(SCRIPT_RESTORE_STAGE);
    command_add(&command, self->id);
    command_add_bytes(&command, key->str, key->len);
    command_add(&command, life_ms->str);
    command_add_bytes(&command, value->str, value->len);
    errand_send(self->target, command, NULL, NULL);
    count(self->contents, key->str);
}

static void on_page(void *context, const redisReply *reply) {
    restore *self = context;
    TEXT_COPY(self->cursor, reply->element[0]->str);
    for (size_t first = 1; first < reply->elements; first += ITEMS_A_KEY) {
        stage(self, reply->element[first], reply->element[first + 1], reply->element[first + 2]);
    }
}

/* Runs a script on every page of keys, and stages in the target whichever keys it gives. */
static bool scan(restore *self, errand *scanned, store_script script, failure *why) {
    TEXT_COPY(self->cursor, "0");
    do {
        store_command page = script_call(script);
        command_add(&page, self->id);
        command_add(&page, self->cursor);
        errand_send(scanned, page, on_page, self);
        if (!errand_finish(scanned, why) || !errand_finish(self->target, why)) {
            return false;
        }
    } while (strcmp(self->cursor, "0") != 0);
    return true;
}

static void add_outcome(failure *why, const char *outcome) {
    failure cause = *why;
    failure_set(why, "%.300s (%s)", cause.text, outcome);
}

/* Gives back the memory, which may be what the target has run out of. */
static void abandon(restore *self) {
    failure ignored;
    errand_forgive(self->target);
    scan(self, self->target, SCRIPT_RESTORE_DISCARD, &ignored);
}

bool restore_copy(errand *backup, errand *target, restore_contents *contents, bool may_replace,
                  failure *why) {
    restore self = {.may_replace = may_replace, .target = target, .contents = contents};
    token_make(self.id, ID_LENGTH, TOKEN_ALPHABET);
    if (!run_stages(target, SCRIPT_RESTORE_FINISH, why) || !ask_target(&self, SCRIPT_RESTORE_CLAIM, why)) {
        return false;
    }
    if (!scan(&self, target, SCRIPT_RESTORE_DISCARD, why) || !scan(&self, backup, SCRIPT_RESTORE_READ, why)) {
        abandon(&self);
        add_outcome(why, "the data that was there is unchanged");
        return false;
    }
    if (!ask_target(&self, SCRIPT_RESTORE_COMMIT, why)) {
        abandon(&self);
        return false;
    }
    if (!run_stages(target, SCRIPT_RESTORE_FINISH, why)) {
        add_outcome(why, "the whole backup is in Redis, and the next node to start puts it in place");
        return false;
    }
    return true;
}
