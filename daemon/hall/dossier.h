/* A live match as the store holds it for another worker, written and read back (docs/store.md). */
#pragma once

#include "hall/entries.h"

enum {
    DOSSIER_PROOF_BYTES = 32
};

/* It points into itself and into the entry, so it is not to be copied or kept. */
typedef struct dossier {
    store_dossier stored;
    store_match record;
    buffer needs;
    char *terms;
    char proof[DOSSIER_PROOF_BYTES];
    uint8_t descriptor[SIM_DESCRIPTOR_MAX_BYTES];
} dossier;

typedef struct dossier_contents {
    sim_descriptor descriptor;
    char brains[SIM_MAX_FIGHTERS][SIM_ID_BYTES];
    match_terms terms;
    match_past past; /* its log points into what was read */
} dossier_contents;

void dossier_make(dossier *made, const entry *live, int64_t now_ns);
void dossier_free(dossier *made);

/* Takes untrusted bytes. */
bool dossier_read(const store_dossier *stored, dossier_contents *contents, failure *why);

void dossier_write_proof(const match *live, char proof[DOSSIER_PROOF_BYTES]);

/* Appends the words for what this worker can run, with a space before and after each. */
void dossier_list_offers(const plugin_registry *registry, buffer *offers);
