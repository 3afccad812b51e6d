#include "sim/skeleton.h"

#include "sim/arithmetic.h"

enum {
    WHOLE = 1024,
    FULL_TURN = 360,
    /* A strike is a little thicker than its limb, so that what looks like a touch is one. */
    STRIKE_MARGIN_MM = 45,
};

static int32_t between(int32_t from, int32_t to, int32_t done, int32_t whole) {
    return from + sim_scale(to - from, done, whole);
}

static arena_point point_between(arena_point from, arena_point to, int32_t done, int32_t whole) {
    return (arena_point){between(from.x, to.x, done, whole), between(from.y, to.y, done, whole)};
}

arena_pose sim_pose_between(const arena_pose *from, const arena_pose *to, int32_t done, int32_t whole) {
    return (arena_pose){
        .hips = point_between(from->hips, to->hips, done, whole),
        .head = point_between(from->head, to->head, done, whole),
        .front_hand = point_between(from->front_hand, to->front_hand, done, whole),
        .back_hand = point_between(from->back_hand, to->back_hand, done, whole),
        .front_foot = point_between(from->front_foot, to->front_foot, done, whole),
        .back_foot = point_between(from->back_foot, to->back_foot, done, whole),
        .nod_degrees = between(from->nod_degrees, to->nod_degrees, done, whole),
        .flips = 2 * done < whole ? from->flips : to->flips,
    };
}

static int32_t ease(int32_t kind, int32_t done) {
    switch (kind) {
    case ARENA_LINEAR:
        return done;
    case ARENA_SPEED_UP:
        return done * done / WHOLE;
    case ARENA_SLOW_DOWN:
        return WHOLE - (WHOLE - done) * (WHOLE - done) / WHOLE;
    default:
        return done * done / WHOLE * (3 * WHOLE - 2 * done) / WHOLE;
    }
}

sim_frame sim_clip_frame(const sim_clip *clip, int32_t phase) {
    const arena_key *from = clip->keys;
    const arena_key *last = &clip->keys[clip->count - 1];
    while (from < last && from[1].tick <= phase) {
        from++;
    }
    if (from == last) {
        return (sim_frame){*last->pose, last->spin_degrees, last->at};
    }
    const arena_key *to = from + 1;
    int32_t done = ease(to->ease, sim_scale(phase - from->tick, WHOLE, to->tick - from->tick));
    return (sim_frame){
        .pose = sim_pose_between(from->pose, to->pose, done, WHOLE),
        .spin_degrees = between(from->spin_degrees, to->spin_degrees, done, WHOLE),
        .at = point_between(from->at, to->at, done, WHOLE),
    };
}

sim_frame sim_frame_turned(sim_frame frame) {
    arena_pose *pose = &frame.pose;
    arena_point *points[] = {&pose->hips,      &pose->head,       &pose->front_hand,
                             &pose->back_hand, &pose->front_foot, &pose->back_foot};
    for (int32_t i = 0; i < SIM_COUNT_OF(points); i++) {
        points[i]->x = -points[i]->x;
    }
    pose->nod_degrees = -pose->nod_degrees;
    pose->flips = ~pose->flips;
    frame.spin_degrees = -frame.spin_degrees;
    return frame;
}

sim_frame sim_frame_blend(const sim_frame *from, const sim_frame *to, int32_t done, int32_t whole) {
    int32_t turn = (to->spin_degrees - from->spin_degrees) % FULL_TURN;
    if (sim_abs(turn) > FULL_TURN / 2) {
        turn -= sim_sign(turn) * FULL_TURN;
    }
    return (sim_frame){
        .pose = sim_pose_between(&from->pose, &to->pose, done, whole),
        .spin_degrees = between(to->spin_degrees - turn, to->spin_degrees, done, whole),
        .at = to->at,
    };
}

/* Two bones of equal length from `root` toward `root + reach`. `bend` is 1 to put the middle joint on the
 * left of that line, or -1. */
