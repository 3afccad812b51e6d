arena_add_unit_tests(bench USES arena_proto arena_sim)
foreach(part clock delay presses url)
  target_sources(test_bench PRIVATE ${PROJECT_SOURCE_DIR}/daemon/cli/bench/${part}.c)
endforeach()
