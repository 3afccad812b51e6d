add_executable(arenad ${CMAKE_CURRENT_LIST_DIR}/arenad.c ${CMAKE_CURRENT_LIST_DIR}/flags.c)
target_link_libraries(arenad PRIVATE arena_node)
set_target_properties(arenad PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${ARENA_BIN_DIR})
add_dependencies(arenad bundled_plugins engine_wasm)
