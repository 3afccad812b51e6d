# Plugins as their authors left them, with the headers of that day. Never edit what is in these folders:
# tests/service/engine.test.mjs plays them, to prove that a later Arena still loads an older minor ABI.
set(ARENA_INCLUDE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/1.0/include)
arena_add_fighter(elder 1.0/elder.c)
arena_add_brain(veteran 1.0/veteran.c)

set(ARENA_INCLUDE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/1.3/include)
arena_add_fighter(mime 1.3/mime.c)
