find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 is not installed, so the tests are left out; ./run test installs it")
  return()
endif()
find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# add_suite(FOLDER LABEL libraries...): every source under FOLDER as the Catch2 program test_<FOLDER>.
# The tests themselves are not optimised, which halves their build; the code under test is.
# Catch2's macros use __COUNTER__, of which Clang warns.
function(add_suite folder label)
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  target_compile_options(test_${name} PRIVATE -O0 "$<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>")
  target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE ${ARGN} Catch2::Catch2WithMain Boost::headers fmt::fmt
                                             nlohmann_json::nlohmann_json)
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES LABELS ${label})
  add_dependencies(${label}_tests test_${name})
endfunction()

add_custom_target(mapgen_tests)
add_custom_target(game_tests)

add_suite(mapgen/core mapgen mapgen_core)

add_suite(mapgen/spatial mapgen mapgen_spatial)

add_suite(mapgen/generators mapgen mapgen_generators)

add_suite(mapgen/rooms mapgen mapgen_generators)

add_suite(mapgen/island mapgen mapgen_generators)

add_suite(mapgen/pipeline mapgen mapgen::mapgen)
include(mapgen/pipeline/examples.cmake)

if(TARGET mapgen_cli)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo libpng)
  add_suite(mapgen/cli mapgen mapgen_cli PkgConfig::cairo)
  target_compile_definitions(test_mapgen_cli PRIVATE MAPGEN_PATH="$<TARGET_FILE:mapgen>")
  add_dependencies(test_mapgen_cli mapgen)
  set_property(TEST mapgen_cli PROPERTY ENVIRONMENT
               "LSAN_OPTIONS=print_suppressions=0:suppressions=\"${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp\"")
endif()

if(TARGET mapgen_terminal)
  add_suite(terminal mapgen mapgen_terminal)
endif()

if(TARGET game_rules)
  add_suite(game/claim game game_rules game_bot game_party)

  add_suite(game/content game game_content)

  add_suite(game/floors game game_rules)

  add_suite(game/rules game game_rules game_bot)

  add_suite(scenarios game game_rules)

  add_suite(game/ui game game_ui game_rules)

  add_suite(game/terminal game mapgen_core)
  target_compile_definitions(test_game_terminal PRIVATE UNDERWEAVE_PROGRAM="$<TARGET_FILE:underweave>")
  add_dependencies(test_game_terminal underweave)

  add_suite(game/run game game_run game_bot game_ui)

  add_suite(game/app game game_app)
  target_compile_definitions(test_game_app PRIVATE UNDERWEAVE_PROGRAM="$<TARGET_FILE:underweave>")
  add_dependencies(test_game_app underweave)

  add_subdirectory(fuzz)
  add_suite(fuzz/samples game fuzz_entries)
endif()

# The install test builds these as another project; this target is for the linter and for editors.
if(TARGET mapgen_pictures)
  add_library(consumer OBJECT EXCLUDE_FROM_ALL install/consumer/main.cpp install/consumer/painter.cpp)
  set_target_properties(consumer PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(consumer PRIVATE mapgen::mapgen mapgen::pictures)
endif()

get_property(layers GLOBAL PROPERTY LAYERS)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -D "ROOT=${PROJECT_SOURCE_DIR}" -D "LAYERS=${layers}" -P
                             "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")
set_tests_properties(layers PROPERTIES LABELS mapgen)
