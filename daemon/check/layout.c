#include "check/layout.h"

#include <arena/brain.h>

#include <string.h>

/* Each is about the struct that TYPE names at the time. */
#define FIELD(member, kind, target) \
    { #member, kind, offsetof(TYPE, member), sizeof(((TYPE *)0)->member), target }
#define WORDS(member) FIELD(member, LAYOUT_WORDS, NULL)
#define FLAG(member) FIELD(member, LAYOUT_FLAG, NULL)
#define TEXT(member) FIELD(member, LAYOUT_TEXT, NULL)
#define HOOK(member) FIELD(member, LAYOUT_HOOK, NULL)
#define LIST(member, target) FIELD(member, LAYOUT_LIST, &(target))
#define LAYOUT(macro, noun, ...)                            \
    {                                                       \
        macro, noun, sizeof(TYPE), (const layout_field[]) { \
            __VA_ARGS__, {                                  \
                0                                           \
            }                                               \
        }                                                   \
    }

/* NOLINTBEGIN(bugprone-sizeof-expression): some fields are pointers */
#define TYPE arena_pose
static const layout pose = LAYOUT(NULL, NULL, WORDS(hips), WORDS(head), WORDS(front_hand), WORDS(back_hand),
                                  WORDS(front_foot), WORDS(back_foot), WORDS(nod_degrees), WORDS(flips));
#undef TYPE

#define TYPE arena_key
static const layout key = LAYOUT("ARENA_KEYS", NULL, WORDS(tick), FIELD(pose, LAYOUT_POINTER, &pose),
                                 WORDS(ease), WORDS(spin_degrees), WORDS(at));
#undef TYPE

#define TYPE arena_animation
static const layout animation = LAYOUT("ARENA_ANIMATIONS", NULL, WORDS(id), LIST(keys, key));
#undef TYPE

#define TYPE arena_hit
static const layout hit = LAYOUT("ARENA_HITS", NULL, WORDS(limb), WORDS(weight), WORDS(level), WORDS(damage),
                                 WORDS(on_hit), WORDS(on_block), WORDS(stun_ticks), WORDS(block_stun_ticks),
                                 WORDS(delay_ticks), WORDS(active_ticks), WORDS(radius_mm), WORDS(offset),
                                 WORDS(push_mm), WORDS(launch), WORDS(flags), TEXT(status), TEXT(grab));
#undef TYPE

#define TYPE arena_window
static const layout window = LAYOUT("ARENA_WINDOWS", NULL, WORDS(kind), WORDS(first_tick), WORDS(ticks),
                                    WORDS(against), WORDS(hits), TEXT(move));
#undef TYPE

#define TYPE arena_action
static const layout action = LAYOUT("ARENA_ACTIONS", NULL, WORDS(tick), WORDS(type), TEXT(name), WORDS(point),
                                    WORDS(amount), WORDS(reserved));
#undef TYPE

#define TYPE arena_cancel
static const layout cancel = LAYOUT("ARENA_CANCELS", NULL, TEXT(move), WORDS(longest_delay_ticks),
                                    WORDS(minimum_ticks), FLAG(on_whiff));
#undef TYPE

#define TYPE arena_move
static const layout move = LAYOUT(
    "ARENA_MOVES", "move", TEXT(name), WORDS(kind), TEXT(command), TEXT(shortcut), TEXT(note),
    WORDS(startup_ticks), WORDS(active_ticks), WORDS(recovery_ticks), WORDS(landing_ticks), LIST(poses, key),
    LIST(hits, hit), LIST(cancels, cancel), LIST(windows, window), LIST(actions, action), LIST(victim, key),
    TEXT(then), WORDS(flags), TEXT(stance), WORDS(meter_cost), TEXT(spends), WORDS(spend));
#undef TYPE

#define TYPE arena_phase
static const layout phase = LAYOUT("ARENA_PHASES", NULL, WORDS(ticks), WORDS(speed), WORDS(radius_mm),
                                   WORDS(shape), LIST(hit, hit), WORDS(flags), WORDS(gravity), WORDS(homing),
                                   WORDS(trigger_mm), TEXT(name), TEXT(then), LIST(poses, key));
#undef TYPE

#define TYPE arena_projectile
static const layout projectile = LAYOUT("ARENA_PROJECTILES", "projectile", TEXT(name), WORDS(color),
                                        WORDS(strength), WORDS(limit), LIST(phases, phase));
#undef TYPE

#define TYPE arena_stance
static const layout stance =
    LAYOUT("ARENA_STANCES", "stance", TEXT(name), WORDS(speed_change_percent), LIST(animations, animation));
#undef TYPE

#define TYPE arena_status
static const layout status =
    LAYOUT("ARENA_STATUSES", "status", TEXT(name), WORDS(color), WORDS(ticks), WORDS(health_per_second),
           WORDS(speed_change_percent), WORDS(damage_change_percent));
#undef TYPE

#define TYPE arena_variable
static const layout variable =
    LAYOUT("ARENA_VARIABLES", "variable", TEXT(name), WORDS(initial), WORDS(maximum), FLAG(shown));
#undef TYPE

#define TYPE arena_fighter
const layout layout_fighter = LAYOUT(
    NULL, NULL, TEXT(id), TEXT(name), TEXT(summary), WORDS(health), WORDS(look.color),
    WORDS(look.alternate_color), WORDS(look.accent_color), WORDS(look.accessory), WORDS(look.reserved),
    WORDS(body.leg_mm), WORDS(body.torso_mm), WORDS(body.arm_mm), WORDS(body.head_radius_mm),
    WORDS(body.torso_radius_mm), WORDS(body.arm_radius_mm), WORDS(body.leg_radius_mm),
    WORDS(body.half_width_mm), WORDS(body.reserved), WORDS(movement.walk_speed), WORDS(movement.back_speed),
    WORDS(movement.run_speed), WORDS(movement.run_up_ticks), WORDS(movement.turn_percent),
    WORDS(movement.dash_speed), WORDS(movement.dash_ticks), WORDS(movement.jump_mm), WORDS(movement.gravity),
    WORDS(movement.air_speed), WORDS(movement.air_control), WORDS(movement.air_jumps),
    WORDS(movement.stride_mm), WORDS(movement.bob_mm), WORDS(movement.reserved),
    FIELD(moves, LAYOUT_POINTER_LIST, &move), LIST(animations, animation), LIST(projectiles, projectile),
    LIST(stances, stance), LIST(statuses, status), LIST(variables, variable), HOOK(tick), HOOK(allows),
    WORDS(sound.timbre), WORDS(sound.pitch_semitones), WORDS(sound.reserved));
#undef TYPE

#define TYPE arena_profile
static const layout profile = LAYOUT("ARENA_PROFILES", "profile", TEXT(id), TEXT(name), WORDS(delay_ticks),
                                     FIELD(settings, LAYOUT_OPAQUE, NULL), WORDS(flags));
#undef TYPE

#define TYPE arena_brain
const layout layout_brain =
    LAYOUT(NULL, NULL, LIST(profiles, profile), WORDS(memory_bytes), HOOK(think), WORDS(copies));
#undef TYPE
/* NOLINTEND(bugprone-sizeof-expression) */

uint32_t layout_place(const layout_field *field, uint32_t pointer_bytes, uint32_t *end) {
    bool has_pointer = field->kind >= LAYOUT_TEXT;
    uint32_t alignment = has_pointer ? pointer_bytes : field->kind == LAYOUT_FLAG ? 1 : sizeof(int32_t);
    uint32_t offset = (*end + alignment - 1) / alignment * alignment;
    *end = offset + (has_pointer ? field->size - (uint32_t)sizeof(void *) + pointer_bytes : field->size);
    return offset;
}

const uint8_t *layout_item(const layout_field *field, arena_list list, uint32_t index) {
    return field->kind == LAYOUT_LIST ? ARENA_AT(uint8_t, list, index)
                                      : ((const uint8_t *const *)list.items)[index];
}

bool layout_has(const layout_field *field, uint32_t size) {
    return field->name && field->offset + field->size <= size;
}

arena_list layout_list(const layout_field *field, const uint8_t *item) {
    arena_list list;
    memcpy(&list, item + field->offset, sizeof list);
    return list;
}

const void *layout_pointer(const layout_field *field, const uint8_t *item) {
    const void *pointer = NULL;
    memcpy((void *)&pointer, item + field->offset, sizeof pointer);
    return pointer;
}

const char *layout_name(const layout *shape, const uint8_t *item) {
    return shape->noun ? layout_pointer(shape->fields, item) : NULL;
}
