arena_add_unit_tests(atlas USES test_support)
