arena_add_unit_tests(lobby USES arena_lobby NEEDS bundled_plugins)
target_sources(test_lobby PRIVATE ../store/redis_fixture.c)
