arena_add_brain(fixture_pry fixtures/pry.c)
set_target_properties(fixture_pry PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/pry)
arena_add_brain(fixture_hoarder fixtures/pry.c)
target_compile_definitions(fixture_hoarder PRIVATE COPIES=9)
set_target_properties(fixture_hoarder PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/hoarder)

arena_add_unit_tests(lookahead USES test_support NEEDS fixture_pry fixture_hoarder)
target_compile_definitions(test_lookahead PRIVATE FIXTURE_DIR="${CMAKE_CURRENT_BINARY_DIR}")
