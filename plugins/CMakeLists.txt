add_library(arena_abi INTERFACE)
target_include_directories(arena_abi INTERFACE ${ARENA_INCLUDE_DIR})

# Every folder is one plugin, named after it; but brains/common is built into every brain.
file(GLOB shared_by_brains CONFIGURE_DEPENDS brains/common/*.c)
foreach(kind fighter brain)
  file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true ${kind}s/*)
  list(FILTER folders EXCLUDE REGEX "/brains/common$")
  foreach(folder ${folders})
    get_filename_component(name ${folder} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    cmake_language(CALL arena_add_${kind} ${name} ${sources} ${shared_by_${kind}s})
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${ARENA_PLUGIN_DIR})
    list(APPEND bundled ${name})
  endforeach()
endforeach()
add_custom_target(bundled_plugins DEPENDS ${bundled})
set_target_properties(bundled_plugins PROPERTIES ARENA_PLUGINS "${bundled}")

# Never built here; this gives editors and clang-tidy their flags.
add_library(templates OBJECT EXCLUDE_FROM_ALL templates/brain.c templates/fighter.c
            ${PROJECT_SOURCE_DIR}/docs/examples/shade/shade.c)
target_link_libraries(templates PRIVATE arena_abi)

# Fills a file's @NATIVE_FLAGS@, @MODULE_FLAGS@ and @MODULE_LINK_FLAGS@, with `separator` between flags.
function(arena_configure_flags source target separator)
  foreach(name NATIVE_FLAGS MODULE_FLAGS MODULE_LINK_FLAGS)
    list(JOIN ARENA_${name} "${separator}" ${name})
  endforeach()
  configure_file(${source} ${target} @ONLY)
endfunction()