static void solve_limb(arena_point *middle, arena_point root, arena_point reach, int32_t length,
                       int32_t bend) {
    if (sim_length(reach) >= length) {
        reach = sim_with_length(reach, length);
    }
    int64_t slack = (int64_t)length * length - (int64_t)reach.x * reach.x - (int64_t)reach.y * reach.y;
    arena_point aside =
        sim_with_length((arena_point){-reach.y * bend, reach.x * bend}, sim_square_root(slack) / 2);
    middle[0] = sim_add(sim_add(root, sim_scale_point(reach, 1, 2)), aside);
    middle[1] = sim_add(root, reach);
}

void sim_skeleton_solve(sim_skeleton *skeleton, const arena_body *body, const sim_frame *frame) {
    const arena_pose *pose = &frame->pose;
    arena_point *joints = skeleton->joints;
    arena_point spine = sim_subtract(pose->head, pose->hips);
    arena_point standard_neck = sim_add(pose->hips, sim_with_length(spine, ARENA_STANDARD_TORSO_MM));
    arena_point hips = sim_scale_point(pose->hips, body->leg_mm, ARENA_STANDARD_LEG_MM);
    arena_point neck = sim_add(hips, sim_with_length(spine, body->torso_mm));
    arena_point head = sim_with_length(spine, SIM_NECK_MM + body->head_radius_mm);
    joints[SIM_JOINT_HIPS] = hips;
    joints[SIM_JOINT_NECK] = neck;
    joints[SIM_JOINT_HEAD] = sim_add(neck, sim_rotate(head, pose->nod_degrees));

    const arena_point hands[] = {pose->front_hand, pose->back_hand};
    const arena_point feet[] = {pose->front_foot, pose->back_foot};
    for (int32_t side = 0; side < 2; side++) {
        arena_point arm =
            sim_scale_point(sim_subtract(hands[side], standard_neck), body->arm_mm, ARENA_STANDARD_ARM_MM);
        arena_point leg =
            sim_subtract(sim_scale_point(feet[side], body->leg_mm, ARENA_STANDARD_LEG_MM), hips);
        int32_t elbow_bend = pose->flips & (ARENA_FLIP_FRONT_ELBOW << side) ? 1 : -1;
        int32_t knee_bend = pose->flips & (ARENA_FLIP_FRONT_KNEE << side) ? -1 : 1;
        solve_limb(&joints[SIM_JOINT_FRONT_ELBOW + 2 * side], neck, arm, body->arm_mm, elbow_bend);
        solve_limb(&joints[SIM_JOINT_FRONT_KNEE + 2 * side], hips, leg, body->leg_mm, knee_bend);
    }
    for (int32_t joint = SIM_JOINT_NECK; frame->spin_degrees && joint < SIM_JOINT_COUNT; joint++) {
        joints[joint] = sim_add(hips, sim_rotate(sim_subtract(joints[joint], hips), frame->spin_degrees));
    }
}

