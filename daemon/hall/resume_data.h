/* A live match as the store holds it for another worker, written and read back (docs/store.md). */
#pragma once

#include "hall/entries.h"

enum {
    RESUME_DATA_PROOF_BYTES = 32
};

/* It points into itself and into the entry, so it is not to be copied or kept. */
typedef struct resume_data {
    store_resume_data stored;
    store_match record;
    buffer needs;
    char *terms;
    char proof[RESUME_DATA_PROOF_BYTES];
    uint8_t descriptor[SIM_DESCRIPTOR_MAX_BYTES];
} resume_data;

typedef struct resume_data_contents {
    sim_descriptor descriptor;
    char brains[SIM_MAX_FIGHTERS][SIM_ID_BYTES];
    match_terms terms;
    match_past past; /* its log points into what was read */
} resume_data_contents;

void resume_data_make(resume_data *made, const entry *live, int64_t now_ns);
void resume_data_free(resume_data *made);

/* Takes untrusted bytes. */
bool resume_data_read(const store_resume_data *stored, resume_data_contents *contents, failure *why);

void resume_data_write_proof(const match *live, char proof[RESUME_DATA_PROOF_BYTES]);

/* Appends the words for what this worker can run, with a space before and after each. */
void resume_data_list_offers(const plugin_registry *registry, buffer *offers);
