arena_add_module(check USES arena_plugin arena_replay)
