file(GLOB entries CONFIGURE_DEPENDS entries/*.cpp)
add_library(fuzz_entries OBJECT ${entries} entry.cpp text_changes.cpp)
target_link_libraries(fuzz_entries PUBLIC mapgen::mapgen mapgen_commands mapgen_terminal game_run game_bot game_ui fmt::fmt)

# Every build of the tests compiles the fuzzer's main, so that it cannot rot.
add_library(fuzz_main OBJECT main.cpp)
target_link_libraries(fuzz_main PRIVATE mapgen_core fmt::fmt)

if(UNDERWEAVE_FUZZ)
  add_executable(fuzz $<TARGET_OBJECTS:fuzz_main>)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz PRIVATE fuzz_entries)
else()
  target_compile_options(fuzz_entries PRIVATE -O0)
endif()
