arena_add_module(node IN_SUBFOLDERS USES arena_base arena_check arena_hall arena_lobby arena_match arena_net
                 arena_plugin arena_relay arena_replay arena_store)
