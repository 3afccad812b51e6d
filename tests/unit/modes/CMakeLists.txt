arena_add_unit_tests(modes USES test_support)
