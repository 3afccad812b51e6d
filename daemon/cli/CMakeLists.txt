pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/arenad[^/]*$")
add_executable(arena ${sources})
target_link_libraries(arena PRIVATE arena_plugin arena_replay PkgConfig::JANSSON)
set_target_properties(arena PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${ARENA_BIN_DIR})
