find_package(Boost CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(game_data STATIC)
target_link_libraries(game_data PRIVATE mapgen_core)
embed_files(game_data underweave::shipped_files "${PROJECT_SOURCE_DIR}/data")

add_executable(packer content/packer/main.cpp content/packed.cpp)
set_target_properties(packer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(packer PRIVATE game_data mapgen_core fmt::fmt)
add_custom_command(OUTPUT packed_files.cpp COMMAND packer packed_files.cpp DEPENDS packer VERBATIM)

add_layer(content USES mapgen_core LIBRARIES game_data fmt::fmt)
target_sources(game_content PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/packed_files.cpp")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/packed_files.cpp"
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)

add_layer(protocol USES game_content mapgen_generators LIBRARIES fmt::fmt)

add_layer(world USES game_protocol LIBRARIES fmt::fmt)

add_layer(floors USES game_world mapgen_pipeline mapgen_export LIBRARIES fmt::fmt)

add_layer(rules USES game_floors LIBRARIES fmt::fmt)

add_layer(pilot USES game_protocol LIBRARIES fmt::fmt)

add_layer(bot USES game_pilot LIBRARIES fmt::fmt)

add_layer(ui USES game_pilot mapgen_screen mapgen_generators LIBRARIES fmt::fmt)

add_layer(party USES game_ui LIBRARIES fmt::fmt)

add_layer(run USES game_rules LIBRARIES fmt::fmt PkgConfig::zstd Threads::Threads)
set_source_files_properties(run/records.cpp PROPERTIES COMPILE_DEFINITIONS UNDERWEAVE_VERSION="${PROJECT_VERSION}")

add_layer(app USES game_run game_bot game_party mapgen_commands mapgen_terminal LIBRARIES fmt::fmt)
add_executable(underweave app/main.cpp)
target_link_libraries(underweave PRIVATE game_app)
install_program(underweave)
