find_program(NODE_PROGRAM node)
find_program(NPM_PROGRAM npm)
if(NOT NODE_PROGRAM OR NOT NPM_PROGRAM)
  message(FATAL_ERROR "The browser client needs Node.js 18 or later and npm. "
                      "Install them, or configure with -DARENA_CLIENT=OFF.")
endif()

# npm writes this file last, so it stands for a whole installation.
set(packages ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(
  OUTPUT ${packages}
  COMMAND ${NPM_PROGRAM} ci --include=dev --loglevel=error
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Installing the client's packages"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
list(FILTER sources EXCLUDE REGEX "/src/generated/")
add_custom_command(
  OUTPUT ${ARENA_SHARE_DIR}/web/index.html
  COMMAND ${NODE_PROGRAM} tools/build.mjs ${ARENA_SHARE_DIR}/web
  DEPENDS ${packages} ${sources} index.html manifest.json tsconfig.json tools/build.mjs tools/fonts.mjs
          protocol_ts ${CMAKE_CURRENT_SOURCE_DIR}/src/generated/protocol.ts
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the browser client"
  VERBATIM)

file(GLOB status_sources CONFIGURE_DEPENDS status/*)
add_custom_command(
  OUTPUT ${ARENA_SHARE_DIR}/status/main.js
  COMMAND ${NODE_PROGRAM} tools/build-status.mjs ${ARENA_SHARE_DIR}/status
  COMMAND ${CMAKE_COMMAND} -E touch ${ARENA_SHARE_DIR}/status/main.js
  DEPENDS ${packages} ${status_sources} src/icon.svg tsconfig.json tools/build-status.mjs
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the status page"
  VERBATIM)
add_custom_target(webclient ALL DEPENDS ${ARENA_SHARE_DIR}/web/index.html ${ARENA_SHARE_DIR}/status/main.js)
