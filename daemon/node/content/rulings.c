#include "node/content/rulings.h"

#include "base/log.h"
#include "node/shared/data_folder.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool take(rulings *self, json_t *kept, failure *why) {
    int format = 0;
    if (json_unpack(kept, "{s:i}", "format", &format) == 0 && format > RULINGS_FORMAT) {
        return FAIL(why, "%s has format %d, and this arenad knows only %d; upgrade arenad", self->path.text,
                    format, RULINGS_FORMAT);
    }
    return (json_object_update(self->disabled, json_object_get(kept, "disabled")) == 0 &&
            json_object_update(self->quarantined, json_object_get(kept, "quarantined")) == 0) ||
           FAIL(why, "%s is damaged; mend it, or delete it to enable every plugin", self->path.text);
}

bool rulings_load(rulings *self, const char *data_dir, failure *why) {
    *self = (rulings){.disabled = json_object(), .quarantined = json_object()};
    if (!file_join(&self->path, data_dir, DATA_RULINGS, why)) {
        return false;
    }
    if (access(self->path.text, F_OK) != 0) {
        return true;
    }
    json_t *kept = json_load_file(self->path.text, 0, NULL);
    bool taken = take(self, kept, why);
    json_decref(kept);
    return taken;
}

void rulings_free(rulings *self) {
    json_decref(self->disabled);
    json_decref(self->quarantined);
}

static void save(const rulings *self) {
    json_t *whole = json_pack("{s:i,s:O,s:O}", "format", RULINGS_FORMAT, "disabled", self->disabled,
                              "quarantined", self->quarantined);
    char *text = json_dumps(whole, JSON_INDENT(2));
    failure why;
    if (text && !file_write(self->path.text, text, strlen(text), &why)) {
        log_error("%s; the change will not outlast a restart", why.text);
    }
    free(text);
    json_decref(whole);
}

static void set(rulings *self, json_t *table, const char *key, json_t *stolen) {
    if (stolen) {
        json_object_set_new(table, key, stolen);
    } else if (json_object_del(table, key) != 0) {
        return;
    }
    if (json_object_size(table) > RULINGS_MAX_EACH) {
        json_object_del(table, json_object_iter_key(json_object_iter(table)));
    }
    save(self);
}

bool rulings_is_disabled(const rulings *self, const char *id) {
    return json_is_true(json_object_get(self->disabled, id));
}

void rulings_set_disabled(rulings *self, const char *id, bool disabled) {
    set(self, self->disabled, id, disabled ? json_true() : NULL);
}

const char *rulings_quarantine_cause(const rulings *self, const digest *file) {
    return json_string_value(json_object_get(self->quarantined, file->hex));
}

void rulings_set_quarantine(rulings *self, const digest *file, const char *cause) {
    set(self, self->quarantined, file->hex, cause ? json_string(cause) : NULL);
}
