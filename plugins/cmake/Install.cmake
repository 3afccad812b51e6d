# What `cmake --install` installs. The programs find it all relative to themselves, so the folders are fixed,
# and an installation can be moved. The build tree gets the same layout, by links into the source.

function(arena_provide source destination)
  get_filename_component(folder ${destination} DIRECTORY)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${PROJECT_BINARY_DIR}/${destination} SYMBOLIC)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${source})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${source}/ DESTINATION ${destination})
  else()
    install(FILES ${PROJECT_SOURCE_DIR}/${source} DESTINATION ${folder})
  endif()
endfunction()

arena_provide(plugins/include/arena include/arena)
arena_provide(plugins/templates share/arena/templates)
arena_provide(docs share/doc/arena)
arena_provide(config/arenad.conf share/arena/arenad.conf)
arena_provide(config/stages share/arena/stages)
arena_provide(config/gauntlet share/arena/gauntlet)
foreach(name ArenaConfig.cmake ArenaPlugins.cmake module.c.in)
  arena_provide(plugins/cmake/${name} lib/cmake/Arena/${name})
endforeach()

include(CMakePackageConfigHelpers)
set(version_file ${PROJECT_BINARY_DIR}/lib/cmake/Arena/ArenaConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${version_file} DESTINATION lib/cmake/Arena)

arena_configure_flags(${CMAKE_CURRENT_LIST_DIR}/arena.pc.in ${PROJECT_BINARY_DIR}/lib/pkgconfig/arena.pc " ")
install(FILES ${PROJECT_BINARY_DIR}/lib/pkgconfig/arena.pc DESTINATION lib/pkgconfig)

install(TARGETS arena arenad DESTINATION bin)
get_target_property(bundled bundled_plugins ARENA_PLUGINS)
install(TARGETS ${bundled} DESTINATION lib/arena/plugins)
install(FILES ${ARENA_SHARE_DIR}/engine.wasm DESTINATION share/arena)
if(ARENA_CLIENT)
  install(DIRECTORY ${ARENA_SHARE_DIR}/web ${ARENA_SHARE_DIR}/status DESTINATION share/arena)
endif()
