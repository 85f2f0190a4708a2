find_package(benchmark REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE mapgen::mapgen benchmark::benchmark_main Boost::headers fmt::fmt)
