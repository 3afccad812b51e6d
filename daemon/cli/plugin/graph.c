/* arena plugin graph */
#include "cli/common/catalog.h"
#include "cli/common/commands.h"
#include "sim/kit.h"
#include "sim/states.h"

#include <stdio.h>

static void print_escaped(const char *text) {
    for (; text && *text; text++) {
        printf("%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    }
}

/* A parent is a box around its children, with a node of its own for the transitions that they inherit. */
static void print_state(int32_t state, int depth) {
    const sim_state_info *info = &sim_states[state];
    if (state < ARENA_STATE_COUNT) {
        printf("%*s\"%s\";\n", 2 * depth, "", info->name);
        return;
    }
    printf("%*ssubgraph \"cluster_%s\" {\n", 2 * depth, "", info->name);
    printf("%*s\"%s\" [shape=plaintext, fontcolor=firebrick];\n", 2 * depth + 2, "", info->name);
    for (int32_t child = 0; child < SIM_STATE_COUNT; child++) {
        if (sim_states[child].parent == state) {
            print_state(child, depth + 1);
        }
    }
    printf("%*s}\n", 2 * depth, "");
}

static void print_transitions(void) {
    for (int32_t state = 0; state < SIM_STATE_COUNT; state++) {
        for (const sim_transition *edge = sim_states[state].transitions; edge && edge->label; edge++) {
            printf("  \"%s\" -> \"%s\" [label=\"%s", sim_states[state].name, sim_states[edge->to].name,
                   edge->label);
            if (edge->minimum_ticks > 0) {
                printf(", after %d ticks", edge->minimum_ticks);
            }
            printf("\", tooltip=\"priority %d\"];\n", (int)edge->priority);
        }
    }
}

static void print_link(int32_t from, int32_t to, const char *label) {
    if (to != SIM_NONE) {
        printf("    move%d -> move%d [label=\"%s\"];\n", from, to, label);
    }
}

static void print_move(const sim_kit *kit, int32_t index) {
    const sim_move *move = &kit->moves[index];
    printf("    move%d [shape=box, label=\"", index);
    print_escaped(move->table.name);
    printf("\\n");
    print_escaped(move->table.command);
    printf("%s", move->table.stance ? " in " : "");
    print_escaped(move->table.stance);
    printf("\"];\n");
    for (int32_t i = 0; i < move->cancel_count; i++) {
        print_link(index, move->cancels[i].move, "cancel");
    }
    for (int32_t i = 0; i < move->hit_count; i++) {
        print_link(index, move->hits[i].grab, "grab");
    }
    for (int32_t i = 0; i < move->window_count; i++) {
        print_link(index, move->windows[i].move, "parry");
    }
    print_link(index, move->then, "then");
}

static bool print_graph(const sim_kit *kit, const void *options, failure *why) {
    (void)options;
    (void)why;
    printf("digraph \"%s\" {\n  rankdir=LR;\n  node [fontname=sans];\n  edge [fontname=sans, fontsize=10];\n",
           kit->table.id);
    print_state(SIM_STATE_ANY, 1);
    print_transitions();
    printf("  subgraph cluster_moves {\n    label=\"Moves. Normals also cancel into specials, and specials "
           "into supers.\";\n");
    for (int32_t i = 0; i < kit->move_count; i++) {
        print_move(kit, i);
    }
    printf("  }\n}\n");
    return true;
}

int command_plugin_graph(int argc, char **argv) {
    const char *id = NULL;
    flag_list folders = {0};
    const flag flags[] = {FIGHTER_OPERAND(&id), CATALOG_FLAG(&folders), {0}};
    const char *summary =
        "Prints the state machine and a fighter's combo tree, for Graphviz: pipe it to dot -Tsvg.";
    flags_parse(&(flag_table){"arena plugin graph", summary, flags}, argc, argv);
    return catalog_run_on_fighter(&folders, id, print_graph, NULL);
}
