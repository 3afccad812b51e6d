pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
arena_add_module(base USES PkgConfig::SODIUM)
target_compile_definitions(arena_base PUBLIC ARENA_VERSION="${PROJECT_VERSION}")
