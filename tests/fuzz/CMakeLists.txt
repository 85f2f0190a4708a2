file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
set(libraries mapgen::mapgen game_run game_bot game_ui)

# Every build of the tests compiles the entries, so that they cannot rot. In a unity batch each gets its own name.
add_library(fuzz_entries OBJECT ${sources})
set_target_properties(fuzz_entries PROPERTIES UNITY_BUILD_UNIQUE_ID LLVMFuzzerTestOneInput)
target_compile_options(fuzz_entries PRIVATE -O0)
target_link_libraries(fuzz_entries PRIVATE ${libraries})

if(UNDERWEAVE_FUZZ)
  foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/(.*)_fuzz\\.cpp" "fuzz_\\1" name "${source}")
    add_executable(${name} "${source}")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${name} PRIVATE ${libraries})
  endforeach()
endif()
