# arena_add_fighter(NAME SOURCE...) and arena_add_brain(NAME SOURCE...) each make the target NAME, for NAME.so.
# The includer sets ARENA_INCLUDE_DIR. The flags here are also those of `arena plugin build` and arena.pc.

set(ARENA_NATIVE_FLAGS -fvisibility=hidden -fsigned-char -fstack-clash-protection
    -Werror=implicit-function-declaration)
set(ARENA_FREESTANDING_FLAGS -std=c11 -O2 -ffreestanding -nostdlibinc -fvisibility=hidden -mmutable-globals
    -mbulk-memory -Wall -Wextra -Wno-missing-field-initializers)
# Only this triple makes position-independent wasm. It needs no part of Emscripten.
set(ARENA_MODULE_FLAGS --target=wasm32-unknown-emscripten ${ARENA_FREESTANDING_FLAGS} -fPIC)
set(ARENA_MODULE_LINK_FLAGS --shared --experimental-pic -Bsymbolic --strip-all)
if(ARENA_WERROR)
  set(ARENA_WASM_WERROR -Werror)
endif()

set(ARENA_WASM_FLAGS ${ARENA_FREESTANDING_FLAGS} ${ARENA_WASM_WERROR})
# engine.wasm exports what a fighter's module imports.
set(ARENA_ENGINE_LINK_FLAGS --no-entry --strip-all --export=memcpy --export=memset --export=__stack_pointer
    --export-table --growable-table --stack-first -z stack-size=262144)

# Sets ARENA_CLANG and ARENA_WASM_LD. A brain needs neither.
function(arena_find_wasm_tools)
  find_program(ARENA_CLANG NAMES clang DOC "The compiler for wasm")
  if(NOT ARENA_CLANG)
    message(FATAL_ERROR "clang is not in PATH. On Debian or Ubuntu: sudo apt install clang lld")
  endif()
  file(REAL_PATH ${ARENA_CLANG} clang_path)
  get_filename_component(clang_folder ${clang_path} DIRECTORY)
  find_program(ARENA_WASM_LD NAMES wasm-ld HINTS ${clang_folder} DOC "The linker for wasm, from lld")
  if(NOT ARENA_WASM_LD)
    message(FATAL_ERROR "lld (wasm-ld) is not in PATH. On Debian or Ubuntu: sudo apt install lld")
  endif()
endfunction()

function(arena_add_brain name)
  add_library(${name} MODULE ${ARGN})
  target_include_directories(${name} PRIVATE ${ARENA_INCLUDE_DIR})
  target_compile_options(${name} PRIVATE ${ARENA_NATIVE_FLAGS})
  set_target_properties(${name} PROPERTIES PREFIX "")
endfunction()

function(arena_add_fighter name)
  arena_find_wasm_tools()
  set(module ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm)
  # The target's own folders and definitions reach both builds, or the two would play differently.
  set(folders "$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>")
  set(sources ${ARGN})
  list(FILTER sources INCLUDE REGEX "\\.c$")
  set(objects "")
  foreach(source ${sources})
    get_filename_component(source ${source} ABSOLUTE)
    get_filename_component(stem ${source} NAME_WE)
    list(LENGTH objects index)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.${index}.wasm.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${ARENA_CLANG} ${ARENA_MODULE_FLAGS} ${ARENA_WASM_WERROR} "-I$<JOIN:${folders},;-I>"
              "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},;-D>>"
              -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${stem} for ${name}.wasm"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  add_custom_command(OUTPUT ${module}
    COMMAND ${ARENA_WASM_LD} ${ARENA_MODULE_LINK_FLAGS} ${objects} -o ${module}
    DEPENDS ${objects} COMMENT "Linking ${name}.wasm" VERBATIM)

  set(embedding ${CMAKE_CURRENT_BINARY_DIR}/${name}.module.c)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.c.in ${embedding} @ONLY)
  set_source_files_properties(${embedding} PROPERTIES OBJECT_DEPENDS ${module})
  arena_add_brain(${name} ${ARGN} ${embedding} ${module})
endfunction()
