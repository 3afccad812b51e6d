if(NOT ARENA_SANITIZE OR NOT CMAKE_C_COMPILER_ID STREQUAL "Clang")
  return()
endif()

# Only the parsers report their coverage, so the fuzzer shares this build's objects and slows no other test.
function(arena_guide_fuzzer library folder)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${folder}/)
  foreach(source ${ARGN})
    if(NOT EXISTS ${source})
      message(FATAL_ERROR "The fuzzer is to be guided by ${source}, which is not there")
    endif()
  endforeach()
  set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${library} APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endfunction()

arena_guide_fuzzer(arena_atlas daemon/atlas gauntlet_files.c keys.c layout.c level_build.c level_row.c parts.c
                   phrase.c stage_file.c)
arena_guide_fuzzer(arena_base daemon/base ini_file.c plain_text.c quantity.c)
arena_guide_fuzzer(arena_check daemon/check wasm_decode.c wasm_module.c)
arena_guide_fuzzer(arena_node daemon/node crew/request_head.c settings/config_file.c settings/option_values.c
                   shared/request_line.c)
arena_guide_fuzzer(arena_proto proto decode.c reader.c text.c)
arena_guide_fuzzer(arena_relay daemon/relay frame.c)
arena_guide_fuzzer(arena_replay daemon/replay decode.c envelope.c script.c)
arena_guide_fuzzer(arena_sim daemon/sim descriptor.c descriptor_codec.c)
arena_guide_fuzzer(arena_store daemon/store address.c spool.c)

add_executable(fuzz main.c binary_targets.c text_targets.c)
target_link_libraries(fuzz PRIVATE arena_node)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_compile_definitions(fuzz PRIVATE PLUGIN_DIR="${ARENA_PLUGIN_DIR}")
add_dependencies(fuzz bundled_plugins)
