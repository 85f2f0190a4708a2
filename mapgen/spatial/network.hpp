#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mapgen/spatial/paths.hpp"

namespace mapgen {

/// An edge of a graph whose nodes are numbered from 0.
struct Link {
  int a = 0;
  int b = 0;
  int weight = 0;
};

/// The indices of the links in the lightest spanning forest. Weights are 0 or more; of equals, the earlier link wins.
std::vector<int> spanning_links(int nodes, std::span<const Link> links);

/// The nodes whose loss would split their piece of the graph, in ascending order.
std::vector<int> cut_nodes(int nodes, std::span<const Link> links);

struct Routes {
  /// Between sites, weighing what the walk costs.
  std::vector<Link> links;
  /// For each link, the cells from site `a` to site `b`, both included.
  std::vector<std::vector<Point>> walks;
  /// For each link, how many cells of its walk belong to site `a`.
  std::vector<int> borders;
};

/// Gives each cell to its nearest site, and finds the cheapest walk across each border. The routes join all the sites
/// that can reach each other. The sites must differ, and every step of `ways` must go both ways.
Routes neighbour_routes(const Walkways& ways, std::span<const Point> sites);

}  // namespace mapgen
