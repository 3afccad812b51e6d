#include "cli/plugin/sheet_page.h"

#include "sim/arithmetic.h"

#include <stdio.h>
#include <string.h>

enum {
    MM_A_PIXEL = 14,
    PAGE_WIDTH = 24000,
    MARGIN = 200,
    STRIP_GAP = 500,
    TITLE_HEIGHT = 380,
    TITLE_LETTER_WIDTH = 125,
    CAPTION_HEIGHT = 330,
    CAPTION_LETTER_WIDTH = 95,
    FLOOR_MARK_MM = 500,
};

typedef struct extent {
    int32_t left;
    int32_t right;
    int32_t top;
} extent;

static void cover(extent *whole, sim_capsule capsule) {
    whole->left = sim_min(whole->left, sim_min(capsule.from.x, capsule.to.x) - capsule.radius);
    whole->right = sim_max(whole->right, sim_max(capsule.from.x, capsule.to.x) + capsule.radius);
    whole->top = sim_max(whole->top, sim_max(capsule.from.y, capsule.to.y) + capsule.radius);
}

static sim_capsule limb_of(const sheet_figure *figure, int32_t limb) {
    return sim_capsule_placed(sim_limb_capsule(&figure->skeleton, &figure->kit->table.body, limb),
                              figure->place, figure->facing);
}

static extent extent_of(const sheet_moment *moment) {
    extent whole = {moment->push_low.x, moment->push_high.x, moment->push_high.y};
    for (int32_t i = 0; i < moment->figure_count * SIM_LIMB_COUNT; i++) {
        cover(&whole, limb_of(&moment->figures[i / SIM_LIMB_COUNT], i % SIM_LIMB_COUNT));
    }
    for (int32_t i = 0; i < moment->box_count; i++) {
        cover(&whole, moment->boxes[i]);
    }
    whole.right = sim_max(whole.right, whole.left + CAPTION_LETTER_WIDTH * (int32_t)strlen(moment->caption));
    return whole;
}

static void draw_capsule(buffer *svg, sim_capsule capsule, uint32_t color, const char *style) {
    buffer_printf(svg, "<path d=\"M%d %dL%d %d\" stroke=\"#%06x\" stroke-width=\"%d\"%s/>", capsule.from.x,
                  -capsule.from.y, capsule.to.x, -capsule.to.y, color & 0xffffff, 2 * capsule.radius, style);
}

static void draw_figure(buffer *svg, const sheet_figure *figure) {
    static const arena_limb back[] = {ARENA_BACK_ELBOW, ARENA_BACK_HAND, ARENA_BACK_KNEE, ARENA_BACK_FOOT};
    static const arena_limb front[] = {ARENA_TORSO,      ARENA_HEAD,        ARENA_FRONT_KNEE,
                                       ARENA_FRONT_FOOT, ARENA_FRONT_ELBOW, ARENA_FRONT_HAND};
    uint32_t darker = figure->color >> 1 & 0x7f7f7f;
    for (int32_t i = 0; i < SIM_COUNT_OF(back); i++) {
        draw_capsule(svg, limb_of(figure, back[i]), darker, "");
    }
    for (int32_t i = 0; i < SIM_COUNT_OF(front); i++) {
        draw_capsule(svg, limb_of(figure, front[i]), figure->color, "");
    }
    const arena_point *joints = figure->skeleton.joints;
    int32_t radius = figure->kit->table.body.head_radius_mm;
    arena_point ahead = sim_rotate(
        sim_with_length(sim_subtract(joints[SIM_JOINT_HEAD], joints[SIM_JOINT_NECK]), radius / 2), 75);
    arena_point eye = sim_add(joints[SIM_JOINT_HEAD], ahead);
    draw_capsule(svg, sim_capsule_placed((sim_capsule){eye, eye, radius / 5}, figure->place, figure->facing),
                 0xffffff, "");
}

static void draw_text(buffer *svg, arena_point place, const char *style, const char *text) {
    buffer_printf(svg, "<text x=\"%d\" y=\"%d\" %s>", place.x, place.y, style);
    for (; *text; text++) {
        if (*text == '<' || *text == '&' || *text == '>') {
            buffer_printf(svg, "&#%d;", *text);
        } else {
            buffer_append(svg, (unsigned char)*text < ' ' ? " " : text, 1);
        }
    }
    buffer_printf(svg, "</text>\n");
}

