/* Links keys into clips, gives each stance a full set of animations, and makes its walk and run. */
#include "sim/arithmetic.h"
#include "sim/default_poses.h"
#include "sim/linker.h"
#include "sim/skeleton.h"

enum {
    MAX_POSE_MM = 4000,
    MAX_SPIN_DEGREES = 3600,
    MAX_NOD_DEGREES = 90,
    STEPS = SIM_GAIT_KEYS - 1
};

/* One foot's path through a cycle of two steps: x in percent of the stride, y in mm. While a foot is on the
 * ground it moves back exactly as far as the body moves on, which is what keeps it planted. */
typedef struct gait {
    int32_t cycle_strides;
    int32_t foot_spread_mm;
    arena_point foot[STEPS];
    int32_t dip_percent[STEPS / 2];
} gait;

static const gait walk = {
    .cycle_strides = 2,
    .foot_spread_mm = 150,
    .foot = {{50, 0}, {25, 0}, {0, 0}, {-25, 0}, {-50, 0}, {-35, 70}, {0, 110}, {35, 60}},
    .dip_percent = {100, 50, 0, 50},
};

static const gait run = {
    .cycle_strides = 6,
    .foot_spread_mm = 0,
    .foot = {{75, 0}, {0, 0}, {-75, 0}, {-125, 330}, {-95, 520}, {-20, 430}, {70, 340}, {120, 190}},
    .dip_percent = {60, 200, 60, -150},
};

static void check_point(linker *link, const char *field, arena_point point) {
    if (point.x < -MAX_POSE_MM || point.x > MAX_POSE_MM || point.y < -MAX_POSE_MM || point.y > MAX_POSE_MM) {
        link_mistake(link, "%s is (%d, %d), which is more than %d mm away", field, point.x, point.y,
                     MAX_POSE_MM);
    }
}

static void check_pose(linker *link, arena_pose pose) {
    check_point(link, "hips", pose.hips);
    check_point(link, "head", pose.head);
    check_point(link, "front_hand", pose.front_hand);
    check_point(link, "back_hand", pose.back_hand);
    check_point(link, "front_foot", pose.front_foot);
    check_point(link, "back_foot", pose.back_foot);
    LINK_RANGE(link, &pose, nod_degrees, -MAX_NOD_DEGREES, MAX_NOD_DEGREES);
    link_bits(link, "flips", pose.flips,
              ARENA_FLIP_FRONT_ELBOW | ARENA_FLIP_BACK_ELBOW | ARENA_FLIP_FRONT_KNEE | ARENA_FLIP_BACK_KNEE,
              "made of ARENA_FLIP_FRONT_KNEE and the like");
}

static void check_key(linker *link, arena_key *key, const arena_key *before) {
    LINK_RANGE(link, key, tick, before ? before->tick + 1 : 0, before ? 3 * LINK_MAX_TICKS : 0);
    LINK_RANGE(link, key, ease, ARENA_SMOOTH, ARENA_SLOW_DOWN);
    LINK_RANGE(link, key, spin_degrees, -MAX_SPIN_DEGREES, MAX_SPIN_DEGREES);
    check_point(link, "at", key->at);
    if (key->pose) {
        check_pose(link, *key->pose);
    } else {
        link_mistake(link, "pose is missing");
    }
}

int32_t link_clip(linker *link, const char *field, arena_list keys) {
    sim_kit *kit = link->kit;
    int32_t room = kit->clip_count < SIM_MAX_CLIPS ? SIM_MAX_KEYS - kit->key_count : 0;
    int32_t count = link_count(link, field, keys, room);
    if (count == 0) {
        return SIM_NONE;
    }
    arena_key *linked = kit->keys + kit->key_count;
    kit->key_count += count;
    for (int32_t i = 0; i < count; i++) {
        size_t mark = link_enter(link, "%s[%d]", field, i);
        link_item(&linked[i], sizeof linked[i], keys, i);
        check_key(link, &linked[i], i > 0 ? &linked[i - 1] : NULL);
        link_leave(link, mark);
    }
    kit->clips[kit->clip_count] = (sim_clip){.keys = linked, .count = count};
    return kit->clip_count++;
}

static void override_clips(linker *link, arena_list animations, int32_t clips[ARENA_ANIMATION_COUNT]) {
    int32_t count = link_count(link, "animations", animations, ARENA_ANIMATION_COUNT);
    bool is_given[ARENA_ANIMATION_COUNT] = {false};
    for (int32_t i = 0; i < count; i++) {
        size_t mark = link_enter(link, "animations[%d]", i);
        arena_animation animation;
        link_item(&animation, sizeof animation, animations, i);
        int32_t id = animation.id;
        LINK_RANGE(link, &animation, id, 0, ARENA_ANIMATION_COUNT - 1);
        if (id == animation.id && is_given[id]) {
            link_mistake(link, "id is used twice");
        }
        is_given[animation.id] |= id == animation.id;
        int32_t clip = link_clip(link, "keys", animation.keys);
        if (clip != SIM_NONE) {
            link->kit->clips[clip].loops =
                animation.id == ARENA_CLIP_IDLE || animation.id == ARENA_CLIP_CROUCH;
            clips[animation.id] = clip;
        } else if (animation.keys.count == 0) {
            link_mistake(link, "keys is missing");
        }
        link_leave(link, mark);
    }
}

