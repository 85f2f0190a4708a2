#include <algorithm>
#include <bit>

#include "mapgen/spatial/network.hpp"

namespace mapgen {
namespace {

/// The cells of a map, shared out among sites by walking distance.
class Territories {
 public:
  Territories(const Walkways& ways, std::span<const Point> sites)
      : ways_(ways), distances_(pathfinder_.distances_from(ways, sites)), owners_(ways.topology.size, -1) {
    for (std::size_t site = 0; site < sites.size(); ++site) owners_[sites[site]] = static_cast<int>(site);
    std::vector<Point> trail;
    for_each_point(ways.topology.size, [&](Point p) {
      if (distances_[p] == unreachable) return;
      for (trail.clear(); owners_[p] < 0; p = homeward(p)) trail.push_back(p);
      for (const Point cell : trail) owners_[cell] = owners_[p];
    });
  }

  /// -1 where no site can be reached.
  int owner(Point p) const { return owners_[p]; }
  int distance(Point p) const { return distances_[p]; }

  void walk_home(Point p, std::vector<Point>& walk) const {
    for (; distances_[p] > 0; p = homeward(p)) walk.push_back(p);
    walk.push_back(p);
  }

 private:
  Point homeward(Point p) const {
    Point best = p;
    for (unsigned exits = ways_.exits[p]; exits != 0; exits &= exits - 1) {
      const Point next = *ways_.topology.step(p, static_cast<Direction>(std::countr_zero(exits)));
      if (distances_[next] < distances_[best]) best = next;
    }
    return best;
  }

  const Walkways& ways_;
  Pathfinder pathfinder_;
  const Layer<int>& distances_;
  Layer<int> owners_;
};

struct BorderCrossing {
  Link link;
  Point near;
  Point far;
};

void keep_cheapest(std::vector<BorderCrossing>& known, const BorderCrossing& crossing) {
  const auto old = std::ranges::find(known, crossing.link.b, [](const BorderCrossing& c) { return c.link.b; });
  if (old == known.end())
    known.push_back(crossing);
  else if (crossing.link.weight < old->link.weight)
    *old = crossing;
}

}  // namespace

Routes neighbour_routes(const Walkways& ways, std::span<const Point> sites) {
  const Territories lands(ways, sites);
  std::vector<std::vector<BorderCrossing>> crossings(sites.size());
  for_each_point(ways.topology.size, [&](Point p) {
    const int site = lands.owner(p);
    if (site < 0) return;
    for (unsigned exits = ways.exits[p]; exits != 0; exits &= exits - 1) {
      const Point next = *ways.topology.step(p, static_cast<Direction>(std::countr_zero(exits)));
      if (lands.owner(next) > site)
        keep_cheapest(crossings[site], {{site, lands.owner(next), lands.distance(p) + lands.distance(next)}, p, next});
    }
  });

  Routes routes;
  for (const auto& of_site : crossings)
    for (const BorderCrossing& crossing : of_site) {
      routes.links.push_back(crossing.link);
      std::vector<Point>& walk = routes.walks.emplace_back();
      lands.walk_home(crossing.near, walk);
      std::ranges::reverse(walk);
      routes.borders.push_back(static_cast<int>(walk.size()));
      lands.walk_home(crossing.far, walk);
    }
  return routes;
}

}  // namespace mapgen
