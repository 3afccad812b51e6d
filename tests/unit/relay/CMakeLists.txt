arena_add_unit_tests(relay USES arena_relay NEEDS bundled_plugins)
target_sources(test_relay PRIVATE ../match/harness.c)
target_compile_definitions(test_relay PRIVATE COPY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
