#include "sim/descriptor.h"

#include "sim/text.h"
#include "sim/varint.h"

static const char *const mode_names[SIM_MODE_COUNT] = {[SIM_MODE_DUEL] = "duel"};

const char *sim_mode_name(int32_t mode) {
    return mode_names[mode];
}

int32_t sim_mode_find(const char *name) {
    for (int32_t mode = 0; mode < SIM_MODE_COUNT; mode++) {
        if (sim_text_equal(name, mode_names[mode])) {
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
    if (descriptor->seat_count != 2) {
        return "a duel has two seats";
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
        if (seat->team != i) {
            return "in a duel each seat is the team of its own number";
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
    return cause ? cause : sim_stage_check(&descriptor->stage);
}

/* One walk over the fields serves both directions, so that they cannot drift apart. */
typedef struct codec {
    uint8_t *output; /* NULL when decoding */
    const uint8_t *input;
    size_t size;
    size_t offset;
    bool failed;
} codec;

static void code_unsigned(codec *coder, uint32_t *value) {
    if (coder->output) {
        coder->offset += sim_varint_write(*value, coder->output + coder->offset);
    } else if (coder->failed || !sim_varint_read(coder->input, coder->size, &coder->offset, value)) {
        coder->failed = true;
        *value = 0;
    }
}

static void code_signed(codec *coder, int32_t *value) {
    uint32_t zigzag = *value < 0 ? ~((uint32_t)*value << 1) : (uint32_t)*value << 1;
    code_unsigned(coder, &zigzag);
    *value = (int32_t)(zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1);
}

static void code_count(codec *coder, int32_t *count, int32_t limit) {
    code_signed(coder, count);
    if (*count < 0 || *count > limit) {
        coder->failed = true;
        *count = 0;
    }
}

static void code_text(codec *coder, char *text, int32_t capacity) {
    int32_t length = (int32_t)sim_text_length(text, (size_t)capacity);
    code_count(coder, &length, capacity - 1);
    for (int32_t i = 0; i < length; i++) {
        uint32_t byte = (uint8_t)text[i];
        code_unsigned(coder, &byte);
        text[i] = (char)byte;
    }
}

static void code_platform(codec *coder, sim_platform *platform) {
    code_signed(coder, &platform->left_mm);
    code_signed(coder, &platform->right_mm);
    code_signed(coder, &platform->top_mm);
    code_signed(coder, &platform->bottom_mm);
    code_signed(coder, &platform->one_way);
    code_signed(coder, &platform->surface);
    code_signed(coder, &platform->strength);
    code_signed(coder, &platform->travel_x_mm);
    code_signed(coder, &platform->travel_y_mm);
    code_signed(coder, &platform->period_ticks);
}

static void code_stage(codec *coder, sim_stage *stage) {
    code_text(coder, stage->id, SIM_ID_BYTES);
    code_text(coder, stage->theme, SIM_ID_BYTES);
    code_signed(coder, &stage->left_mm);
    code_signed(coder, &stage->right_mm);
    code_signed(coder, &stage->pit_mm);
    for (int32_t i = 0; i < SIM_MAX_SPAWNS; i++) {
        code_signed(coder, &stage->spawns[i].x_mm);
        code_signed(coder, &stage->spawns[i].y_mm);
    }
    code_count(coder, &stage->platform_count, SIM_MAX_PLATFORMS);
    for (int32_t i = 0; i < stage->platform_count; i++) {
        code_platform(coder, &stage->platforms[i]);
    }
}

static void code_descriptor(codec *coder, sim_descriptor *descriptor) {
    code_signed(coder, &descriptor->rules_version);
    code_signed(coder, &descriptor->mode);
    code_unsigned(coder, &descriptor->seed);
    code_signed(coder, &descriptor->rounds);
    code_signed(coder, &descriptor->round_seconds);
    code_count(coder, &descriptor->seat_count, SIM_MAX_FIGHTERS);
    for (int32_t i = 0; i < descriptor->seat_count; i++) {
        code_signed(coder, &descriptor->seats[i].cast);
        code_signed(coder, &descriptor->seats[i].team);
    }
    code_count(coder, &descriptor->cast_count, SIM_MAX_CAST);
    for (int32_t i = 0; i < descriptor->cast_count; i++) {
        code_text(coder, descriptor->cast[i].id, SIM_ID_BYTES);
        code_text(coder, descriptor->cast[i].module, SIM_MODULE_HASH_BYTES);
    }
    code_stage(coder, &descriptor->stage);
}

/* No field takes more than a quarter more room than it does in memory. */
_Static_assert(sizeof(sim_descriptor) * 5 / 4 <= SIM_DESCRIPTOR_MAX_BYTES, "an encoded descriptor must fit");

size_t sim_descriptor_encode(const sim_descriptor *descriptor, uint8_t bytes[SIM_DESCRIPTOR_MAX_BYTES]) {
    sim_descriptor copy = *descriptor;
    codec coder = {.output = bytes};
    code_descriptor(&coder, &copy);
    return coder.offset;
}

const char *sim_descriptor_decode(sim_descriptor *descriptor, const uint8_t *bytes, size_t size) {
    codec coder = {.input = bytes, .size = size};
    *descriptor = (sim_descriptor){0};
    code_descriptor(&coder, descriptor);
    /* The version comes first, and other versions may lay out the rest differently. */
    bool other_rules = descriptor->rules_version > 0 && descriptor->rules_version != SIM_RULES_VERSION;
    if (!other_rules && (coder.failed || coder.offset != size)) {
        return "the descriptor is malformed";
    }
    return sim_descriptor_check(descriptor);
}
