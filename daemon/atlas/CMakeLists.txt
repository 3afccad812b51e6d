pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
arena_add_module(atlas USES arena_base arena_sim PkgConfig::UTF8PROC m)
