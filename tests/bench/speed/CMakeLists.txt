# The raw-socket floor, and the load for it and for Colyseus. Only the benchmark asks for them to be built.
foreach(program floor load)
  add_executable(speed_${program} EXCLUDE_FROM_ALL ${program}.c)
  set_target_properties(speed_${program} PROPERTIES
    OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/speed)
endforeach()
