#include "sim/descriptor.h"

#include "sim/text.h"
#include "sim/varint.h"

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

static void code_place(codec *coder, sim_spawn *place) {
    code_signed(coder, &place->x_mm);
    code_signed(coder, &place->y_mm);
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
        code_place(coder, &stage->spawns[i]);
    }
    code_count(coder, &stage->platform_count, SIM_MAX_PLATFORMS);
    for (int32_t i = 0; i < stage->platform_count; i++) {
        code_platform(coder, &stage->platforms[i]);
    }
    code_count(coder, &stage->pickup_count, SIM_MAX_PICKUPS);
    for (sim_pickup *pickup = stage->pickups; pickup < stage->pickups + stage->pickup_count; pickup++) {
        code_signed(coder, &pickup->kind);
        code_signed(coder, &pickup->amount);
        code_signed(coder, &pickup->period_ticks);
        code_place(coder, &pickup->place);
    }
}

static void code_enemy_kind(codec *coder, sim_enemy_kind *kind) {
    code_text(coder, kind->name, SIM_TITLE_BYTES);
    code_signed(coder, &kind->cast);
    code_signed(coder, &kind->role);
    code_signed(coder, &kind->health);
    code_signed(coder, &kind->prize);
    code_text(coder, kind->brain, SIM_ID_BYTES);
    code_signed(coder, &kind->delay_ticks);
    code_signed(coder, &kind->skill);
}

static void code_level(codec *coder, sim_level *level) {
    code_signed(coder, &level->number);
    code_signed(coder, &level->chapter);
    code_text(coder, level->title, SIM_TITLE_BYTES);
    code_signed(coder, &level->twists);
    code_signed(coder, &level->par_seconds);
    code_signed(coder, &level->must_defeat);
    code_signed(coder, &level->must_collect);
    code_signed(coder, &level->has_exit);
    code_place(coder, &level->exit);
    code_count(coder, &level->kind_count, SIM_MAX_ENEMY_KINDS);
    for (int32_t i = 0; i < level->kind_count; i++) {
        code_enemy_kind(coder, &level->kinds[i]);
    }
    code_count(coder, &level->enemy_count, SIM_MAX_ENEMIES);
    for (sim_enemy *enemy = level->enemies; enemy < level->enemies + level->enemy_count; enemy++) {
        code_signed(coder, &enemy->kind);
        code_signed(coder, &enemy->wave);
        code_place(coder, &enemy->post);
    }
    code_count(coder, &level->coin_count, SIM_MAX_COINS);
    for (int32_t i = 0; i < level->coin_count; i++) {
        code_place(coder, &level->coins[i]);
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
    if (descriptor->mode == SIM_MODE_GAUNTLET) {
        for (int32_t i = 0; i < descriptor->seat_count; i++) {
            code_signed(coder, &descriptor->seats[i].purse);
        }
        code_level(coder, &descriptor->level);
    }
}

/* A number takes at most a quarter more room than it does in memory, and a title twice as much. */
_Static_assert(sizeof(sim_descriptor) * 5 / 4 + (size_t)(1 + SIM_MAX_ENEMY_KINDS) * SIM_TITLE_BYTES <=
                   SIM_DESCRIPTOR_MAX_BYTES,
               "an encoded descriptor must fit");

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

size_t sim_stage_encode(const sim_stage *stage, uint8_t bytes[SIM_DESCRIPTOR_MAX_BYTES]) {
    sim_stage copy = *stage;
    codec coder = {.output = bytes};
    code_stage(&coder, &copy);
    return coder.offset;
}

const char *sim_stage_decode(sim_stage *stage, const uint8_t *bytes, size_t size) {
    codec coder = {.input = bytes, .size = size};
    *stage = (sim_stage){0};
    code_stage(&coder, stage);
    return coder.failed || coder.offset != size ? "the stage is malformed" : sim_stage_check(stage);
}
