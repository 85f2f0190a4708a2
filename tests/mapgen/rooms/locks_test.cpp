#include "mapgen/spatial/locks.hpp"

#include "mapgen/generators/rooms.hpp"
#include "mapgen/generators/ship.hpp"
#include "mapgen/generators/town.hpp"
#include "mapgen/spatial/finish.hpp"
#include "tests/mapgen/rooms/locksmith.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

namespace mapgen {
namespace {

Map one_row_of_locks(std::string_view row, std::vector<Marker> markers) {
  Map map = Draft({{static_cast<int>(row.size()), 1}}, 0).map;
  map.legend.define({tile::lock, "lock", true});
  map.legend.define({tile::key, "key", true});
  std::ranges::copy(row, map.tiles.begin());
  map.markers = std::move(markers);
  return map;
}

TEST_CASE("the locksmith notices a key behind its lock, and a key that can be wasted") {
  const Map behind = one_row_of_locks("<Lk", {{"entrance", {0, 0}}, {"lock 1", {1, 0}}, {"key 1", {2, 0}}});
  CHECK_FALSE(Locksmith(behind).never_stuck(false));
  const Map wasted = one_row_of_locks(
      ".L<kLk", {{"entrance", {2, 0}}, {"lock 1", {4, 0}}, {"key 1", {3, 0}}, {"lock 2", {1, 0}}, {"key 2", {5, 0}}});
  CHECK(Locksmith(wasted).never_stuck(false));
  CHECK_FALSE(Locksmith(wasted).never_stuck(true));
}

TEST_CASE("the final check refuses a lock that never opens") {
  const auto fault = [](std::string_view row, std::vector<Marker> markers) {
    markers.insert(markers.end(), {{"entrance", {0, 0}}, {"exit", {5, 0}}, {"lock 1", {2, 0}}});
    return lock_fault(one_row_of_locks(row, markers)).value_or(LockFault{}).what;
  };
  CHECK(fault("<kLkL>", {{"key 1", {1, 0}}, {"lock 2", {4, 0}}, {"key 2", {3, 0}}}) == no_fault);
  CHECK(fault("<kLkL>", {{"key 2", {1, 0}}, {"lock 2", {4, 0}}, {"key 1", {3, 0}}}) ==
        "lock 1 at 2,0 never opens: its key at 3,0 cannot be reached first");
  CHECK(fault("<.L~.>", {{"key 1", {3, 0}}}) == "lock 1 at 2,0 never opens: its key at 3,0 cannot be walked on");
  CHECK(fault("<.L..>", {}) == "lock 1 at 2,0 has no key");
  Draft draft({{5, 1}}, 0);
  draft.map = one_row_of_locks("<.Lk.", {{"lock 1", {2, 0}}, {"key 1", {3, 0}}});
  CHECK(mentions(error_of([&] { finish_dungeon(std::move(draft)); }), "never opens"));
}

TEST_CASE("locks can be solved in every order of spending") {
  for (int seed = 0; seed < 60; ++seed) {
    const RoomsOptions options{.size = {60, 34},
                               .corridors = static_cast<Corridors>(seed % 3),
                               .passage_width = seed % 5 == 0 ? 2 : 1,
                               .loops = seed % 2 * 70,
                               .streams = seed % 7 == 0 ? 1 : 0,
                               .locks = 1 + seed % 6};
    INFO(oracles::command("rooms", seed, options));
    const Map map = rooms(seed, options);
    const Locksmith smith(map);
    REQUIRE(smith.locks() >= 1);
    REQUIRE(smith.locks() <= options.locks);
    REQUIRE(oracles::count_tiles(map, tile::key) == smith.locks());
    REQUIRE(smith.never_stuck(true));
    REQUIRE(smith.never_stuck(false));
    REQUIRE(smith.all_needed());
  }
}

TEST_CASE("a usual map has as many locks as were asked for") {
  for (int seed = 0; seed < 50; ++seed) CHECK(oracles::count_tiles(rooms(seed, {.locks = 3}), tile::lock) == 3);
}

TEST_CASE("locks can be added to any map with doors") {
  for (int seed = 0; seed < 10; ++seed) {
    Draft draft({{60, 34}}, seed);
    seed % 2 == 0 ? carve_town(draft, {}) : carve_ship(draft, {.loops = 0});
    CHECK(add_locks(draft, 3) == 3);
    CHECK(Locksmith(draft.map).never_stuck(true));
  }
}

}  // namespace
}  // namespace mapgen
