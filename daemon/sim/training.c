#include "sim/training.h"

#include "sim/animation.h"
#include "sim/journal.h"
#include "sim/machine.h"
#include "sim/round.h"
#include "sim/terrain.h"
#include "sim/text.h"

enum {
    CORNER_GAP_MM = 1200,
    REST_TICKS = 30,
    SPARE_HEALTH = 1000000,
    FORCED_STUN_TICKS = 20,
};

const char *training_describe(sim_setup *setup, const sim_stage *stage) {
    if (!setup->kits[0]) {
        return "training needs a fighter to be linked";
    }
    sim_descriptor *descriptor = &setup->descriptor;
    int32_t cast_count = setup->kits[1] ? 2 : 1;
    *descriptor = (sim_descriptor){
        .rules_version = SIM_RULES_VERSION,
        .mode = SIM_MODE_DUEL,
        .rounds = SIM_DEFAULT_ROUNDS,
        .round_seconds = SIM_MAX_ROUND_SECONDS,
        .seat_count = TRAINING_SEATS,
        .seats = {{.cast = 0, .team = 0}, {.cast = cast_count - 1, .team = 1}},
        .cast_count = cast_count,
        .stage = *stage,
    };
    for (int32_t i = 0; i < cast_count; i++) {
        const char *id = setup->kits[i]->table.id;
        __builtin_memcpy(descriptor->cast[i].id, id, sim_text_length(id, SIM_ID_BYTES - 1));
        /* The rules never read a module's hash. */
        __builtin_memset(descriptor->cast[i].module, '0', SIM_MODULE_HASH_BYTES - 1);
    }
    return sim_descriptor_check(descriptor);
}

/* As far as a fighter can go that way on what it stands on. */
static sim_spawn corner_of(const sim_stage *stage, const sim_fighter *fighter, int32_t side) {
    int32_t left_mm = stage->left_mm;
    int32_t right_mm = stage->right_mm;
    if (sim_is_grounded(fighter)) {
        left_mm = sim_max(left_mm, stage->platforms[fighter->platform].left_mm);
        right_mm = sim_min(right_mm, stage->platforms[fighter->platform].right_mm);
    }
    return (sim_spawn){(side < 0 ? left_mm : right_mm) - side * TERRAIN_WALL_GAP_MM, sim_mm(fighter->y)};
}

void training_reset(const sim_setup *setup, sim_state *state, int32_t corner, bool swapped) {
    const sim_descriptor *descriptor = &setup->descriptor;
    sim_start(setup, state);
    if (corner == 0 && !swapped) {
        return;
    }
    sim_spawn places[TRAINING_SEATS] = {descriptor->stage.spawns[0], descriptor->stage.spawns[1]};
    if (corner != 0) {
        places[0] = places[1] = corner_of(&descriptor->stage, &state->fighters[1], corner);
        places[0].x_mm -= corner * CORNER_GAP_MM;
    }
    for (int32_t slot = 0; slot < TRAINING_SEATS; slot++) {
        int32_t place = slot ^ swapped;
        round_spawn(setup, state, slot, descriptor->seats[slot], places[place]);
        state->fighters[slot].facing = places[place].x_mm > places[!place].x_mm ? -1 : 1;
    }
}

void training_carry_over(const sim_setup *setup, sim_state *state, const sim_state *old) {
    sim_start(setup, state);
    if (old->phase != SIM_PHASE_FIGHT) {
        return;
    }
    state->tick = old->tick; /* which places the moving platforms */
    for (int32_t slot = 0; slot < TRAINING_SEATS; slot++) {
        sim_fighter *fighter = &state->fighters[slot];
        const sim_fighter *was = &old->fighters[slot];
        fighter->x = was->x;
        fighter->y = was->y;
        fighter->facing = was->facing;
        fighter->platform = was->platform;
        fighter->state = sim_is_grounded(fighter) ? ARENA_STATE_IDLE : ARENA_STATE_FALL;
        fighter->previous_state = fighter->state;
        fighter->health = sim_min(was->health, fighter->health);
        fighter->meter = was->meter;
    }
}

/* The end of every stun sets that stamp. */
static bool has_rested(const sim_fighter *fighter) {
    return sim_is_free(fighter) && fighter->input_clock - fighter->grabbable_stamp >= REST_TICKS;
}

static int32_t set(int32_t *field, int32_t value, training_change change) {
    bool differs = *field != value;
    *field = value;
    return differs ? (int32_t)change : 0;
}

