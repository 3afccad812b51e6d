find_package(ZLIB REQUIRED)
arena_add_module(replay USES arena_base arena_sim arena_proto ZLIB::ZLIB)
