arena_add_module(sim USES arena_abi)

# A step is many small calls between these files, so they are optimised as one.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_link_as_one LANGUAGES C)
if(can_link_as_one AND NOT ARENA_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  set_target_properties(arena_sim PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
  target_compile_options(arena_sim PRIVATE -O3)
  target_link_options(arena_sim INTERFACE ${CMAKE_C_COMPILE_OPTIONS_IPO})
endif()

# The same sources again, as engine.wasm.
file(GLOB wasm_sources CONFIGURE_DEPENDS *.c wasm/*.c)
set(wasm_objects "")
foreach(source ${wasm_sources})
  get_filename_component(name ${source} NAME_WE)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm.o)
  add_custom_command(OUTPUT ${object}
    COMMAND ${ARENA_CLANG} --target=wasm32 ${ARENA_WASM_FLAGS} -I${ARENA_INCLUDE_DIR} -I${PROJECT_SOURCE_DIR}/daemon
            -MD -MF ${object}.d -c ${source} -o ${object}
    DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${name} for engine.wasm" VERBATIM)
  list(APPEND wasm_objects ${object})
endforeach()

add_custom_command(OUTPUT ${ARENA_SHARE_DIR}/engine.wasm
  COMMAND ${ARENA_WASM_LD} ${ARENA_ENGINE_LINK_FLAGS} ${wasm_objects} -o ${ARENA_SHARE_DIR}/engine.wasm
  DEPENDS ${wasm_objects} COMMENT "Linking engine.wasm" VERBATIM)
add_custom_target(engine_wasm ALL DEPENDS ${ARENA_SHARE_DIR}/engine.wasm)
