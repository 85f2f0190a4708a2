#include "mapgen/spatial/network.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "mapgen/core/rng.hpp"
#include "tests/support/catch.hpp"

using namespace mapgen;

namespace {

/// Takes the links from light to heavy, and relabels a whole tree for each one that it keeps.
std::vector<int> plain_forest(int nodes, const std::vector<Link>& links) {
  std::vector<int> order(links.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int link) { return links[link].weight; });
  std::vector<int> trees(nodes);
  std::iota(trees.begin(), trees.end(), 0);
  std::vector<int> forest;
  for (const int link : order) {
    const int a = trees[links[link].a];
    const int b = trees[links[link].b];
    if (a == b) continue;
    std::ranges::replace(trees, a, b);
    forest.push_back(link);
  }
  std::ranges::sort(forest);
  return forest;
}

}  // namespace

TEST_CASE("the lightest forest is the same for few links and for many, with ties, loops and lone nodes") {
  const int nodes = GENERATE(1, 30, 1500);
  const int count = GENERATE(0, 40, 1100, 6000);
  CAPTURE(nodes, count);
  Rng rng(nodes + count);
  std::vector<Link> links(count);
  for (Link& link : links) {
    link.a = rng.below(nodes);
    link.b = (link.a + rng.below(9)) % nodes;
    link.weight = rng.below(50);
  }
  std::vector<int> forest = spanning_links(nodes, links);
  std::ranges::sort(forest);
  CHECK(forest == plain_forest(nodes, links));
}
