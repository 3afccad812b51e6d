#include "atlas/atlas.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <string.h>

size_t atlas_size(const atlas *self) {
    return offsetof(atlas, gauntlet) + atlas_gauntlet_size(&self->gauntlet);
}

size_t atlas_gauntlet_size(const atlas_gauntlet *self) {
    return offsetof(atlas_gauntlet, levels) + (size_t)self->level_count * sizeof(level_plan);
}

atlas *atlas_copy(const atlas *original) {
    return memcpy(memory_new(sizeof *original), original, atlas_size(original));
}

const atlas_stage *atlas_find_stage(const atlas *self, const char *id, failure *why) {
    for (int32_t i = 0; i < self->stage_count; i++) {
        if (strcmp(self->stages[i].stage.id, id) == 0) {
            return &self->stages[i];
        }
    }
    buffer known = {0};
    for (int32_t i = 0; i < self->stage_count; i++) {
        buffer_printf(&known, "%s%s", i ? ", " : "", self->stages[i].stage.id);
    }
    failure_set(why, "there is no stage \"%s\"; the stages are: %s", id,
                known.size ? (const char *)known.data : "none");
    buffer_free(&known);
    return NULL;
}

const level_plan *atlas_find_level(const atlas *self, int32_t number, failure *why) {
    if (number < 1 || number > self->gauntlet.level_count) {
        failure_set(why, "there is no level %d; the gauntlet has %d", number, self->gauntlet.level_count);
        return NULL;
    }
    return &self->gauntlet.levels[number - 1];
}

const atlas_stage *atlas_choose_stage(const atlas *self, sim_mode mode, uint32_t chance, failure *why) {
    if (self->stage_count == 0) {
        failure_set(why, "no stage is installed");
        return NULL;
    }
    const atlas_stage *suited[ATLAS_MAX_STAGES] = {&self->stages[0]};
    uint32_t count = 0;
    for (int32_t i = 0; i < self->stage_count; i++) {
        if (self->stages[i].modes >> mode & 1) {
            suited[count++] = &self->stages[i];
        }
    }
    return suited[mode == SIM_MODE_DUEL || count == 0 ? 0 : chance % count];
}

bool atlas_level_has_boss(const sim_level *level) {
    for (int32_t i = 0; i < level->kind_count; i++) {
        if (level->kinds[i].role == SIM_ROLE_BOSS) {
            return true;
        }
    }
    return false;
}
