pkg_search_module(MSGPACK REQUIRED IMPORTED_TARGET GLOBAL msgpack-c msgpack)

add_library(arena_proto STATIC decode.c encode.c reader.c schema.c text.c)
target_include_directories(arena_proto PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(arena_proto PUBLIC arena_base PkgConfig::MSGPACK)

add_executable(generate_protocol_ts typescript/generate.c)
target_include_directories(generate_protocol_ts PRIVATE ${PROJECT_SOURCE_DIR}/plugins/include)
target_link_libraries(generate_protocol_ts PRIVATE arena_proto)

# In the source tree, where the client's packages, its type checker and an editor all find it.
set(generated ${PROJECT_SOURCE_DIR}/webclient/src/generated)
add_custom_command(
  OUTPUT ${generated}/protocol.ts ${generated}/codec.ts
  COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
  COMMAND generate_protocol_ts ${generated}/protocol.ts
  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/typescript/codec.ts ${generated}/codec.ts
  DEPENDS generate_protocol_ts typescript/codec.ts
  COMMENT "Generating the protocol's TypeScript")
add_custom_target(protocol_ts ALL DEPENDS ${generated}/protocol.ts ${generated}/codec.ts)
