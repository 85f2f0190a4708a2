# Compiles each C++ example of docs/mapgen.md into the pipeline suite, as a test that runs its main().
set(manual "${PROJECT_SOURCE_DIR}/docs/mapgen.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manual}")
file(READ "${manual}" rest)
set(source "#include <iostream>\n#include <sstream>\n#include \"tests/support/catch.hpp\"\n")
set(number 0)
while(rest MATCHES "```cpp\n((#include [^\n]*\n)+)([^`]*)```(.*)")
  math(EXPR number "${number} + 1")
  set(rest "${CMAKE_MATCH_4}")
  string(APPEND source "${CMAKE_MATCH_1}namespace example_${number} {")
  string(REPLACE "int main()" "void run()" body "${CMAKE_MATCH_3}")
  string(APPEND source "${body}}
TEST_CASE(\"example ${number} of docs/mapgen.md runs\") {
  std::ostringstream printed;
  std::streambuf* usual = std::cout.rdbuf(printed.rdbuf());
  const std::string error = error_of(example_${number}::run);
  std::cout.rdbuf(usual);
  CHECK(error == no_fault);
}
")
endwhile()
if(number EQUAL 0 OR rest MATCHES "```cpp")
  message(FATAL_ERROR "Each C++ example of ${manual} must start with its includes")
endif()
file(CONFIGURE OUTPUT mapgen_examples.cpp CONTENT "@source@" @ONLY)
target_sources(test_mapgen_pipeline PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/mapgen_examples.cpp")
