#include "support/roster.h"

#include <criterion/criterion.h>

enum {
    LENGTH_TOLERANCE_MM = 4,
    ON_GROUND_MM = 4,
    SLIP_TOLERANCE_MM = 6,
    SINK_TOLERANCE_MM = 30,
    SETTLE_TICKS = 6,
    DISTINCT_MM = 200,
};

TestSuite(poses, .timeout = 240);

static int32_t bone_mm(const arena_body *body, int32_t limb) {
    bool is_arm = limb == ARENA_FRONT_HAND || limb == ARENA_BACK_HAND || limb == ARENA_FRONT_ELBOW ||
                  limb == ARENA_BACK_ELBOW;
    return limb == ARENA_HEAD    ? 0
           : limb == ARENA_TORSO ? body->torso_mm
                                 : (is_arm ? body->arm_mm : body->leg_mm) / 2;
}

Test(poses, limbs_keep_their_length_on_every_tick_of_every_clip) {
    FOR_EACH_FIGHTER(kit) {
        int32_t worst = 0;
        for (const sim_clip *clip = kit->clips; clip < kit->clips + kit->clip_count; clip++) {
            for (int32_t phase = 0; phase <= clip->keys[clip->count - 1].tick; phase++) {
                sim_frame frame = sim_clip_frame(clip, phase);
                sim_skeleton skeleton;
                sim_skeleton_solve(&skeleton, &kit->table.body, &frame);
                for (int32_t limb = 0; limb < SIM_LIMB_COUNT; limb++) {
                    sim_capsule bone = sim_limb_capsule(&skeleton, &kit->table.body, limb);
                    worst = sim_max(worst, sim_abs(sim_length(sim_subtract(bone.to, bone.from)) -
                                                   bone_mm(&kit->table.body, limb)));
                }
            }
        }
        cr_expect_leq(worst, LENGTH_TOLERANCE_MM, "%s: a limb is off by %d mm", kit->table.id, worst);
    }
}

Test(poses, a_fighter_is_about_as_tall_as_a_person) {
    FOR_EACH_FIGHTER(kit) {
        cr_expect(kit->height_mm >= 1500 && kit->height_mm <= 2100, "%s is %d mm", kit->table.id,
                  kit->height_mm);
    }
}

/* Of the joint that differs most, each against its own hips. */
static int32_t difference_mm(const sim_skeleton *first, const sim_skeleton *second) {
    int32_t most = 0;
    for (int32_t joint = 0; joint < SIM_JOINT_COUNT; joint++) {
        arena_point one = sim_subtract(first->joints[joint], first->joints[SIM_JOINT_HIPS]);
        arena_point other = sim_subtract(second->joints[joint], second->joints[SIM_JOINT_HIPS]);
        most = sim_max(most, sim_length(sim_subtract(one, other)));
    }
    return most;
}

Test(poses, rising_and_falling_look_different_and_neither_like_standing) {
    FOR_EACH_FIGHTER(kit) {
        static sparring bout;
        sparring_begin(&bout, kit, kit, 4000);
        const sim_fighter *jumper = &bout.state.fighters[0];
        sim_skeleton standing;
        sim_skeleton rising = {0};
        sim_skeleton falling = {0};
        sim_skeleton_of(&bout.setup, jumper, &standing);
        bout.held[0] = ARENA_BUTTON_JUMP;
        for (int32_t tick = 0; tick <= SETTLE_TICKS || !sim_is_grounded(jumper); tick++) {
            sim_skeleton_of(&bout.setup, jumper, tick <= SETTLE_TICKS ? &rising : &falling);
            sparring_step(&bout);
        }
        cr_expect_gt(difference_mm(&rising, &falling), DISTINCT_MM, "%s", kit->table.id);
        cr_expect_gt(difference_mm(&rising, &standing), DISTINCT_MM, "%s", kit->table.id);
        cr_expect_gt(difference_mm(&falling, &standing), DISTINCT_MM, "%s", kit->table.id);
    }
}

typedef struct footing {
    arena_point feet[2]; /* on the stage */
    int32_t lowest_mm;
} footing;

static footing footing_of(const sparring *bout) {
    const sim_fighter *fighter = &bout->state.fighters[0];
    sim_skeleton skeleton;
    sim_skeleton_of(&bout->setup, fighter, &skeleton);
    footing now = {.lowest_mm = INT32_MAX};
    for (int32_t joint = 0; joint < SIM_JOINT_COUNT; joint++) {
        now.lowest_mm = sim_min(now.lowest_mm, sim_mm(fighter->y) + skeleton.joints[joint].y);
    }
    for (int side = 0; side < 2; side++) {
        arena_point foot = skeleton.joints[side ? SIM_JOINT_BACK_FOOT : SIM_JOINT_FRONT_FOOT];
        now.feet[side] =
            (arena_point){sim_mm(fighter->x) + fighter->facing * foot.x, sim_mm(fighter->y) + foot.y};
    }
    return now;
}