sim_capsule sim_limb_capsule(const sim_skeleton *skeleton, const arena_body *body, int32_t limb) {
    static const sim_joint ends[SIM_LIMB_COUNT][2] = {
        [ARENA_FRONT_HAND] = {SIM_JOINT_FRONT_ELBOW, SIM_JOINT_FRONT_HAND},
        [ARENA_BACK_HAND] = {SIM_JOINT_BACK_ELBOW, SIM_JOINT_BACK_HAND},
        [ARENA_FRONT_FOOT] = {SIM_JOINT_FRONT_KNEE, SIM_JOINT_FRONT_FOOT},
        [ARENA_BACK_FOOT] = {SIM_JOINT_BACK_KNEE, SIM_JOINT_BACK_FOOT},
        [ARENA_FRONT_ELBOW] = {SIM_JOINT_NECK, SIM_JOINT_FRONT_ELBOW},
        [ARENA_BACK_ELBOW] = {SIM_JOINT_NECK, SIM_JOINT_BACK_ELBOW},
        [ARENA_FRONT_KNEE] = {SIM_JOINT_HIPS, SIM_JOINT_FRONT_KNEE},
        [ARENA_BACK_KNEE] = {SIM_JOINT_HIPS, SIM_JOINT_BACK_KNEE},
        [ARENA_HEAD] = {SIM_JOINT_HEAD, SIM_JOINT_HEAD},
        [ARENA_TORSO] = {SIM_JOINT_HIPS, SIM_JOINT_NECK},
    };
    sim_joint end = ends[limb][1];
    int32_t radius = end >= SIM_JOINT_FRONT_KNEE    ? body->leg_radius_mm
                     : end >= SIM_JOINT_FRONT_ELBOW ? body->arm_radius_mm
                     : end == SIM_JOINT_HEAD        ? body->head_radius_mm
                                                    : body->torso_radius_mm;
    return (sim_capsule){skeleton->joints[ends[limb][0]], skeleton->joints[end], radius};
}

sim_capsule sim_hit_capsule(const sim_skeleton *skeleton, const arena_body *body, const arena_hit *hit) {
    sim_capsule capsule =
        hit->limb < SIM_LIMB_COUNT ? sim_limb_capsule(skeleton, body, hit->limb) : (sim_capsule){0};
    /* From the shoulder or the hip, or a long strike would pass clean through someone who stands close. */
    if (hit->limb <= ARENA_BACK_FOOT) {
        capsule.from = skeleton->joints[hit->limb <= ARENA_BACK_HAND ? SIM_JOINT_NECK : SIM_JOINT_HIPS];
    }
    capsule.radius = hit->radius_mm ? hit->radius_mm : capsule.radius + STRIKE_MARGIN_MM;
    return sim_capsule_placed(capsule, hit->offset, 1);
}

sim_capsule sim_capsule_placed(sim_capsule capsule, arena_point place, int32_t facing) {
    capsule.from = (arena_point){place.x + facing * capsule.from.x, place.y + capsule.from.y};
    capsule.to = (arena_point){place.x + facing * capsule.to.x, place.y + capsule.to.y};
    return capsule;
}

static int64_t dot(arena_point a, arena_point b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static int64_t cross(arena_point a, arena_point b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static arena_point nearest_on_line(const sim_capsule *capsule, arena_point point) {
    arena_point line = sim_subtract(capsule->to, capsule->from);
    int64_t along = dot(sim_subtract(point, capsule->from), line);
    int64_t whole = dot(line, line);
    if (along <= 0 || along >= whole) {
        return along <= 0 ? capsule->from : capsule->to;
    }
    return sim_add(capsule->from,
                   (arena_point){(int32_t)(line.x * along / whole), (int32_t)(line.y * along / whole)});
}

/* Whether the ends of `b` lie on opposite sides of the line through `a`. */
static bool straddles(const sim_capsule *a, const sim_capsule *b) {
    arena_point line = sim_subtract(a->to, a->from);
    int64_t first = cross(line, sim_subtract(b->from, a->from));
    int64_t second = cross(line, sim_subtract(b->to, a->from));
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

static bool end_touches(const sim_capsule *capsule, arena_point end, int64_t reach, arena_point *where) {
    *where = nearest_on_line(capsule, end);
    arena_point gap = sim_subtract(*where, end);
    return dot(gap, gap) <= reach * reach;
}

bool sim_capsules_touch(const sim_capsule *a, const sim_capsule *b, arena_point *where) {
    int64_t reach = a->radius + b->radius;
    if (end_touches(b, a->to, reach, where) || end_touches(b, a->from, reach, where) ||
        end_touches(a, b->to, reach, where) || end_touches(a, b->from, reach, where)) {
        return true;
    }
    *where = nearest_on_line(b, a->to);
    return straddles(a, b) && straddles(b, a);
}
