#include "sim/animation.h"

static const sim_clip *clip_numbered(const sim_setup *setup, int32_t number) {
    return &setup->kits[number / SIM_MAX_CLIPS]->clips[number % SIM_MAX_CLIPS];
}

static bool is_gait(const sim_fighter *fighter) {
    return fighter->state == ARENA_STATE_WALK || fighter->state == ARENA_STATE_RUN;
}

static void add_phase(sim_actor *actor, int32_t amount) {
    const sim_clip *clip = clip_numbered(actor->world->setup, actor->fighter->clip);
    int32_t length = clip->keys[clip->count - 1].tick;
    int32_t phase = actor->fighter->clip_phase + amount;
    actor->fighter->clip_phase =
        clip->loops && length > 0 ? (phase % length + length) % length : sim_clamp(phase, 0, length);
}

void animation_advance(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    /* A blend goes on through a freeze, so that a super is held in its own pose. */
    fighter->blend_ticks -= fighter->blend_ticks > 0;
    if (!actor->frozen && !is_gait(fighter)) {
        add_phase(actor, 1);
    }
}

void animation_travel(sim_actor *actor, int32_t distance) {
    if (distance != 0 && is_gait(actor->fighter)) {
        animation_show(actor);
        add_phase(actor, sim_scale(distance * actor->fighter->facing, ARENA_STANDARD_LEG_MM,
                                   sim_units(actor->kit->table.body.leg_mm)));
    }
}

void animation_restart(sim_actor *actor, int32_t blend_ticks) {
    actor->restart_blend_ticks = blend_ticks;
}

static arena_animation_id animation_of(const sim_kit *kit, const sim_fighter *fighter) {
    static const arena_animation_id plain[ARENA_STATE_COUNT] = {
        [ARENA_STATE_IDLE] = ARENA_CLIP_IDLE,       [ARENA_STATE_WALK] = ARENA_CLIP_WALK,
        [ARENA_STATE_RUN] = ARENA_CLIP_RUN,         [ARENA_STATE_DASH] = ARENA_CLIP_DASH,
        [ARENA_STATE_SLIDE] = ARENA_CLIP_SLIDE,     [ARENA_STATE_CROUCH] = ARENA_CLIP_CROUCH,
        [ARENA_STATE_LAND] = ARENA_CLIP_LAND,       [ARENA_STATE_FALL] = ARENA_CLIP_FALL,
        [ARENA_STATE_THROWN] = ARENA_CLIP_JUGGLED,  [ARENA_STATE_JUGGLED] = ARENA_CLIP_JUGGLED,
        [ARENA_STATE_DOWN] = ARENA_CLIP_LYING,      [ARENA_STATE_RISING] = ARENA_CLIP_GETTING_UP,
        [ARENA_STATE_VICTORY] = ARENA_CLIP_VICTORY,
    };
    switch (fighter->state) {
    case ARENA_STATE_RISE:
        return fighter->flags & SIM_AIR_JUMPED ? ARENA_CLIP_AIR_JUMP : ARENA_CLIP_RISE;
    case ARENA_STATE_GUARD:
    case ARENA_STATE_BLOCK_STUN:
        return !sim_is_grounded(fighter)        ? ARENA_CLIP_AIR_GUARD
               : sim_is_crouching(kit, fighter) ? ARENA_CLIP_CROUCH_GUARD
                                                : ARENA_CLIP_GUARD;
    case ARENA_STATE_HIT_STUN:
        return sim_is_crouching(kit, fighter)  ? ARENA_CLIP_HURT_CROUCHING
               : fighter->flags & SIM_HURT_LOW ? ARENA_CLIP_HURT_LOW
                                               : ARENA_CLIP_HURT_HIGH;
    case ARENA_STATE_KO:
        return sim_is_grounded(fighter) ? ARENA_CLIP_LYING : ARENA_CLIP_JUGGLED;
    default:
        return plain[fighter->state];
    }
}

static void show_clip(sim_actor *actor, int32_t clip) {
    sim_fighter *fighter = actor->fighter;
    if (clip == fighter->clip && actor->restart_blend_ticks == SIM_NONE) {
        return;
    }
    /* Early in a blend the figure is still nearer the older clip, so the next blend starts from that. */
    if (2 * fighter->blend_ticks <= ANIMATION_BLEND_TICKS) {
        fighter->last_clip = fighter->clip;
        fighter->last_clip_phase = fighter->clip_phase;
        fighter->flags &= ~SIM_TURNED_IN_BLEND;
        fighter->flags |= fighter->facing == actor->start_facing ? 0 : SIM_TURNED_IN_BLEND;
    }
    fighter->blend_ticks =
        actor->restart_blend_ticks == SIM_NONE ? ANIMATION_BLEND_TICKS : actor->restart_blend_ticks;
    fighter->clip = clip;
    fighter->clip_phase = 0;
    actor->restart_blend_ticks = SIM_NONE;
}

void animation_show(sim_actor *actor) {
    sim_fighter *fighter = actor->fighter;
    const sim_actor *mover =
        fighter->state == ARENA_STATE_THROWN ? actor->world->by_slot[fighter->partner] : actor;
    const sim_move *move = sim_move_of(mover->kit, mover->fighter);
    if (move && (mover == actor || move->victim_clip != SIM_NONE)) {
        show_clip(actor,
                  mover->fighter->cast * SIM_MAX_CLIPS + (mover == actor ? move->clip : move->victim_clip));
        fighter->clip_phase = mover->fighter->move_tick;
        return;
    }
    const sim_stance *stance = &actor->kit->stances[fighter->stance];
    show_clip(actor, fighter->cast * SIM_MAX_CLIPS + stance->clips[animation_of(actor->kit, fighter)]);
}

sim_frame animation_frame(const sim_setup *setup, const sim_fighter *fighter) {
    sim_frame frame = sim_clip_frame(clip_numbered(setup, fighter->clip), fighter->clip_phase);
    if (fighter->blend_ticks == 0) {
        return frame;
    }
    sim_frame last = sim_clip_frame(clip_numbered(setup, fighter->last_clip), fighter->last_clip_phase);
    last = fighter->flags & SIM_TURNED_IN_BLEND ? sim_frame_turned(last) : last;
    return sim_frame_blend(&last, &frame, ANIMATION_BLEND_TICKS + 1 - fighter->blend_ticks,
                           ANIMATION_BLEND_TICKS + 1);
}
