#include "sim/hooks.h"

#include "sim/actions.h"
#include "sim/journal.h"
#include "sim/projectiles.h"
#include "sim/text.h"

enum {
    MAX_INTENTS = 8
};

_Static_assert((int)ARENA_MAX_VARIABLES == (int)SIM_VARIABLES, "the ABI and the state must agree");

typedef struct wishes {
    arena_intents intents; /* first, so that a pointer to it is a pointer to this */
    const sim_kit *kit;
    sim_journal *journal;
    int32_t count;
    sim_action actions[MAX_INTENTS];
} wishes;

arena_figure sim_figure_of(const sim_setup *setup, const sim_state *state, int32_t slot) {
    const sim_fighter *fighter = &state->fighters[slot];
    const sim_kit *kit = sim_kit_of(setup, fighter);
    return (arena_figure){
        .slot = slot,
        .team = fighter->team,
        .place = {sim_mm(fighter->x), sim_mm(fighter->y)},
        .speed = {fighter->vx, fighter->vy},
        .facing = fighter->facing,
        .half_width_mm = kit->table.body.half_width_mm,
        .grounded = sim_is_grounded(fighter),
        .crouching = sim_is_crouching(kit, fighter),
        .free = sim_is_free(fighter),
        .frozen = fighter->freeze_ticks > 0,
        .health = fighter->health,
        .max_health = fighter->max_health,
        .meter = fighter->meter,
        .state = fighter->state,
        .state_ticks = fighter->state_ticks,
        .countdown_ticks = fighter->countdown_ticks,
        .stance = fighter->stance,
        .move = fighter->move,
        .move_tick = fighter->move_tick,
        .move_connected = fighter->contact_tick != SIM_NONE,
        .combo_hits = fighter->combo_hits,
        .moves = {kit->facts, (uint32_t)kit->move_count, sizeof kit->facts[0]},
        .height_mm = kit->height_mm,
        .shield_ticks = fighter->shield_ticks,
    };
}

arena_shot sim_shot_of(const sim_kit *kit, const sim_projectile *projectile, int32_t owner) {
    const sim_projectile_phase *phase = sim_phase_of(kit, projectile);
    return (arena_shot){
        .place = {sim_mm(projectile->x), sim_mm(projectile->y)},
        .speed = {projectile->vx, projectile->vy},
        .radius_mm = phase->table.radius_mm,
        .level = phase->hit ? phase->hit->table.level : ARENA_HIGH,
        .active = sim_projectile_hit(kit, projectile) != NULL,
        .is_puppet = phase->clip != NULL,
        .owner = owner,
        .projectile = projectile->kind,
        .phase = projectile->phase,
        .phase_tick = projectile->phase_ticks + 1,
        .facing = projectile->facing,
    };
}

/* One call of a hook. */
typedef struct hook_call {
    arena_view view; /* first, so that a pointer to it is a pointer to this */
    const sim_setup *setup;
    const sim_state *state;
    arena_shot
        shots[SIM_MAX_PROJECTILES]; /* the fighter's share, then its opponents'; unset until asked for */
} hook_call;

static arena_list list_shots(const arena_view *view, bool own) {
    hook_call *call = (hook_call *)view;
    arena_shot *shots = call->shots + (own ? 0 : SIM_PROJECTILES_EACH);
    uint32_t count = 0;
    for (int32_t slot = 0; slot < SIM_MAX_FIGHTERS; slot++) {
        const sim_fighter *owner = &call->state->fighters[slot];
        if (own ? slot != view->self->slot : !owner->present || owner->team == view->self->team) {
            continue;
        }
        FOR_EACH_OWN_PROJECTILE(projectile, call->state, slot) {
            if (projectile->key) {
                shots[count++] = sim_shot_of(sim_kit_of(call->setup, owner), projectile, slot);
            }
        }
    }
    return (arena_list){shots, count, sizeof *shots};
}

static void add_log(const arena_view *view, const char *text, int32_t number) {
    sim_journal *journal = ((const hook_call *)view)->setup->journal;
    if (journal) {
        journal_add_log(journal, text, number);
    }
}

static void begin_call(hook_call *call, const sim_setup *setup, const sim_state *state,
                       const arena_figure *self, const char *hook) {
    const sim_fighter *fighter = &state->fighters[self->slot];
    if (setup->journal) {
        setup->journal->running = (journal_hook){self->slot, hook};
    }
    call->setup = setup;
    call->state = state;
    call->view = (arena_view){
        .self = self,
        .variables = fighter->variables,
        .happened = (uint32_t)fighter->happened,
        .held = sim_input_facing((arena_input)fighter->input, fighter->facing),
        .random = sim_mix(setup->descriptor.seed ^ sim_mix((uint32_t)state->tick)),
        .log = add_log,
        .shots = list_shots,
    };
}