/* The floor's marks are fixed to the stage, so a planted foot keeps its place among them. */
static void draw_floor(buffer *svg, extent whole) {
    buffer_printf(svg, "<path stroke=\"#999\" stroke-width=\"14\" d=\"M%d 0H%d", whole.left, whole.right);
    for (int32_t x = whole.left / FLOOR_MARK_MM * FLOOR_MARK_MM; x <= whole.right; x += FLOOR_MARK_MM) {
        buffer_printf(svg, "M%d 0v%d", x, x < whole.left ? 0 : x == 0 ? 140 : 70);
    }
    buffer_printf(svg, "\"/>");
}

static void draw_moment(buffer *svg, const sheet_moment *moment, extent whole, arena_point floor_left) {
    static const uint32_t box_colors[] = {
        [SHEET_STRIKE] = 0xff0040, [SHEET_GRAB] = 0xb000ff, [SHEET_HARMLESS] = 0x909090};
    buffer_printf(svg, "<g transform=\"translate(%d %d)\">", floor_left.x - whole.left, floor_left.y);
    draw_floor(svg, whole);
    buffer_printf(svg, "<path stroke=\"#9bb\" stroke-width=\"10\" d=\"M%d %dH%dV%dH%dZ\" fill=\"none\"/>",
                  moment->push_low.x, -moment->push_low.y, moment->push_high.x, -moment->push_high.y,
                  moment->push_low.x);
    for (int32_t i = moment->figure_count - 1; i >= 0; i--) {
        draw_figure(svg, &moment->figures[i]);
    }
    for (int32_t i = 0; i < moment->box_count; i++) {
        draw_capsule(svg, moment->boxes[i], box_colors[moment->box_kinds[i]], " opacity=\"0.35\"");
    }
    draw_text(svg, (arena_point){whole.left, CAPTION_HEIGHT - 40}, "font-size=\"160\" fill=\"#555\"",
              moment->caption);
    buffer_printf(svg, "</g>\n");
}

static void start_line(sheet_page *page) {
    page->cursor = (arena_point){0, page->cursor.y + page->line_height};
    page->line_height = 0;
}

void sheet_add_strip(sheet_page *page, const char *title, const sheet_moment *moments, int32_t count) {
    int32_t width = 0;
    int32_t top = 0;
    for (int32_t i = 0; i < count; i++) {
        extent whole = extent_of(&moments[i]);
        width += whole.right - whole.left + MARGIN;
        top = sim_max(top, whole.top);
    }
    width = sim_max(width, TITLE_LETTER_WIDTH * (int32_t)strlen(title));
    if (page->cursor.x + width > PAGE_WIDTH) {
        start_line(page);
    }
    draw_text(&page->body, sim_add(page->cursor, (arena_point){0, TITLE_HEIGHT - 120}),
              "font-size=\"210\" font-weight=\"bold\"", title);
    int32_t right = page->cursor.x + width;
    for (int32_t i = 0; i < count; i++) {
        extent whole = extent_of(&moments[i]);
        if (page->cursor.x + whole.right - whole.left > PAGE_WIDTH) {
            start_line(page);
            right = PAGE_WIDTH;
        }
        page->line_height = sim_max(page->line_height, TITLE_HEIGHT + top + CAPTION_HEIGHT + MARGIN);
        draw_moment(&page->body, &moments[i], whole,
                    sim_add(page->cursor, (arena_point){0, TITLE_HEIGHT + top}));
        page->cursor.x += whole.right - whole.left + MARGIN;
    }
    page->cursor.x = right + STRIP_GAP;
}

void sheet_print(sheet_page *page) {
    int32_t width = PAGE_WIDTH + 2 * MARGIN;
    int32_t height = page->cursor.y + page->line_height + 2 * MARGIN;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n",
           width / MM_A_PIXEL, height / MM_A_PIXEL, width, height);
    printf("<rect width=\"100%%\" height=\"100%%\" fill=\"#fbf8f1\"/>\n");
    printf("<g transform=\"translate(%d %d)\" stroke-linecap=\"round\" font-family=\"sans-serif\">\n", MARGIN,
           MARGIN);
    fwrite(page->body.data, 1, page->body.size, stdout);
    printf("</g>\n</svg>\n");
    buffer_free(&page->body);
}
