pkg_check_modules(WEBSOCKETS REQUIRED IMPORTED_TARGET libwebsockets)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
find_package(ZLIB REQUIRED)
arena_add_module(net USES arena_base PkgConfig::WEBSOCKETS PkgConfig::JANSSON ZLIB::ZLIB)
