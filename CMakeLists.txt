cmake_minimum_required(VERSION 3.22)
project(arena VERSION 0.1.0 LANGUAGES C)

option(ARENA_TESTS "Build the unit tests (needs Criterion)" OFF)
option(ARENA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ARENA_WERROR "Treat compiler warnings as errors" OFF)
option(ARENA_CLIENT "Build the browser client (needs Node.js)" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
# Asserts guard our own invariants, so they stay on in every build.
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELWITHDEBINFO "${CMAKE_C_FLAGS_RELWITHDEBINFO}")
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers -fstack-clash-protection)
if(ARENA_WERROR)
  add_compile_options(-Werror)
endif()
if(ARENA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# The build tree is laid out like an installation, so the programs find their files the same way in both.
set(ARENA_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(ARENA_PLUGIN_DIR ${PROJECT_BINARY_DIR}/lib/arena/plugins)
set(ARENA_SHARE_DIR ${PROJECT_BINARY_DIR}/share/arena)
file(MAKE_DIRECTORY ${ARENA_PLUGIN_DIR} ${ARENA_SHARE_DIR})

find_package(PkgConfig REQUIRED)

set(ARENA_INCLUDE_DIR ${PROJECT_SOURCE_DIR}/plugins/include)
include(plugins/cmake/ArenaPlugins.cmake)
arena_find_wasm_tools()

add_subdirectory(plugins)
add_subdirectory(proto)
add_subdirectory(daemon)
if(ARENA_CLIENT)
  add_subdirectory(webclient)
endif()
include(plugins/cmake/Install.cmake)
add_subdirectory(deploy)
add_subdirectory(tests/bench/speed)
if(ARENA_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
  add_subdirectory(tests/fuzz)
endif()