static void end_call(const hook_call *call) {
    if (call->setup->journal) {
        call->setup->journal->running.name = NULL;
    }
}

bool hooks_allow(const sim_setup *setup, const sim_state *state, int32_t slot, int32_t move) {
    const sim_kit *kit = sim_kit_of(setup, &state->fighters[slot]);
    if (!kit->table.allows) {
        return true;
    }
    arena_figure self = sim_figure_of(setup, state, slot);
    hook_call call;
    begin_call(&call, setup, state, &self, "allows");
    bool allowed =
        kit->caller ? kit->caller->allows(kit, &call.view, move) : kit->table.allows(&call.view, move);
    end_call(&call);
    return allowed;
}

static bool within(int32_t value, int32_t limit) {
    return value >= -limit && value <= limit;
}

/* Tells an author who is listening. `cause` is a format for `name`. */
static void refuse(const wishes *wished, const char *cause, const char *name, int32_t number) {
    if (wished->journal) {
        char bytes[JOURNAL_TEXT_BYTES];
        sim_text text = sim_text_on(bytes, sizeof bytes);
        sim_text_format(&text, "an intent did nothing: ");
        sim_text_format(&text, cause, name);
        journal_add_log(wished->journal, bytes, number);
    }
}

static void add_intent(arena_intents *intents, const arena_action *action, uint32_t size) {
    wishes *wished = (wishes *)intents;
    sim_action linked;
    sim_copy_grown(&linked.table, sizeof linked.table, action, size);
    const arena_action *table = &linked.table;
    sim_table names = sim_action_table(table->type);
    linked.target = names == SIM_NO_TABLE ? 0 : sim_kit_find(wished->kit, names, table->name);
    if (wished->count == MAX_INTENTS) {
        refuse(wished, "it is past the limit of", NULL, MAX_INTENTS);
    } else if (table->type < 0 || table->type >= ARENA_ACTION_TYPE_COUNT) {
        refuse(wished, "no action has the type", NULL, table->type);
    } else if (linked.target == SIM_NONE) {
        refuse(wished, "nothing is named %q", table->name, 0);
    } else if (!within(table->point.x, SIM_MAX_SPEED) || !within(table->point.y, SIM_MAX_SPEED)) {
        refuse(wished, "x or y is beyond", NULL, SIM_MAX_SPEED);
    } else if (!within(table->amount, SIM_MAX_ACTION_AMOUNT)) {
        refuse(wished, "its amount is beyond", NULL, SIM_MAX_ACTION_AMOUNT);
    } else {
        wished->actions[wished->count++] = linked;
    }
}

static void ask(const sim_actor *actor, wishes *wished) {
    const sim_world *world = actor->world;
    arena_figure self = sim_figure_of(world->setup, world->state, actor->slot);
    hook_call call;
    begin_call(&call, world->setup, world->state, &self, "tick");
    const sim_actor *nearest = actor_opponent(actor);
    arena_figure opponent;
    if (nearest) {
        opponent = sim_figure_of(world->setup, world->state, nearest->slot);
        call.view.opponent = &opponent;
    }
    __builtin_memcpy(wished->intents.variables, actor->fighter->variables, sizeof wished->intents.variables);
    wished->intents.add = add_intent;
    wished->kit = actor->kit;
    wished->journal = world->setup->journal;
    wished->count = 0;
    if (actor->kit->caller) {
        actor->kit->caller->tick(actor->kit, &call.view, &wished->intents);
    } else {
        actor->kit->table.tick(&call.view, &wished->intents);
    }
    end_call(&call);
}

static void grant(sim_actor *actor, const wishes *wished) {
    sim_fighter *fighter = actor->fighter;
    fighter->happened = 0;
    for (int32_t i = 0; i < actor->kit->variable_count; i++) {
        fighter->variables[i] = sim_clamp(wished->intents.variables[i], 0, actor->kit->variables[i].maximum);
    }
    for (int32_t i = 0; i < wished->count; i++) {
        /* A hook cannot move its fighter out of a stun. */
        bool moves_body = wished->actions[i].table.type <= ARENA_ACTION_TURN;
        if (!moves_body || sim_is_free(fighter) || fighter->move != SIM_NONE) {
            actions_apply(actor, &wished->actions[i]);
        }
    }
}

void hooks_run(sim_world *world) {
    wishes all[SIM_MAX_FIGHTERS];
    bool asked[SIM_MAX_FIGHTERS] = {false};
    FOR_EACH_ACTOR(actor, world) {
        if (actor->kit->table.tick && !actor->frozen && world_is_fighting(world)) {
            ask(actor, &all[actor->slot]);
            asked[actor->slot] = true;
        }
    }
    FOR_EACH_ACTOR(actor, world) {
        if (asked[actor->slot]) {
            grant(actor, &all[actor->slot]);
        }
    }
}
