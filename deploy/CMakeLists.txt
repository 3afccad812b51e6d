# What an operator gets besides the programs: man pages and example configs in any installation, and the .deb.

function(arena_add_man_page program section)
  set(folder share/man/man${section})
  set(page ${PROJECT_BINARY_DIR}/${folder}/${program}.${section})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  add_custom_command(OUTPUT ${page}
    COMMAND sh man/generate.sh $<TARGET_FILE:${program}> man/${program}.${section}.in ${page}
    DEPENDS ${program} man/generate.sh man/${program}.${section}.in
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
  add_custom_target(${program}_man_page ALL DEPENDS ${page})
  install(FILES ${page} DESTINATION ${folder})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  arena_add_man_page(arena 1)
  arena_add_man_page(arenad 8)
endif()

install(DIRECTORY monitoring nginx systemd DESTINATION share/arena/deploy)

include(debian/Package.cmake)
