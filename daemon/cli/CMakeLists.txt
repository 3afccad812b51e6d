pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(SOCKETS REQUIRED IMPORTED_TARGET libwebsockets libuv)

add_executable(arenad arenad.c common/flags.c)
target_link_libraries(arenad PRIVATE arena_node)

file(GLOB commands CONFIGURE_DEPENDS */*.c)
add_executable(arena arena.c ${commands})
target_link_libraries(arena PRIVATE arena_check arena_net arena_node arena_plugin arena_proto arena_replay
                      PkgConfig::JANSSON PkgConfig::SOCKETS)
arena_configure_flags(plugin/build_flags.h.in generated/plugin_build_flags.h "\", \"")
target_include_directories(arena PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

foreach(program arenad arena)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${ARENA_BIN_DIR})
  add_dependencies(${program} engine_wasm bundled_plugins)
endforeach()
