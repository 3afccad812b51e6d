# One source, broken in a different way for each fixture.
foreach(fault OTHER_MAJOR NEWER_MINOR NO_ENTRY NO_MODULE QUICK_BRAIN WATCHER)
  string(TOLOWER fixture_${fault} fixture)
  arena_add_brain(${fixture} fixtures/faulty.c)
  target_compile_definitions(${fixture} PRIVATE ${fault})
  list(APPEND fixtures ${fixture})
endforeach()

arena_add_unit_tests(plugin USES test_support NEEDS ${fixtures})
target_compile_definitions(test_plugin PRIVATE FIXTURE_DIR="${CMAKE_CURRENT_BINARY_DIR}")
