pkg_check_modules(VETTING REQUIRED IMPORTED_TARGET libelf libseccomp)
arena_add_module(plugin USES arena_atlas arena_base arena_sim PkgConfig::VETTING ${CMAKE_DL_LIBS})
