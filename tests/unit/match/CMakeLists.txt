arena_add_unit_tests(match USES arena_match NEEDS bundled_plugins)
target_compile_definitions(test_match PRIVATE COPY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
