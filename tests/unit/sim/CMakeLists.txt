arena_add_unit_tests(sim USES arena_sim)
