#include "sim/fields.h"

#include "sim/text.h"

typedef struct field {
    const char *name;
    int32_t count; /* 0 for a single word */
} field;

#define NAME_ONE(name) {#name, 0},
#define NAME_MANY(name, count) {#name, count},

static const field match_fields[] = {SIM_MATCH_FIELDS(NAME_ONE, NAME_MANY)};
static const field fighter_fields[] = {SIM_FIGHTER_FIELDS(NAME_ONE, NAME_MANY)};
static const field projectile_fields[] = {SIM_PROJECTILE_FIELDS(NAME_ONE, NAME_MANY)};
static const field entrant_fields[] = {SIM_ENTRANT_FIELDS(NAME_ONE, NAME_MANY)};

enum {
    FIRST_FIGHTER_WORD = offsetof(sim_state, fighters) / sizeof(int32_t),
    FIRST_PROJECTILE_WORD = offsetof(sim_state, projectiles) / sizeof(int32_t),
    FIRST_ENTRANT_WORD = offsetof(sim_state, entrants) / sizeof(int32_t),
    BLOCK_WORDS = 8, /* compared at once, since most words do not change */
    ENTRANT_WORDS = sizeof(sim_entrant) / sizeof(int32_t),
    FIGHTER_WORDS = sizeof(sim_fighter) / sizeof(int32_t),
    PROJECTILE_WORDS = sizeof(sim_projectile) / sizeof(int32_t),
};

sim_spans sim_spans_in_use(const sim_descriptor *descriptor) {
    int32_t slots = sim_input_count(descriptor);
    return (sim_spans){{
        {0, FIRST_FIGHTER_WORD + slots * FIGHTER_WORDS},
        {FIRST_PROJECTILE_WORD, slots * SIM_PROJECTILES_EACH * PROJECTILE_WORDS},
        {FIRST_ENTRANT_WORD, descriptor->mode == SIM_MODE_DUEL ? 0 : SIM_MAX_FIGHTERS * ENTRANT_WORDS},
    }};
}

static void name_word(sim_text *text, const field *fields, int32_t word) {
    while (word >= (fields->count ? fields->count : 1)) {
        word -= fields->count ? fields->count : 1;
        fields++;
    }
    sim_text_format(text, fields->count ? "%s.%d" : "%s", fields->name, word);
}

void sim_field_name(int32_t word, char name[SIM_FIELD_NAME_BYTES]) {
    sim_text text = sim_text_on(name, SIM_FIELD_NAME_BYTES);
    if (word >= FIRST_ENTRANT_WORD) {
        word -= FIRST_ENTRANT_WORD;
        sim_text_format(&text, "entrants.%d.", word / ENTRANT_WORDS);
        name_word(&text, entrant_fields, word % ENTRANT_WORDS);
    } else if (word >= FIRST_PROJECTILE_WORD) {
        word -= FIRST_PROJECTILE_WORD;
        sim_text_format(&text, "projectiles.%d.", word / PROJECTILE_WORDS);
        name_word(&text, projectile_fields, word % PROJECTILE_WORDS);
    } else if (word >= FIRST_FIGHTER_WORD) {
        word -= FIRST_FIGHTER_WORD;
        sim_text_format(&text, "fighters.%d.", word / FIGHTER_WORDS);
        name_word(&text, fighter_fields, word % FIGHTER_WORDS);
    } else {
        name_word(&text, match_fields, word);
    }
}

static bool block_differs(const int32_t *before, const int32_t *after) {
    int32_t differences = 0;
    for (int32_t word = 0; word < BLOCK_WORDS; word++) {
        differences |= before[word] ^ after[word];
    }
    return differences != 0;
}

size_t sim_words_delta_make(const int32_t *before, const int32_t *after, int32_t word_count,
                            int64_t *changes) {
    size_t count = 0;
    int32_t next = 0;
    for (int32_t first = 0; first < word_count; first += BLOCK_WORDS) {
        bool is_whole = first + BLOCK_WORDS <= word_count;
        if (is_whole && !block_differs(before + first, after + first)) {
            continue;
        }
        for (int32_t word = first; word < (is_whole ? first + BLOCK_WORDS : word_count); word++) {
            if (before[word] != after[word]) {
                changes[count++] = word - next;
                changes[count++] = (int64_t)after[word] - before[word];
                next = word + 1;
            }
        }
    }
    return count;
}

static bool delta_fits(int32_t word_count, const int64_t *changes, size_t count) {
    int64_t next = 0;
    for (size_t i = 0; i < count; i += 2) {
        if (changes[i] < 0 || changes[i] >= word_count - next) {
            return false;
        }
        next += changes[i] + 1;
    }
    return count % 2 == 0;
}

bool sim_words_delta_apply(int32_t *words, int32_t word_count, const int64_t *changes, size_t count) {
    if (!delta_fits(word_count, changes, count)) {
        return false;
    }
    uint32_t *word = (uint32_t *)words;
    for (size_t i = 0; i < count; i += 2) {
        word += changes[i];
        *word++ += (uint32_t)changes[i + 1];
    }
    return true;
}

bool sim_delta_apply(sim_state *state, const int64_t *changes, size_t count) {
    return sim_words_delta_apply((int32_t *)state, SIM_STATE_WORDS, changes, count);
}
