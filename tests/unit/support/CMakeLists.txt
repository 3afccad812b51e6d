add_library(test_support STATIC bundled.c random_play.c roster.c sparring.c)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests/unit)
target_link_libraries(test_support PUBLIC arena_check PkgConfig::CRITERION)
target_compile_definitions(test_support PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}"
                           PLUGIN_DIR="${ARENA_PLUGIN_DIR}" COPY_DIR="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(test_support bundled_plugins)