static arena_point place_foot(const gait *path, int32_t step, int32_t centre_mm, int32_t stride_mm) {
    arena_point foot = path->foot[step % STEPS];
    return (arena_point){centre_mm + sim_percent(stride_mm, foot.x), foot.y};
}

/* The highest that the hips can be with this foot on the ground. */
static int32_t reachable_height(const arena_pose *pose, arena_point foot) {
    int64_t leg = ARENA_STANDARD_LEG_MM - 5;
    int64_t apart = foot.x - pose->hips.x;
    return foot.y > 0 ? pose->hips.y : sim_square_root(leg * leg - apart * apart);
}

static arena_pose stride_pose(const arena_movement *movement, const gait *path, const sim_clip *body,
                              int32_t step) {
    int32_t swing = sim_abs((step + STEPS / 2) % STEPS - STEPS / 2);
    arena_pose pose =
        sim_pose_between(body->keys[0].pose, body->keys[body->count - 1].pose, swing, STEPS / 2);
    pose.front_foot = place_foot(path, step, pose.hips.x + path->foot_spread_mm, movement->stride_mm);
    pose.back_foot =
        place_foot(path, step + STEPS / 2, pose.hips.x - path->foot_spread_mm, movement->stride_mm);
    pose.flips &= ~(uint32_t)(ARENA_FLIP_FRONT_KNEE | ARENA_FLIP_BACK_KNEE);

    int32_t highest =
        sim_min(reachable_height(&pose, pose.front_foot), reachable_height(&pose, pose.back_foot));
    int32_t dip =
        sim_max(sim_percent(movement->bob_mm, path->dip_percent[step % (STEPS / 2)]), pose.hips.y - highest);
    pose.hips.y -= dip;
    pose.head.y -= dip;
    pose.front_hand.y -= dip;
    pose.back_hand.y -= dip;
    return pose;
}

/* A gait's keys are spaced in millimetres travelled instead of ticks. */
static int32_t make_gait(linker *link, const gait *path, sim_clip body, arena_pose poses[SIM_GAIT_KEYS]) {
    sim_kit *kit = link->kit;
    if (kit->key_count + SIM_GAIT_KEYS > SIM_MAX_KEYS) {
        link_mistake(link, "animations leave no room for the walk and the run");
        return SIM_NONE;
    }
    arena_key *keys = kit->keys + kit->key_count;
    kit->key_count += SIM_GAIT_KEYS;
    int32_t cycle_mm = path->cycle_strides * kit->table.movement.stride_mm;
    for (int32_t step = 0; step < SIM_GAIT_KEYS; step++) {
        poses[step] = stride_pose(&kit->table.movement, path, &body, step);
        keys[step] = (arena_key){.tick = cycle_mm * step / STEPS, .pose = &poses[step], .ease = ARENA_LINEAR};
    }
    kit->clips[kit->clip_count] = (sim_clip){.keys = keys, .count = SIM_GAIT_KEYS, .loops = true};
    return kit->clip_count++;
}

static void link_stance(linker *link, sim_stance *stance, const int32_t inherited[ARENA_ANIMATION_COUNT]) {
    int32_t *clips = stance->clips;
    __builtin_memcpy(clips, inherited, sizeof stance->clips);
    override_clips(link, stance->table.animations, clips);
    if (link->mistakes > 0) {
        return;
    }
    sim_clip walking =
        link->kit
            ->clips[clips[ARENA_CLIP_WALK] == SIM_NONE ? clips[ARENA_CLIP_IDLE] : clips[ARENA_CLIP_WALK]];
    walking.count = 1;
    clips[ARENA_CLIP_WALK] = make_gait(link, &walk, walking, stance->walk_poses);
    clips[ARENA_CLIP_RUN] = make_gait(link, &run, link->kit->clips[clips[ARENA_CLIP_RUN]], stance->run_poses);
}

void link_animations(linker *link) {
    int32_t clips[ARENA_ANIMATION_COUNT] = {[ARENA_CLIP_WALK] = SIM_NONE};
    override_clips(link, sim_default_animations, clips);
    override_clips(link, link->kit->table.animations, clips);
    for (int32_t i = 0; i < link->kit->stance_count; i++) {
        size_t mark = link_enter_item(link, "stances", i, "stance", link->kit->stances[i].table.name);
        link_stance(link, &link->kit->stances[i], clips);
        link_leave(link, mark);
    }
}
