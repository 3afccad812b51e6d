arena_add_unit_tests(roster USES test_support)
