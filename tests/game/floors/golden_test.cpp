#include "game/floors/build.hpp"
#include "game/floors/report.hpp"
#include "mapgen/core/hash.hpp"
#include "tests/support/catch.hpp"

namespace underweave {
namespace {

std::string hash_of_run(const mapgen::Seed& seed) {
  std::uint64_t hash = 0;
  for (int depth = 1; depth <= last_depth; ++depth)
    hash = mapgen::hash_bytes(floor_json(shipped_content(), seed, build_floor(shipped_content(), seed, depth)), hash);
  return mapgen::hash_text(hash);
}

// Once the game is released, a change to these is a new floor_version.
TEST_CASE("a seed's floors are the same everywhere", "[golden]") {
  CHECK(hash_of_run(1) == "28a1a7df6b5e4d3d");
  CHECK(hash_of_run("warp and weft") == "ac73e45924660b1a");
}

}  // namespace
}  // namespace underweave
