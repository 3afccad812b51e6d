#include "atlas/reach.h"

#include "sim/arithmetic.h"

#include <arena/fighter.h>
#include <math.h>

#define BODY_WIDTH_MM 600.0
#define LOW_GRAVITY_SHARE 0.6

enum {
    PLACES_A_PATH = 8 /* at which a moving platform is tried */
};

/* Jumps are judged as this fighter makes them, with no run-up. */
static const arena_movement standard = ARENA_STANDARD_MOVEMENT;

static const double speed_shares[SIM_SURFACE_COUNT] = {1, 0.7, 0.5, 1, 1};

static sim_platform moved(sim_platform platform, int32_t place) {
    int32_t across_mm = platform.travel_x_mm * place / PLACES_A_PATH;
    platform.left_mm += across_mm;
    platform.right_mm += across_mm;
    platform.top_mm += platform.travel_y_mm * place / PLACES_A_PATH;
    return platform;
}

/* The less of what is left over upward and across. */
static double spare_between(sim_platform from, sim_platform to, double gravity) {
    double speed =
        from.surface == SIM_SURFACE_SPRING ? from.strength : sqrt(2.0 * standard.gravity * standard.jump_mm);
    double upward_mm = speed * speed / (2 * gravity) - (to.top_mm - from.top_mm);
    int32_t gap_mm = sim_max(to.left_mm - from.right_mm, from.left_mm - to.right_mm);
    double seconds = speed / gravity + sqrt(2 * fmax(upward_mm, 0) / gravity);
    return fmin(upward_mm,
                seconds * standard.air_speed * speed_shares[from.surface] + BODY_WIDTH_MM - gap_mm);
}

static int32_t best_spare_mm(const sim_platform *from, const sim_platform *to, double gravity) {
    double best = -2.0 * PHRASE_MAX_LENGTH_MM;
    for (int32_t i = 0; i <= (from->period_ticks ? PLACES_A_PATH : 0); i++) {
        for (int32_t j = 0; j <= (to->period_ticks ? PLACES_A_PATH : 0); j++) {
            best = fmax(best, spare_between(moved(*from, i), moved(*to, j), gravity));
        }
    }
    return (int32_t)round(best);
}

static void warn(const layout_note *note, const sim_level *level, int32_t spare_mm,
                 const warning_sink *warnings) {
    failure text;
    if (spare_mm < 0) {
        failure_set(&text,
                    "this platform is %.2f m out of a jump's reach; if that is meant, mark it \"scenery\"",
                    -spare_mm / 1000.0);
    } else {
        failure_set(&text, "the jump to this platform has only %.2f m to spare; leave %.1f m",
                    spare_mm / 1000.0, REACH_SPARE_MM / 1000.0);
    }
    if (level) {
        failure_add_context(&text, "in level %d", level->number);
    }
    failure_add_context(&text, "%s:%d", note->path, note->line);
    warnings->hear(warnings->context, text.text);
}

/* Grows the set of reached platforms by the easiest jump that is left, so only the bottlenecks warn. */
void reach_check(const layout *whole, const sim_level *level, const warning_sink *warnings) {
    const sim_stage *stage = &whole->stage;
    bool floats = level && sim_level_has_twist(level, SIM_TWIST_LOW_GRAVITY);
    double gravity = standard.gravity * (floats ? LOW_GRAVITY_SHARE : 1);
    bool settled[SIM_MAX_PLATFORMS];
    int32_t spares_mm[SIM_MAX_PLATFORMS];
    for (int32_t i = 0; i < stage->platform_count; i++) {
        settled[i] = whole->notes[i].is_scenery || stage->platforms[i].surface == SIM_SURFACE_HAZARD;
        spares_mm[i] = INT32_MIN;
    }
    for (int32_t newest = layout_floor_at(stage, stage->spawns[0]); warnings->hear && newest >= 0;) {
        settled[newest] = true;
        int32_t easiest = -1;
        for (int32_t i = 0; i < stage->platform_count; i++) {
            if (!settled[i]) {
                spares_mm[i] = sim_max(
                    spares_mm[i], best_spare_mm(&stage->platforms[newest], &stage->platforms[i], gravity));
                easiest = easiest < 0 || spares_mm[i] > spares_mm[easiest] ? i : easiest;
            }
        }
        if (easiest >= 0 && spares_mm[easiest] < REACH_SPARE_MM) {
            warn(&whole->notes[easiest], level, spares_mm[easiest], warnings);
        }
        newest = easiest;
    }
}
