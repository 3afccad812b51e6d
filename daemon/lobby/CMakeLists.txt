pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
arena_add_module(lobby USES arena_base arena_plugin arena_proto arena_store PkgConfig::JANSSON PkgConfig::UTF8PROC)
