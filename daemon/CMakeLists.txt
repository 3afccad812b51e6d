# Makes the calling folder's sources into the library arena_NAME, which may use only the libraries in USES.
function(arena_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 MODULE "" "" "USES")
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(arena_${name} STATIC ${sources})
  target_include_directories(arena_${name} PUBLIC ${PROJECT_SOURCE_DIR}/daemon)
  target_link_libraries(arena_${name} PUBLIC ${MODULE_USES})
endfunction()

add_subdirectory(base)
add_subdirectory(net)
add_subdirectory(store)
