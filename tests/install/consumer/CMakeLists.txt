# Another project's use of mapgen: fetched from REPOSITORY if that is given, or else found installed.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(mapgen GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(mapgen)
else()
  find_package(mapgen 0.1 REQUIRED ${COMPONENTS})
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE mapgen::mapgen)
if(COMPONENTS)
  add_executable(painter painter.cpp)
  target_link_libraries(painter PRIVATE mapgen::mapgen mapgen::pictures)
endif()
