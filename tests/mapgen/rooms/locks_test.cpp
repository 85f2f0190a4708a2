#include "mapgen/spatial/locks.hpp"

#include <bit>
#include <set>

#include "mapgen/generators/rooms.hpp"
#include "mapgen/generators/ship.hpp"
#include "mapgen/generators/town.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

namespace mapgen {
namespace {

/// Plays a map's locks in every order.
class Locksmith {
 public:
  explicit Locksmith(const Map& map) : map_(map), bits_(map.size()) {
    for (int n = 1; map.marker("lock " + std::to_string(n)); ++n) {
      const Point lock = *map.marker("lock " + std::to_string(n));
      const auto tiles = oracles::reach(map, lock, [&](Point p) { return map.tiles[p] == tile::lock; });
      for_each_point(map.size(), [&](Point p) { bits_[p] |= tiles[p] << (n - 1); });
      keys_.push_back(map.marker("key " + std::to_string(n)).value());
    }
  }

  int locks() const { return static_cast<int>(keys_.size()); }

  /// Whether no order of opening leaves the player with locks but no key for any that can be reached.
  bool never_stuck(bool any_key_fits) const {
    std::set<int> tried{0};
    for (std::vector<int> states{0}; !states.empty();) {
      const int opened = states.back();
      states.pop_back();
      const int choices = openable(opened, any_key_fits);
      if (choices == 0 && opened != (1 << locks()) - 1) return false;
      for (int lock = 0; lock < locks(); ++lock)
        if ((choices >> lock & 1) != 0 && tried.insert(opened | 1 << lock).second) states.push_back(opened | 1 << lock);
    }
    return true;
  }

  /// Whether each lock alone keeps something out of reach.
  bool all_needed() const {
    const int all = (1 << locks()) - 1;
    for (int lock = 0; lock < locks(); ++lock) {
      const auto seen = explore(all & ~(1 << lock));
      bool hides = false;
      for_each_point(map_.size(),
                     [&](Point p) { hides = hides || (map_.walkable(p) && bits_[p] == 0 && seen[p] == 0); });
      if (!hides) return false;
    }
    return true;
  }

 private:
  Layer<char> explore(int opened, int* met = nullptr) const {
    return oracles::reach(map_, *map_.marker("entrance"), [&](Point p) {
      if (met != nullptr) *met |= bits_[p];
      return map_.walkable(p) && (bits_[p] & ~opened) == 0;
    });
  }

  int openable(int opened, bool any_key_fits) const {
    int met = 0;
    const auto seen = explore(opened, &met);
    int found = 0;
    for (int key = 0; key < locks(); ++key) found |= seen[keys_[key]] << key;
    if (!any_key_fits) return met & found & ~opened;
    return std::popcount(static_cast<unsigned>(found)) > std::popcount(static_cast<unsigned>(opened)) ? met & ~opened
                                                                                                      : 0;
  }

  const Map& map_;
  Layer<int> bits_;
  std::vector<Point> keys_;
};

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
