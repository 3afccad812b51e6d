# What a later release might change, for tests of old replays: a rebalanced ember.so, and an engine.wasm with
# another rule. The engine's other objects come from ARENA_BUILD, so this takes only seconds.
cmake_minimum_required(VERSION 3.22)
project(next_release LANGUAGES C)

get_filename_component(root ../../.. ABSOLUTE)
set(ARENA_INCLUDE_DIR ${root}/plugins/include)
include(${root}/plugins/cmake/ArenaPlugins.cmake)

function(copy_changed source old new)
  file(READ ${source} text)
  string(REGEX REPLACE "${old}" "${new}" changed "${text}")
  if(changed STREQUAL text)
    message(FATAL_ERROR "${source} no longer has \"${old}\"; choose another change")
  endif()
  get_filename_component(name ${source} NAME)
  file(WRITE ${PROJECT_BINARY_DIR}/${name} "${changed}")
endfunction()

file(COPY ${root}/plugins/fighters/ember/ DESTINATION ${PROJECT_BINARY_DIR})
copy_changed(${root}/plugins/fighters/ember/ember.c "\\.health = [0-9]+," ".health = 777,")
arena_add_fighter(ember ${PROJECT_BINARY_DIR}/ember.c)

# Every round begins with a bar of meter.
copy_changed(${root}/daemon/sim/round.c "\\.meter = fighter->meter," ".meter = SIM_BAR,")
file(GLOB objects ${root}/daemon/sim/*.c ${root}/daemon/sim/wasm/*.c)
list(FILTER objects EXCLUDE REGEX "/round\\.c$")
list(TRANSFORM objects REPLACE "^.*/([^/]+)\\.c$" "${ARENA_BUILD}/daemon/sim/\\1.wasm.o")
add_custom_target(engine ALL
  COMMAND ${ARENA_CLANG} --target=wasm32 ${ARENA_WASM_FLAGS} -I${ARENA_INCLUDE_DIR} -I${root}/daemon
          -c round.c -o round.wasm.o
  COMMAND ${ARENA_WASM_LD} ${ARENA_ENGINE_LINK_FLAGS} round.wasm.o ${objects} -o engine.wasm
  VERBATIM)
