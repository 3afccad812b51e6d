/* The stages and the gauntlet's levels that new matches may use. Plain data, safe to copy. */
#pragma once

#include "base/digest.h"
#include "base/failure.h"
#include "sim/descriptor.h"

#define ATLAS_DUEL_STAGE "dojo"

enum {
    ATLAS_MAX_STAGES = 64,
    ATLAS_MAX_CHAPTERS = 40,
    ATLAS_MAX_LEVELS = 400,
};

typedef struct atlas_stage {
    sim_stage stage;
    char name[SIM_TITLE_BYTES]; /* UTF-8 */
    int32_t modes;              /* a bit for each sim_mode that it suits */
} atlas_stage;

/* A level of the gauntlet, before its enemies are cast. */
typedef struct level_plan {
    sim_stage stage;
    sim_level level;
    int32_t seconds;
    /* Of each kind. One that is not installed is chosen by the seed. */
    char fighters[SIM_MAX_ENEMY_KINDS][SIM_ID_BYTES];
} level_plan;

typedef struct atlas_chapter {
    char title[SIM_TITLE_BYTES]; /* UTF-8 */
    char theme[SIM_ID_BYTES];
    int32_t twists;
} atlas_chapter;

/* Chapters and levels are numbered from 1, in this order. */
typedef struct atlas_gauntlet {
    digest version;
    int32_t chapter_count;
    int32_t level_count;
    atlas_chapter chapters[ATLAS_MAX_CHAPTERS];
    level_plan levels[ATLAS_MAX_LEVELS];
} atlas_gauntlet;

typedef struct atlas {
    int32_t stage_count;
    atlas_stage stages[ATLAS_MAX_STAGES]; /* ATLAS_DUEL_STAGE, and then the rest by id */
    atlas_gauntlet gauntlet;
} atlas;

/* How many of its first bytes are in use. A copy needs no more. */
size_t atlas_size(const atlas *self);
size_t atlas_gauntlet_size(const atlas_gauntlet *self);

/* The caller frees it. */
atlas *atlas_copy(const atlas *original);

/* On failure, these name what there is. */
const atlas_stage *atlas_find_stage(const atlas *self, const char *id, failure *why);
const level_plan *atlas_find_level(const atlas *self, int32_t number, failure *why);

/* For a match that names none: a duel gets the first that suits it, and other modes one by chance. */
const atlas_stage *atlas_choose_stage(const atlas *self, sim_mode mode, uint32_t chance, failure *why);

bool atlas_level_has_boss(const sim_level *level);
