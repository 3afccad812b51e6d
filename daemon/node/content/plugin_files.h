/* The plugin files that a node knows, and the rules by which they make up its roster. No I/O. */
#pragma once

#include "base/list.h"
#include "node/content/rulings.h"
#include "node/shared/roster.h"

typedef enum plugin_standing {
    STANDING_IN_PLAY,
    STANDING_DISABLED,
    STANDING_QUARANTINED,
    STANDING_REPLACED,  /* a bundled one, by one from a plugin folder */
    STANDING_DUPLICATE, /* another file has its id */
    STANDING_NO_ROOM,
} plugin_standing;

typedef struct plugin_file {
    list_link link;
    file_path path;
    bool bundled;
    bool needs_vetting;
    uint64_t vet_from_ms; /* by the loop's clock */
    size_t retries;       /* of what the file holds now */
    failure refusal;      /* of what the file holds now; empty if that passed */

    vet_report good; /* the last version that passed; it has no offers if none did */
    plugin_standing standings[LIBRARY_MAX_PLUGINS];
    bool holds_id[LIBRARY_MAX_PLUGINS]; /* and so keeps it against a newcomer */
} plugin_file;

/* Sets every standing, and fills the roster. Of those with one id, a file in a plugin folder goes before a
 * bundled one, and the one that held the id before another. A quarantined version stands aside. */
void plugin_files_settle(const list *files, const rulings *ruled, roster *made);

/* Gives the file a version that has passed. It keeps the ids that it held. */
void plugin_file_update(const list *files, plugin_file *file, const vet_report *report);

bool plugin_file_offers(const plugin_file *file, const char *id);

/* Appends what one file offers and how that stands, such as: the fighter "ember" (version 12ab) is in play */
void plugin_file_describe(const list *files, const plugin_file *file, buffer *text);

/* For a file that has left the list: appends what has become of each id that it held. */
void plugin_file_describe_loss(const list *files, const plugin_file *gone, buffer *text);

/* {plugins: [...], refused: [...]}, as docs/http-api.md has it. */
json_t *plugin_files_list(const list *files, const rulings *ruled);
