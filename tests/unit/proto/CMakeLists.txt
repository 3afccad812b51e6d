pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
arena_add_unit_tests(proto USES arena_proto PkgConfig::JANSSON)
