include_guard(GLOBAL)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Installs what a program prints, given those words, as the file NAME.
function(install_printed target words name destination)
  set(printed "${CMAKE_CURRENT_BINARY_DIR}/printed/${name}")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/printed")
  install(CODE "
    file(REMOVE [[${printed}]])
    execute_process(COMMAND [[$<TARGET_FILE:${target}>]] ${words} OUTPUT_FILE [[${printed}]]
                    COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${printed}" DESTINATION ${destination})
endfunction()

# install_program(TARGET)
#
# Installs a program whose main() is run_program(), with the manual page and the completions that it prints.
function(install_program target)
  # Some of its variables are not cached, and so are unset in a sibling folder such as the game's.
  include(GNUInstallDirs)
  # A C++ runtime that is not the system's own goes with the program, which then runs where that compiler is not.
  set(runtime ${CMAKE_INSTALL_LIBDIR}/${CMAKE_PROJECT_NAME})
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}" OUTPUT_VARIABLE up)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/${up}/${CMAKE_PROJECT_NAME}")
  install(TARGETS ${target}
          RUNTIME_DEPENDENCIES PRE_INCLUDE_REGEXES "^lib(stdc\\+\\+|gcc_s)\\." PRE_EXCLUDE_REGEXES "."
                               POST_EXCLUDE_REGEXES "^(/usr)?/lib"
          LIBRARY DESTINATION ${runtime})
  set(data ${CMAKE_INSTALL_DATADIR})
  install_printed(${target} "manual" ${target}.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install_printed(${target} "completions bash" ${target} ${data}/bash-completion/completions)
  install_printed(${target} "completions fish" ${target}.fish ${data}/fish/vendor_completions.d)
  # Debian's zsh looks in site-functions under /usr/local, but in vendor-completions under /usr.
  install_printed(${target} "completions zsh" _${target} ${data}/zsh/site-functions)
  install_printed(${target} "completions zsh" _${target} ${data}/zsh/vendor-completions)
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
