arena_add_unit_tests(base USES arena_base)
