arena_add_module(match USES arena_base arena_plugin arena_proto arena_replay arena_sim)
