include_guard(GLOBAL)
include(GNUInstallDirs)

# add_layer(FOLDER [USES layers...] [LIBRARIES targets...])
#
# Makes every source under FOLDER (beside the calling file) the static library <parent>_<FOLDER>. A layer may include
# headers of the layers that it USES, directly or through them; the layers test reads the same declarations.
function(add_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)
  set(target ${parent}_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${layer_USES})
  else()
    add_library(${target} STATIC ${sources})
    target_compile_features(${target} PUBLIC cxx_std_23)
    # There are no modules, and a source that is scanned for them is left out of unity batches.
    set_target_properties(${target} PROPERTIES CXX_SCAN_FOR_MODULES OFF)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>"
                                                "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_LIBRARIES})
  endif()

  set(reach ${target})
  foreach(used IN LISTS layer_USES)
    get_property(reach_of_used GLOBAL PROPERTY LAYER_REACH_${used})
    list(APPEND reach ${reach_of_used})
  endforeach()
  list(REMOVE_DUPLICATES reach)
  set_property(GLOBAL PROPERTY LAYER_REACH_${target} ${reach})
  list(JOIN reach " " reach)
  set_property(GLOBAL APPEND PROPERTY LAYERS "${reach}")
endfunction()

# embed_files(TARGET FUNCTION FOLDER)
#
# Compiles the text files under FOLDER into TARGET, as `std::span<const mapgen::TextFile> FUNCTION()`, sorted by
# path. The programs then run from anywhere with no data folder to find.
function(embed_files target function folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.toml" "${folder}/*.txt")
  string(MAKE_C_IDENTIFIER "${function}" name)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
  # The list is a dependency too, so that removing a file rebuilds.
  file(CONFIGURE OUTPUT "${output}.list" CONTENT "${files}" @ONLY)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} -D "FUNCTION=${function}" -D "FOLDER=${folder}" -D "OUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${output}.list" "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
