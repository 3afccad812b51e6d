arena_add_module(lobby USES arena_base arena_plugin arena_proto arena_store)
