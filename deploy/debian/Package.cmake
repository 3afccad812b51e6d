# The .deb: `cpack` in the build folder. Whoever publishes one names themselves with -DCPACK_PACKAGE_CONTACT.

# The files outside the prefix are a component that only the package has.
function(arena_package_file source path)
  get_filename_component(folder ${path} DIRECTORY)
  get_filename_component(name ${path} NAME)
  install(FILES ${source} DESTINATION ${folder} RENAME ${name} COMPONENT system EXCLUDE_FROM_ALL)
endfunction()

arena_package_file(systemd/arenad.conf /etc/arena/arenad.conf)
arena_package_file(systemd/arena.service /lib/systemd/system/arena.service)
arena_package_file(systemd/arena.sysusers lib/sysusers.d/arena.conf)
arena_package_file(systemd/arena.tmpfiles lib/tmpfiles.d/arena.conf)
arena_package_file(debian/lintian-overrides share/lintian/overrides/arena)
arena_package_file(debian/copyright share/doc/arena/copyright)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} arena ALL / ${PROJECT_BINARY_DIR} arena system /)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Arena maintainers <arena@example.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fighting-game server for browsers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Arena runs authoritative 60 Hz matches, streams them to browsers, and keeps
accounts, ratings and replays in Redis. This package has the service, the game,
and the tools and headers for writing fighters.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# dpkg-shlibdeps finds the linked libraries. libwebsockets loads its libuv part at run time, and redis-tools
# has the server that arenad runs, without redis-server's system service.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(needs libwebsockets-evlib-uv redis-tools "init-system-helpers (>= 1.52)"
    "systemd | systemd-standalone-sysusers" "systemd | systemd-standalone-tmpfiles")
list(JOIN needs ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nginx, prometheus, clang, lld")

set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Finish.cmake)
include(CPack)
