find_package(benchmark REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE mapgen::mapgen benchmark::benchmark_main Boost::headers fmt::fmt)

if(TARGET underweave)
  add_executable(bench_terminal terminal/terminal_bench.cpp)
  target_link_libraries(bench_terminal PRIVATE game_rules game_ui benchmark::benchmark_main fmt::fmt)
  target_compile_definitions(bench_terminal PRIVATE UNDERWEAVE_PROGRAM="$<TARGET_FILE:underweave>")
  add_dependencies(bench_terminal underweave)
endif()
