arena_add_module(plugin USES arena_base arena_sim ${CMAKE_DL_LIBS})
