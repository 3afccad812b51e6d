pkg_check_modules(HIREDIS REQUIRED IMPORTED_TARGET hiredis)
arena_add_module(store USES arena_base PkgConfig::HIREDIS)
