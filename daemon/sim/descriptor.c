#include "sim/descriptor.h"

#include "sim/arithmetic.h"
#include "sim/text.h"

static const sim_mode_facts modes[SIM_MODE_COUNT] = {
    [SIM_MODE_DUEL] = {"duel", 2, 2, 2, SIM_DEFAULT_ROUNDS, SIM_DEFAULT_ROUND_SECONDS,
                       "a duel has two seats"},
    [SIM_MODE_BRAWL] = {"brawl", 2, 4, 4, 3, 240, "a brawl has two to four seats"},
    [SIM_MODE_TEAMS] = {"teams", 3, 4, 2, 3, 240, "a brawl in teams has three or four seats"},
    [SIM_MODE_GAUNTLET] = {"gauntlet", 1, SIM_MAX_PLAYERS, 1, 1, 180, "the gauntlet has one or two seats"},
};

const sim_mode_facts *sim_mode_facts_of(int32_t mode) {
    return &modes[mode];
}

const char *sim_mode_name(int32_t mode) {
    return modes[mode].name;
}

int32_t sim_mode_find(const char *name) {
    for (int32_t mode = 0; mode < SIM_MODE_COUNT; mode++) {
        if (sim_text_equal(name, modes[mode].name)) {
            return mode;
        }
    }
    return -1;
}

static bool is_hash(const char *text) {
    for (int i = 0; i < SIM_MODULE_HASH_BYTES - 1; i++) {
        if (!((text[i] >= '0' && text[i] <= '9') || (text[i] >= 'a' && text[i] <= 'f'))) {
            return false;
        }
    }
    return text[SIM_MODULE_HASH_BYTES - 1] == 0;
}

static const char *check_seats(const sim_descriptor *descriptor) {
    const sim_mode_facts *mode = &modes[descriptor->mode];
    if (!sim_within(descriptor->seat_count, mode->fewest_seats, mode->most_seats)) {
        return mode->wrong_seats;
    }
    if (descriptor->cast_count < 1 || descriptor->cast_count > SIM_MAX_CAST) {
        return "the cast must have from 1 to 8 fighters";
    }
    for (int32_t i = 0; i < descriptor->cast_count; i++) {
        if (!sim_text_is_id(descriptor->cast[i].id) || !is_hash(descriptor->cast[i].module)) {
            return "a cast member has a malformed id or module hash";
        }
    }
    for (int32_t i = 0; i < descriptor->seat_count; i++) {
        const sim_seat *seat = &descriptor->seats[i];
        if (seat->cast < 0 || seat->cast >= descriptor->cast_count) {
            return "a seat's fighter is not in the cast";
        }
        if (seat->team != i % mode->team_count || !sim_within(seat->purse, 0, SIM_MAX_PURSE)) {
            return "a seat's team does not suit the mode, or its purse is out of range";
        }
    }
    return NULL;
}

const char *sim_descriptor_check(const sim_descriptor *descriptor) {
    if (descriptor->rules_version != SIM_RULES_VERSION) {
        return "the match is for another version of the rules";
    }
    if (descriptor->mode < 0 || descriptor->mode >= SIM_MODE_COUNT) {
        return "the mode is unknown";
    }
    if (descriptor->rounds < 1 || descriptor->rounds > SIM_MAX_ROUNDS) {
        return "rounds must be from 1 to 9";
    }
    if (descriptor->round_seconds < 1 || descriptor->round_seconds > SIM_MAX_ROUND_SECONDS) {
        return "a round must last from 1 to 300 seconds";
    }
    const char *cause = check_seats(descriptor);
    cause = cause ? cause : sim_stage_check(&descriptor->stage);
    if (cause || descriptor->mode != SIM_MODE_GAUNTLET) {
        return cause;
    }
    return descriptor->rounds != 1
               ? "a level has one round"
               : sim_level_check(&descriptor->level, &descriptor->stage, descriptor->cast_count);
}
