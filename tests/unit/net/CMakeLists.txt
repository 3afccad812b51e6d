arena_add_unit_tests(net USES arena_net)
