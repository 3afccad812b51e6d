arena_add_unit_tests(node USES arena_node)
