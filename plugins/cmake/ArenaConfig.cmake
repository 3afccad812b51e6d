# find_package(Arena) gives arena_add_fighter() and arena_add_brain(), and the headers as Arena::abi.
get_filename_component(ARENA_INCLUDE_DIR ${CMAKE_CURRENT_LIST_DIR}/../../../include ABSOLUTE)
if(NOT TARGET Arena::abi)
  add_library(Arena::abi INTERFACE IMPORTED)
  set_target_properties(Arena::abi PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${ARENA_INCLUDE_DIR})
endif()
include(${CMAKE_CURRENT_LIST_DIR}/ArenaPlugins.cmake)
