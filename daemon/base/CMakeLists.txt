pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv)
arena_add_module(base USES PkgConfig::SODIUM PkgConfig::UV PkgConfig::INIH)
target_compile_definitions(arena_base PUBLIC ARENA_VERSION="${PROJECT_VERSION}")

# Debian's inih takes its longest line at run time. Others fix it at 200 bytes.
include(CheckSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::INIH)
check_symbol_exists(ini_max_line ini.h HAVE_INI_MAX_LINE)
if(HAVE_INI_MAX_LINE)
  target_compile_definitions(arena_base PRIVATE HAVE_INI_MAX_LINE)
endif()
