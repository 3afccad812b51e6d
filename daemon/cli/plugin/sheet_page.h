/* The contact sheet's drawing: strips of moments, which flow down a page of SVG. Lengths are millimetres. */
#pragma once

#include "base/buffer.h"
#include "sim/skeleton.h"

enum {
    SHEET_MAX_FIGURES = 2 + SIM_PROJECTILES_EACH, /* the fighter, a victim, and puppets */
    SHEET_MAX_BOXES = SIM_MAX_HITS_A_MOVE + SIM_PROJECTILES_EACH
};

typedef struct sheet_figure {
    const sim_kit *kit;
    sim_skeleton skeleton;
    arena_point place;
    int32_t facing;
    uint32_t color;
} sheet_figure;

typedef enum sheet_box_kind {
    SHEET_STRIKE,
    SHEET_GRAB,
    SHEET_HARMLESS
} sheet_box_kind;

typedef struct sheet_moment {
    char caption[48];
    int32_t figure_count;
    sheet_figure figures[SHEET_MAX_FIGURES]; /* the first is drawn in front, with its push box */
    arena_point push_low;
    arena_point push_high;
    int32_t box_count;
    sim_capsule boxes[SHEET_MAX_BOXES];
    sheet_box_kind box_kinds[SHEET_MAX_BOXES];
} sheet_moment;

/* Starts zeroed. */
typedef struct sheet_page {
    buffer body;
    arena_point cursor;
    int32_t line_height;
} sheet_page;

void sheet_add_strip(sheet_page *page, const char *title, const sheet_moment *moments, int32_t count);

/* Writes the SVG to standard output, and frees the page. */
void sheet_print(sheet_page *page);
