/* The subcommands of `arena`. Each takes the arguments after its own name, and returns the exit status. */
#pragma once

#include "base/failure.h"

#include <jansson.h>

int command_sim(int argc, char **argv);
int command_plugin_new(int argc, char **argv);
int command_plugin_dev(int argc, char **argv);
int command_plugin_build(int argc, char **argv);
int command_plugin_list(int argc, char **argv);
int command_plugin_check(int argc, char **argv);
int command_plugin_frames(int argc, char **argv);
int command_plugin_sheet(int argc, char **argv);
int command_plugin_graph(int argc, char **argv);
int command_stage_check(int argc, char **argv);
int command_replay_info(int argc, char **argv);
int command_replay_verify(int argc, char **argv);
int command_replay_inputs(int argc, char **argv);
int command_store_backup(int argc, char **argv);
int command_store_restore(int argc, char **argv);
int command_bench(int argc, char **argv);
int command_ctl_status(int argc, char **argv);
int command_ctl_drain(int argc, char **argv);
int command_ctl_reload(int argc, char **argv);
int command_ctl_plugins(int argc, char **argv);
int command_ctl_disable(int argc, char **argv);
int command_ctl_enable(int argc, char **argv);
int command_ctl_kick(int argc, char **argv);
int command_ctl_ban(int argc, char **argv);
int command_ctl_unban(int argc, char **argv);
int command_ctl_bans(int argc, char **argv);

/* Prints the cause, and returns the exit status for a failure. */
int command_fail(const failure *why);

/* Prints the value as one line, and releases it. */
void command_print_json(json_t *value);
