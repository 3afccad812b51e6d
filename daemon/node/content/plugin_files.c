#include "node/content/plugin_files.h"

#include "proto/text.h"

#include <string.h>

static const struct {
    const char *name;
    const char *phrase;
} standing_words[] = {
    [STANDING_IN_PLAY] = {"in_play", "is in play"},
    [STANDING_DISABLED] = {"disabled", "is disabled"},
    [STANDING_QUARANTINED] = {"quarantined", "is quarantined"},
    [STANDING_REPLACED] = {"replaced", "is replaced by"},
    [STANDING_DUPLICATE] = {"duplicate", "is passed over, since that id belongs to"},
    [STANDING_NO_ROOM] = {"no_room", "is passed over, since the roster is full"},
};

/* One offer of one file. */
typedef struct claim {
    plugin_file *file;
    int32_t index;
} claim;

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name being declared
#define FOR_EACH_CLAIM(each, files) \
    LIST_EACH(link, files)          \
    for (claim each = {link->owner, 0}; each.index < each.file->good.offer_count; each.index++)
// NOLINTEND(bugprone-macro-parentheses)

static const vet_offer *offer_of(claim made) {
    return &made.file->good.offers[made.index];
}

static bool is_for(claim made, const vet_offer *offer) {
    return offer_of(made)->kind == offer->kind && strcmp(offer_of(made)->id, offer->id) == 0;
}

static int strength(claim made) {
    return made.file->bundled ? 1 : 2 + made.file->holds_id[made.index];
}

static claim find_strongest(const list *files, const rulings *ruled, const vet_offer *offer) {
    claim best = {0};
    FOR_EACH_CLAIM(each, files) {
        if (is_for(each, offer) && !rulings_quarantine_cause(ruled, &each.file->good.file) &&
            (!best.file || strength(each) > strength(best))) {
            best = each;
        }
    }
    return best;
}

static plugin_standing enter(roster *made, claim winner) {
    for (size_t i = 0; i < made->count; i++) {
        if (is_for(winner, &made->entries[i].offer)) {
            return STANDING_IN_PLAY;
        }
    }
    if (made->count == PLUGIN_MAX_COUNT) {
        return STANDING_NO_ROOM;
    }
    made->entries[made->count++] = (roster_entry){winner.file->good.file, *offer_of(winner)};
    return STANDING_IN_PLAY;
}

/* The first claim to an id gives the winner its place, so a replacement stands where the original did. */
static void settle_claim(const list *files, const rulings *ruled, claim own, roster *made) {
    claim winner = find_strongest(files, ruled, offer_of(own));
    bool holds = winner.file == own.file;
    plugin_standing standing = STANDING_DISABLED;
    if (winner.file && !rulings_is_disabled(ruled, offer_of(own)->id)) {
        standing = enter(made, winner);
    }
    if (rulings_quarantine_cause(ruled, &own.file->good.file)) {
        standing = STANDING_QUARANTINED;
    } else if (!holds) {
        standing = own.file->bundled ? STANDING_REPLACED : STANDING_DUPLICATE;
    }
    own.file->standings[own.index] = standing;
    own.file->holds_id[own.index] = holds;
}

void plugin_files_settle(const list *files, const rulings *ruled, roster *made) {
    made->count = 0;
    for (arena_plugin_kind kind = ARENA_FIGHTER_PLUGIN; kind <= ARENA_BRAIN_PLUGIN; kind++) {
        FOR_EACH_CLAIM(each, files) {
            if (offer_of(each)->kind == kind) {
                settle_claim(files, ruled, each, made);
            }
        }
    }
}

static const plugin_file *find_holder(const list *files, const vet_offer *offer) {
    FOR_EACH_CLAIM(each, files) {
        if (is_for(each, offer) && each.file->holds_id[each.index]) {
            return each.file;
        }
    }
    return NULL;
}

void plugin_file_update(const list *files, plugin_file *file, const vet_report *report) {
    bool holds[LIBRARY_MAX_PLUGINS] = {false};
    for (int32_t i = 0; i < report->offer_count; i++) {
        holds[i] = find_holder(files, &report->offers[i]) == file;
    }
    memcpy(file->holds_id, holds, sizeof holds);
    file->good = *report;
    file->refusal = (failure){0};
}

bool plugin_file_offers(const plugin_file *file, const char *id) {
    for (int32_t i = 0; i < file->good.offer_count; i++) {
        if (strcmp(file->good.offers[i].id, id) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_bundled_too(const list *files, const vet_offer *offer) {
    FOR_EACH_CLAIM(each, files) {
        if (each.file->bundled && is_for(each, offer)) {
            return true;
        }
    }
    return false;
}

void plugin_file_describe(const list *files, const plugin_file *file, buffer *text) {
    for (int32_t i = 0; i < file->good.offer_count; i++) {
        const vet_offer *offer = &file->good.offers[i];
        const plugin_file *holder = find_holder(files, offer);
        plugin_standing standing = file->standings[i];
        buffer_printf(text, "%sthe %s \"%s\" (version %s) %s", i ? "; " : "", plugin_kind_name(offer->kind),
                      offer->id, file->good.version, standing_words[standing].phrase);
        if (holder && (standing == STANDING_REPLACED || standing == STANDING_DUPLICATE)) {
            buffer_printf(text, " %s", holder->path.text);
        } else if (standing == STANDING_IN_PLAY && !file->bundled && is_bundled_too(files, offer)) {
            buffer_printf(text, " in place of the bundled one");
        }
    }
}

void plugin_file_describe_loss(const list *files, const plugin_file *gone, buffer *text) {
    for (int32_t i = 0; i < gone->good.offer_count; i++) {
        const vet_offer *offer = &gone->good.offers[i];
        const plugin_file *heir = find_holder(files, offer);
        if (gone->holds_id[i] || !heir) {
            buffer_printf(text, "%s the %s \"%s\" %s%s", text->size ? ";" : ":",
                          plugin_kind_name(offer->kind), offer->id, heir ? "now comes from " : "is retired",
                          heir ? heir->path.text : "");
        }
    }
}

/* A path or a cause need not be UTF-8. */
static json_t *as_json(const char *text) {
    char valid[PATH_MAX];
    PROTO_SET_TEXT(valid, text);
    return text ? json_string(valid) : json_null();
}

json_t *plugin_files_list(const list *files, const rulings *ruled) {
    json_t *plugins = json_array();
    FOR_EACH_CLAIM(each, files) {
        const plugin_file *file = each.file;
        json_array_append_new(plugins,
                              json_pack("{s:s,s:s,s:s,s:s,s:o,s:o,s:b}", "id", offer_of(each)->id, "kind",
                                        plugin_kind_name(offer_of(each)->kind), "version", file->good.version,
                                        "state", standing_words[file->standings[each.index]].name, "cause",
                                        as_json(rulings_quarantine_cause(ruled, &file->good.file)), "file",
                                        as_json(file->path.text), "bundled", file->bundled));
    }
    json_t *refused = json_array();
    LIST_EACH(link, files) {
        const plugin_file *file = link->owner;
        if (file->refusal.text[0]) {
            json_array_append_new(refused, json_pack("{s:o,s:o}", "file", as_json(file->path.text), "cause",
                                                     as_json(file->refusal.text)));
        }
    }
    return json_pack("{s:o,s:o}", "plugins", plugins, "refused", refused);
}
