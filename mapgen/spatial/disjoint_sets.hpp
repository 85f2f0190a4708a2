#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace mapgen {

/// Union-find in which a set is named by its lowest member, so that no parent is ever above its child.
struct DisjointSets {
  explicit DisjointSets(int count) : parents(static_cast<std::size_t>(count)) {
    std::iota(parents.begin(), parents.end(), 0);
  }

  int find(int member) {
    while (parents[member] != member) member = parents[member] = parents[parents[member]];
    return member;
  }

  /// Whether the two were apart.
  bool unite(int a, int b) {
    a = find(a);
    b = find(b);
    parents[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

  std::vector<int> parents;
};

}  // namespace mapgen
