pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv)
arena_add_module(base USES PkgConfig::SODIUM PkgConfig::UV)
target_compile_definitions(arena_base PUBLIC ARENA_VERSION="${PROJECT_VERSION}")
