/* Which plugins are disabled (by id) and which files are quarantined (by hash). Kept in the data folder, so
 * that both outlast a restart. A change that cannot be saved is logged, and holds until then. */
#pragma once

#include "base/digest.h"
#include "base/file.h"

#include <jansson.h>

enum {
    RULINGS_FORMAT = 1,
    RULINGS_MAX_EACH = 1024, /* past this, the oldest is forgotten */
};

typedef struct rulings {
    file_path path;
    json_t *disabled;    /* id: true */
    json_t *quarantined; /* hash: cause */
} rulings;

/* Free it either way. */
bool rulings_load(rulings *self, const char *data_dir, failure *why);
void rulings_free(rulings *self);

bool rulings_is_disabled(const rulings *self, const char *id);
void rulings_set_disabled(rulings *self, const char *id, bool disabled);

/* NULL stands for a file that is not quarantined. */
const char *rulings_quarantine_cause(const rulings *self, const digest *file);
void rulings_set_quarantine(rulings *self, const digest *file, const char *cause);
