arena_add_unit_tests(store USES arena_store)
