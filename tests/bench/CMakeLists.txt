find_package(benchmark REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)

add_library(bench_harness STATIC harness/measure.cpp harness/main.cpp)
target_link_libraries(bench_harness PUBLIC mapgen::mapgen benchmark::benchmark Boost::headers fmt::fmt)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE bench_harness mapgen_pictures)
target_compile_definitions(bench PRIVATE MAPGEN_PATH="$<TARGET_FILE:mapgen>" SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
add_dependencies(bench mapgen)

if(TARGET underweave)
  file(GLOB sources CONFIGURE_DEPENDS game/*.cpp)
  target_sources(bench PRIVATE ${sources})
  target_link_libraries(bench PRIVATE game_run game_bot)

  file(GLOB sources CONFIGURE_DEPENDS terminal/*.cpp)
  add_executable(bench_terminal ${sources})
  target_link_libraries(bench_terminal PRIVATE bench_harness game_run game_bot game_ui)
  target_compile_definitions(bench_terminal PRIVATE UNDERWEAVE_PROGRAM="$<TARGET_FILE:underweave>")
  add_dependencies(bench_terminal underweave)
endif()
