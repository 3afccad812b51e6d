pkg_check_modules(HIREDIS REQUIRED IMPORTED_TARGET hiredis)
arena_add_module(store USES arena_base PkgConfig::HIREDIS PkgConfig::MSGPACK)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS lua/*.lua)
set(table ${CMAKE_CURRENT_BINARY_DIR}/generated/store/script_table.h)
add_custom_command(OUTPUT ${table}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${table} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_scripts.cmake
  DEPENDS ${scripts} keys.h embed_scripts.cmake COMMENT "Embedding the Lua scripts" VERBATIM)
target_sources(arena_store PRIVATE ${table})
target_include_directories(arena_store PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