static int32_t refill(const sim_setup *setup, sim_state *state, int32_t refills) {
    int32_t changes = 0;
    for (int32_t slot = 0; slot < TRAINING_SEATS; slot++) {
        sim_fighter *fighter = &state->fighters[slot];
        if ((refills & TRAINING_HEALTH) && has_rested(fighter)) {
            changes |= set(&fighter->health, sim_kit_of(setup, fighter)->table.health, TRAINING_HEALTH);
        }
        if ((refills & TRAINING_METER) && sim_is_free(fighter)) {
            changes |= set(&fighter->meter, SIM_MAX_METER, TRAINING_METER);
        }
    }
    if (state->timer_ticks == 1) {
        changes |= set(&state->timer_ticks, SIM_MAX_ROUND_SECONDS * SIM_TICKS_PER_SECOND, TRAINING_CLOCK);
    }
    return changes;
}

int32_t training_step(const sim_setup *setup, sim_state *state, const arena_input inputs[SIM_MAX_FIGHTERS],
                      int32_t refills, sim_events *events) {
    bool is_fighting = state->phase == SIM_PHASE_FIGHT;
    int32_t changes = is_fighting ? refill(setup, state, refills) : 0;
    sim_state before = *state;
    journal_clear(setup->journal);
    sim_step(setup, state, inputs, events);
    if (!is_fighting || state->phase == SIM_PHASE_FIGHT || !(refills & TRAINING_HEALTH)) {
        return changes;
    }
    /* The tick is run again with health to spare, so that the blow lands as any other. A pit still wins. */
    bool fell[TRAINING_SEATS];
    for (int32_t slot = 0; slot < TRAINING_SEATS; slot++) {
        fell[slot] = state->fighters[slot].health == 0;
        before.fighters[slot].health += fell[slot] ? SPARE_HEALTH : 0;
    }
    *state = before;
    journal_clear(setup->journal);
    sim_step(setup, state, inputs, events);
    for (int32_t slot = 0; slot < TRAINING_SEATS; slot++) {
        sim_fighter *fighter = &state->fighters[slot];
        fighter->health = fell[slot] ? sim_min(fighter->health, 1) : fighter->health;
    }
    return changes | TRAINING_HEALTH;
}

/* The rest need a move, a thrower or the end of a round. */
bool training_can_force_state(int32_t state) {
    return state >= 0 && state < ARENA_STATE_COUNT && !sim_state_is_within(state, SIM_STATE_ATTACKING) &&
           state != ARENA_STATE_THROWN && state != ARENA_STATE_KO && state != ARENA_STATE_VICTORY;
}

bool training_can_force_move(const sim_kit *kit, int32_t move) {
    return move >= 0 && move < kit->move_count && kit->moves[move].victim_clip == SIM_NONE;
}

static const char *force(const sim_setup *setup, sim_state *state, int32_t slot, int32_t wanted,
                         bool in_air) {
    sim_fighter *fighter = &state->fighters[slot];
    if (state->phase != SIM_PHASE_FIGHT) {
        return "the round is over";
    }
    if (!in_air && !sim_is_grounded(fighter)) {
        return "the fighter must be on the ground for that";
    }
    if (in_air && sim_is_grounded(fighter)) {
        fighter->platform = SIM_NONE;
        fighter->vy = wanted == ARENA_STATE_FALL ? 0 : sim_kit_of(setup, fighter)->jump_speed;
    }
    sim_events unheard = {0};
    sim_world world;
    world_open(&world, setup, state, &unheard);
    fighter->freeze_ticks = 0;
    machine_force(world.by_slot[slot], wanted);
    if (wanted == ARENA_STATE_HIT_STUN || wanted == ARENA_STATE_BLOCK_STUN) {
        fighter->countdown_ticks = FORCED_STUN_TICKS;
    }
    animation_show(world.by_slot[slot]);
    return NULL;
}

const char *training_force_state(const sim_setup *setup, sim_state *state, int32_t slot, int32_t wanted) {
    if (!training_can_force_state(wanted)) {
        return "that state cannot be forced";
    }
    return force(setup, state, slot, wanted,
                 sim_state_is_within(wanted, SIM_STATE_AIRBORNE) || wanted == ARENA_STATE_JUGGLED);
}

const char *training_force_move(const sim_setup *setup, sim_state *state, int32_t slot, int32_t move) {
    const sim_kit *kit = sim_kit_of(setup, &state->fighters[slot]);
    if (!training_can_force_move(kit, move)) {
        return "that move cannot be forced";
    }
    const sim_move *wanted = &kit->moves[move];
    const char *cause =
        force(setup, state, slot, wanted->in_air ? ARENA_STATE_RISE : ARENA_STATE_IDLE, wanted->in_air);
    if (!cause) {
        sim_force_move(setup, state, slot, move);
    }
    return cause;
}