/* Steps once. Returns how far the worse of the feet that stayed on the ground slid. */
static int32_t step_and_slip(sparring *bout) {
    footing before = footing_of(bout);
    sparring_step(bout);
    footing after = footing_of(bout);
    int32_t slip = 0;
    for (int side = 0; side < 2; side++) {
        if (before.feet[side].y <= ON_GROUND_MM && after.feet[side].y <= ON_GROUND_MM) {
            slip = sim_max(slip, sim_abs(after.feet[side].x - before.feet[side].x));
        }
    }
    return slip;
}

static void settle(sparring *bout, const sim_kit *kit, int32_t stance, arena_input held) {
    sparring_begin(bout, kit, kit, 30000);
    bout->state.fighters[0].stance = stance;
    bout->held[0] = held;
    for (int i = 0; i < 2 * SETTLE_TICKS; i++) {
        sparring_step(bout);
    }
}

/* From the stance, through the move, and back. Root motion may carry the feet along. */
static void check_move(const sim_kit *kit, int32_t index, int32_t stance) {
    const sim_move *move = &kit->moves[index];
    sparring bout;
    settle(&bout, kit, stance, move->crouching ? ARENA_DOWN : 0);
    const sim_fighter *fighter = &bout.state.fighters[0];
    sim_force_move(&bout.setup, &bout.state, 0, index);
    for (int32_t tick = 0; tick < move->busy_ticks + SETTLE_TICKS; tick++) {
        sim_fighter before = *fighter;
        int32_t slip = step_and_slip(&bout);
        bool stood_still = before.x == fighter->x && before.facing == fighter->facing;
        if ((stood_still && slip > SLIP_TOLERANCE_MM) || footing_of(&bout).lowest_mm < -SINK_TOLERANCE_MM) {
            cr_expect_fail("%s's %s, tick %d: a planted foot slides %d mm, and the lowest joint is at %d mm",
                           kit->table.id, move->table.name, tick, stood_still ? slip : 0,
                           footing_of(&bout).lowest_mm);
            return;
        }
    }
}

Test(poses, in_a_move_feet_stay_planted_and_nothing_sinks_into_the_floor) {
    FOR_EACH_FIGHTER(kit) {
        for (int32_t i = 0; i < kit->move_count; i++) {
            const sim_move *move = &kit->moves[i];
            if (!move->in_air && move->table.command && !(move->table.flags & ARENA_ONLY_AS_CANCEL)) {
                check_move(kit, i, sim_max(move->stance, 0));
            }
        }
    }
}

Test(poses, feet_stay_planted_in_a_steady_walk) {
    FOR_EACH_FIGHTER(kit) {
        for (int32_t i = 0; i < 2 * kit->stance_count; i++) {
            sparring bout;
            settle(&bout, kit, i / 2, i % 2 ? ARENA_LEFT : ARENA_RIGHT);
            int32_t worst = 0;
            for (int tick = 0; tick < 40; tick++) {
                worst = sim_max(worst, step_and_slip(&bout));
            }
            cr_expect_leq(worst, 3 * SLIP_TOLERANCE_MM, "%s: a foot slides %d mm in a tick", kit->table.id,
                          worst);
        }
    }
}

Test(poses, a_foot_that_a_key_puts_on_the_ground_reaches_it) {
    FOR_EACH_FIGHTER(kit) {
        for (int32_t i = 0; i < kit->move_count; i++) {
            const sim_clip *clip = &kit->clips[kit->moves[i].clip];
            for (const arena_key *key = clip->keys; key < clip->keys + clip->count && !kit->moves[i].in_air;
                 key++) {
                sim_skeleton skeleton;
                sim_skeleton_solve(&skeleton, &kit->table.body, &(sim_frame){*key->pose});
                int32_t gap =
                    sim_max(key->pose->front_foot.y == 0 ? skeleton.joints[SIM_JOINT_FRONT_FOOT].y : 0,
                            key->pose->back_foot.y == 0 ? skeleton.joints[SIM_JOINT_BACK_FOOT].y : 0);
                cr_expect_leq(gap, ON_GROUND_MM, "%s's %s, tick %d: a foot hangs %d mm short", kit->table.id,
                              kit->moves[i].table.name, key->tick, gap);
            }
        }
    }
}

Test(poses, every_strike_has_a_wind_up_and_a_follow_through) {
    FOR_EACH_FIGHTER(kit) {
        for (const sim_move *move = kit->moves; move < kit->moves + kit->move_count; move++) {
            const sim_clip *clip = &kit->clips[move->clip];
            bool winds_up = false;
            bool follows_through = false;
            for (const arena_key *key = clip->keys + 1; key < clip->keys + clip->count; key++) {
                winds_up |= key->tick < move->table.startup_ticks - 1;
                follows_through |= key->tick >= move->table.startup_ticks && key->tick < move->total_ticks;
            }
            cr_expect(move->hit_count == 0 || !move->table.command || (winds_up && follows_through),
                      "%s's %s", kit->table.id, move->table.name);
        }
    }
}
