include_guard(GLOBAL)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# install_program(TARGET)
#
# Installs a program whose main() is run_program(), with the manual page and the completions that it prints.
function(install_program target)
  set(share "${CMAKE_CURRENT_BINARY_DIR}/share")
  set(page "${share}/${target}.1")
  set(bash "${share}/bash/${target}")
  set(zsh "${share}/_${target}")
  set(fish "${share}/${target}.fish")
  file(MAKE_DIRECTORY "${share}/bash")
  add_custom_command(
    TARGET ${target} POST_BUILD
    COMMAND ${target} manual > "${page}"
    COMMAND ${target} completions bash > "${bash}"
    COMMAND ${target} completions zsh > "${zsh}"
    COMMAND ${target} completions fish > "${fish}"
    BYPRODUCTS "${page}" "${bash}" "${zsh}" "${fish}"
    VERBATIM)
  install(TARGETS ${target})
  install(FILES "${page}" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES "${bash}" DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in site-functions under /usr/local, but in vendor-completions under /usr.
  install(FILES "${zsh}" DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES "${zsh}" DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  install(FILES "${fish}" DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endfunction()

# install_layers(EXPORT_SET FOLDERS...)
#
# Installs those layers of mapgen with their headers, as the targets mapgen::<folder>.
function(install_layers export_set)
  foreach(folder IN LISTS ARGN)
    set_target_properties(mapgen_${folder} PROPERTIES EXPORT_NAME ${folder})
    install(TARGETS mapgen_${folder} EXPORT ${export_set})
    install(DIRECTORY ${folder} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mapgen FILES_MATCHING PATTERN *.hpp)
  endforeach()
  install(EXPORT ${export_set} NAMESPACE mapgen:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mapgen)
endfunction()

# Installs what find_package(mapgen) needs.
function(install_library)
  set_target_properties(mapgen_library PROPERTIES EXPORT_NAME mapgen)
  install(TARGETS mapgen_library EXPORT mapgen-targets)
  install(FILES mapgen.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mapgen)
  install_layers(mapgen-targets core spatial generators pipeline export)
  if(TARGET mapgen_pictures)
    install_layers(mapgen-pictures pictures)
  endif()
  write_basic_package_version_file(mapgen-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(FILES cmake/mapgen-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/mapgen-config-version.cmake"
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/mapgen)
endfunction()

# Lets `cpack` make a .deb and a tarball of all that is installed.
function(describe_packages)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Map generators for games: a C++ library and a program")
  if(UNDERWEAVE_GAME)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A terminal roguelike, and the map generators that build its floors")
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
  endif()
  set(CPACK_PACKAGE_CONTACT "The Underweave project")
  set(CPACK_PACKAGE_VENDOR "The Underweave project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libtomlplusplus-dev, libxxhash-dev, pkgconf")
  include(CPack)
endfunction()
