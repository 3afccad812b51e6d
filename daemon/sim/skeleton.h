/* From keys to poses, and from a pose to joints and boxes. All in millimetres, for a figure that faces right
 * and stands at (0, 0). */
#pragma once

#include "sim/kit.h"

enum {
    SIM_NECK_MM = 30
};

#define SIM_JOINTS(X)             \
    X(HIPS, "hips")               \
    X(NECK, "neck")               \
    X(HEAD, "head")               \
    X(FRONT_ELBOW, "front_elbow") \
    X(FRONT_HAND, "front_hand")   \
    X(BACK_ELBOW, "back_elbow")   \
    X(BACK_HAND, "back_hand")     \
    X(FRONT_KNEE, "front_knee")   \
    X(FRONT_FOOT, "front_foot")   \
    X(BACK_KNEE, "back_knee")     \
    X(BACK_FOOT, "back_foot")

typedef enum sim_joint {
#define SIM_JOINT_ENUMERATOR(joint, name) SIM_JOINT_##joint,
    SIM_JOINTS(SIM_JOINT_ENUMERATOR) SIM_JOINT_COUNT
} sim_joint;

/* The limbs that have a body are the arena_limb values below this. */
enum {
    SIM_LIMB_COUNT = ARENA_AREA
};

typedef struct sim_skeleton {
    arena_point joints[SIM_JOINT_COUNT];
} sim_skeleton;

/* All the points within `radius` of a line. */
typedef struct sim_capsule {
    arena_point from;
    arena_point to;
    int32_t radius;
} sim_capsule;

/* A clip at one moment. */
typedef struct sim_frame {
    arena_pose pose;
    int32_t spin_degrees;
    arena_point at;
} sim_frame;

arena_pose sim_pose_between(const arena_pose *from, const arena_pose *to, int32_t done, int32_t whole);
sim_frame sim_clip_frame(const sim_clip *clip, int32_t phase);

/* The same shape in the world, for a figure that faces the other way. */
sim_frame sim_frame_turned(sim_frame frame);

/* Turns the shorter way round. */
sim_frame sim_frame_blend(const sim_frame *from, const sim_frame *to, int32_t done, int32_t whole);

void sim_skeleton_solve(sim_skeleton *skeleton, const arena_body *body, const sim_frame *frame);

sim_capsule sim_limb_capsule(const sim_skeleton *skeleton, const arena_body *body, int32_t limb);
sim_capsule sim_hit_capsule(const sim_skeleton *skeleton, const arena_body *body, const arena_hit *hit);

/* Moves a capsule from a figure's own frame to one in which it stands at `place` and faces `facing`. */
sim_capsule sim_capsule_placed(sim_capsule capsule, arena_point place, int32_t facing);

/* When they touch, gives a point where they do. */
bool sim_capsules_touch(const sim_capsule *a, const sim_capsule *b, arena_point *where);
