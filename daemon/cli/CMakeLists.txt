pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(SOCKETS REQUIRED IMPORTED_TARGET libwebsockets libuv)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/arenad[^/]*$")
add_executable(arena ${sources})
target_link_libraries(arena PRIVATE arena_check arena_net arena_node arena_plugin arena_proto arena_replay
                      PkgConfig::JANSSON PkgConfig::SOCKETS)
set_target_properties(arena PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${ARENA_BIN_DIR})
add_dependencies(arena engine_wasm bundled_plugins)

arena_configure_flags(plugin_build_flags.h.in generated/plugin_build_flags.h "\", \"")
target_include_directories(arena PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
