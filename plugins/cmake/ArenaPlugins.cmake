# arena_add_fighter(NAME SOURCE...) and arena_add_brain(NAME SOURCE...) each make the target NAME, for NAME.so.

get_filename_component(ARENA_INCLUDE_DIR ${CMAKE_CURRENT_LIST_DIR}/../include ABSOLUTE)
set(ARENA_MODULE_TEMPLATE ${CMAKE_CURRENT_LIST_DIR}/module.c.in)

find_program(ARENA_CLANG NAMES clang REQUIRED DOC "The compiler for wasm")
file(REAL_PATH ${ARENA_CLANG} clang_path)
get_filename_component(clang_folder ${clang_path} DIRECTORY)
find_program(ARENA_WASM_LD NAMES wasm-ld HINTS ${clang_folder} REQUIRED DOC "The linker for wasm, from lld")

set(ARENA_WASM_FLAGS -std=c11 -O2 -ffreestanding -nostdlibinc -fvisibility=hidden -mmutable-globals
    -mbulk-memory -Wall -Wextra -Wno-missing-field-initializers)
if(ARENA_WERROR)
  list(APPEND ARENA_WASM_FLAGS -Werror)
endif()
# engine.wasm exports what a fighter's module imports.
set(ARENA_ENGINE_LINK_FLAGS --no-entry --strip-all --export=memcpy --export=memset --export=__stack_pointer
    --export-table --growable-table --stack-first -z stack-size=262144)

function(arena_add_brain name)
  add_library(${name} MODULE ${ARGN})
  target_include_directories(${name} PRIVATE ${ARENA_INCLUDE_DIR})
  set_target_properties(${name} PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden)
endfunction()

function(arena_add_fighter name)
  set(module ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm)
  foreach(source ${ARGN})
    get_filename_component(source ${source} ABSOLUTE)
    get_filename_component(stem ${source} NAME_WE)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.${stem}.wasm.o)
    # Only this triple makes position-independent wasm. It needs no part of Emscripten.
    add_custom_command(OUTPUT ${object}
      COMMAND ${ARENA_CLANG} --target=wasm32-unknown-emscripten ${ARENA_WASM_FLAGS} -fPIC -I${ARENA_INCLUDE_DIR}
              -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${stem} for ${name}.wasm" VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  add_custom_command(OUTPUT ${module}
    COMMAND ${ARENA_WASM_LD} --shared --experimental-pic -Bsymbolic --strip-all ${objects} -o ${module}
    DEPENDS ${objects} COMMENT "Linking ${name}.wasm" VERBATIM)

  set(embedding ${CMAKE_CURRENT_BINARY_DIR}/${name}.module.c)
  configure_file(${ARENA_MODULE_TEMPLATE} ${embedding} @ONLY)
  set_source_files_properties(${embedding} PROPERTIES OBJECT_DEPENDS ${module})
  arena_add_brain(${name} ${ARGN} ${embedding} ${module})
endfunction()
