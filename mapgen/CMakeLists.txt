cmake_minimum_required(VERSION 4.4)
project(mapgen VERSION 0.1.0 LANGUAGES CXX)

option(MAPGEN_PROGRAM "Build the mapgen program (needs CLI11, Cairo, libpng and ncursesw)" ${PROJECT_IS_TOP_LEVEL})
option(MAPGEN_PICTURES "Build mapgen::pictures even without the program (needs Cairo and libpng)" OFF)

include(cmake/defaults.cmake)
include(cmake/install.cmake)
include(cmake/layers.cmake)

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# These are headers alone, so users of the installed library do not need them.
set(boost "$<BUILD_INTERFACE:Boost::headers>")
set(json "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")

add_layer(core LIBRARIES ${boost} fmt::fmt PkgConfig::xxhash Threads::Threads tomlplusplus::tomlplusplus)
add_layer(spatial USES mapgen_core LIBRARIES ${boost} fmt::fmt)
add_layer(generators USES mapgen_spatial LIBRARIES ${boost} fmt::fmt)
# At -O2, GCC otherwise vectorises only loops of a fixed count.
foreach(layer IN ITEMS mapgen_spatial mapgen_generators)
  target_compile_options(${layer} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>")
endforeach()
embed_files(mapgen_generators mapgen::collapse::shipped_tile_sets "${CMAKE_CURRENT_SOURCE_DIR}/generators/wfc/tile_sets")
add_layer(pipeline USES mapgen_generators LIBRARIES ${boost} fmt::fmt)
add_layer(export USES mapgen_spatial LIBRARIES fmt::fmt ${json})

add_library(mapgen_library INTERFACE)
target_link_libraries(mapgen_library INTERFACE mapgen_pipeline mapgen_export)
add_library(mapgen::mapgen ALIAS mapgen_library)

if(MAPGEN_PROGRAM OR UNDERWEAVE_GAME)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  # Its feature macros are for C; C++ compilers already ask for more.
  set_property(TARGET PkgConfig::ncursesw PROPERTY INTERFACE_COMPILE_OPTIONS "")
  find_package(CLI11 REQUIRED)
  add_layer(commands USES mapgen_core LIBRARIES fmt::fmt CLI11::CLI11)
  add_layer(screen USES mapgen_core LIBRARIES fmt::fmt)
  add_layer(terminal USES mapgen_screen LIBRARIES fmt::fmt PkgConfig::ncursesw)
endif()

if(MAPGEN_PROGRAM OR MAPGEN_PICTURES)
  pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo libpng)
  add_layer(pictures USES mapgen_export LIBRARIES ${boost} fmt::fmt PkgConfig::cairo)
  add_library(mapgen::pictures ALIAS mapgen_pictures)
endif()

if(MAPGEN_PROGRAM)
  add_layer(cli USES mapgen_pipeline mapgen_pictures mapgen_terminal mapgen_commands LIBRARIES fmt::fmt)
  target_compile_definitions(mapgen_cli PRIVATE MAPGEN_VERSION="${PROJECT_VERSION}")
  add_executable(mapgen cli/main.cpp)
  target_link_libraries(mapgen PRIVATE mapgen_cli)
  install_program(mapgen)
endif()

# A project that embeds this one installs none of it.
if(PROJECT_IS_TOP_LEVEL OR underweave_IS_TOP_LEVEL)
  install_library()
  describe_packages()
endif()
