if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
   OR (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 22))
  message(FATAL_ERROR "This needs GCC 16 or Clang 22, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

# Build settings for a top-level build. A project that embeds this one keeps its own.
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_STANDARD 23)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

  # Parsing the standard headers once a batch, not once a file, makes a first build several times quicker.
  option(CMAKE_UNITY_BUILD "Compile each layer in a few large batches" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Files in a batch; 0 for a whole layer")
  # A layer need not wait for the layers under it to be compiled.
  set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

  option(STRICT_WARNINGS "Treat compiler warnings as errors" OFF)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                      -Wnon-virtual-dtor -Wimplicit-fallthrough -Wno-missing-field-initializers)
  if(STRICT_WARNINGS)
    add_compile_options(-Werror)
  endif()
endif()
