arena_add_module(relay USES arena_base arena_match arena_proto arena_store)
