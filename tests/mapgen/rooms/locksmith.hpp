#pragma once

#include <bit>
#include <set>
#include <string>
#include <vector>

#include "mapgen/spatial/locks.hpp"
#include "tests/mapgen/rooms/oracles.hpp"

namespace mapgen {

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

}  // namespace mapgen
