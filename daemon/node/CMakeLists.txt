pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
arena_add_module(node USES arena_base arena_check arena_lobby arena_match arena_net arena_plugin arena_replay
                 arena_store PkgConfig::INIH)

# Debian's inih takes its longest line at run time. Others fix it at 200 bytes.
include(CheckSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::INIH)
check_symbol_exists(ini_max_line ini.h HAVE_INI_MAX_LINE)
if(HAVE_INI_MAX_LINE)
  target_compile_definitions(arena_node PRIVATE HAVE_INI_MAX_LINE)
endif()
