#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/prefetch.hpp"
#include "mapgen/spatial/network.hpp"

namespace mapgen {
namespace {

struct BorderCrossing {
  Link link;
  Point near;
  Point far;
};

/// The cells of a map, shared out among sites by walking distance. A step costs what its last cell does, so the first
/// site to reach a cell is the nearest: one search settles the owners and meets every border.
class Territories {
 public:
  Territories(const Walkways& ways, std::span<const Point> sites)
      : ways_(ways), sites_(sites), claims_(ways.topology.size, 1), crossings_(sites.size()) {
    if (sites.size() >= 1U << (32 - distance_bits)) throw BadInput("routes can join up to 8 million sites");
    std::ranges::copy(ways.costs, claims_.begin());
    for (const int parity : {0, 1})
      for (int d = 0; d < 8; ++d) deltas_[parity][d] = ways.topology.delta(parity, static_cast<Direction>(d));
    for (std::size_t site = 0; site < sites.size(); ++site) claim(sites[site], static_cast<int>(site), 0);
    for (int distance = 0; waiting_ > 0; ++distance) {
      const std::vector<Place> front = std::exchange(ring_[distance & 255], {});
      for (std::size_t i = 0; i < front.size(); ++i, --waiting_) {
        if (i + prefetch_lead < front.size()) prefetch_around(front[i + prefetch_lead]);
        spread({front[i][0], front[i][1]}, distance);
      }
    }
  }

  /// For each site, the cheapest step into the land of each later site.
  const std::vector<std::vector<BorderCrossing>>& crossings() const { return crossings_; }

  void walk_home(Point p, std::vector<Point>& walk) const {
    const Point home = sites_[owner(claims_[p])];
    for (; p != home; p = homeward(p)) walk.push_back(p);
    walk.push_back(p);
  }

 private:
  using Place = std::array<std::uint16_t, 2>;
  /// The site plus one, above the low bits of the distance, which are enough to compare neighbours. Until a cell is
  /// claimed, its cost: the search leaps about, and this saves it a layer.
  using Claim = std::uint32_t;
  static constexpr int distance_bits = 9;
  static constexpr Claim distance_mask = (1U << distance_bits) - 1;

  static int owner(Claim claim) { return static_cast<int>(claim >> distance_bits) - 1; }
  static Claim claim_of(int site, int distance) {
    return static_cast<Claim>(site + 1) << distance_bits | (static_cast<Claim>(distance) & distance_mask);
  }
  static int farther_by(Claim claim, Claim than) {
    return static_cast<int>((claim - than + 256) & distance_mask) - 256;
  }

  int cost(Point p) const { return ways_.costs.empty() ? 1 : ways_.costs[p]; }
  Point beyond(Point p, unsigned exits) const {
    return ways_.topology.locate(p + deltas_[p.y & 1][std::countr_zero(exits)]).value_or(p);
  }

  [[gnu::always_inline]] void prefetch_around(Place place) const {
    prefetch(ways_.exits[{place[0], place[1]}]);
    for (const int y : {std::max(place[1] - 1, 0), int{place[1]}, std::min(place[1] + 1, claims_.size().height - 1)})
      prefetch(claims_[{place[0], y}]);
  }

  void claim(Point p, int site, int distance) {
    claims_[p] = claim_of(site, distance);
    ring_[distance & 255].push_back({static_cast<std::uint16_t>(p.x), static_cast<std::uint16_t>(p.y)});
    ++waiting_;
  }

  void spread(Point p, int distance) {
    const Claim own = claims_[p];
    for (unsigned exits = ways_.exits[p]; exits != 0; exits &= exits - 1) {
      const Point next = beyond(p, exits);
      const Claim other = claims_[next];
      if (owner(other) < 0)
        claim(next, owner(own), distance + static_cast<int>(other));
      else if (owner(other) > owner(own))
        keep_cheapest({{owner(own), owner(other), 2 * distance + farther_by(other, own)}, p, next});
    }
  }

  void keep_cheapest(const BorderCrossing& crossing) {
    std::vector<BorderCrossing>& known = crossings_[crossing.link.a];
    const auto old = std::ranges::find(known, crossing.link.b, [](const BorderCrossing& c) { return c.link.b; });
    if (old == known.end())
      known.push_back(crossing);
    else if (crossing.link.weight < old->link.weight)
      *old = crossing;
  }

  Point homeward(Point p) const {
    const Claim before = claim_of(owner(claims_[p]), static_cast<int>(claims_[p] & distance_mask) - cost(p));
    for (unsigned exits = ways_.exits[p]; exits != 0; exits &= exits - 1)
      if (const Point next = beyond(p, exits); claims_[next] == before) return next;
    throw BadInput("routes need every step to go both ways");
  }

  const Walkways& ways_;
  std::span<const Point> sites_;
  std::array<std::array<Point, 8>, 2> deltas_;
  Layer<Claim> claims_;
  /// The cells still to spread from, by distance.
  std::array<std::vector<Place>, 256> ring_;
  int waiting_ = 0;
  std::vector<std::vector<BorderCrossing>> crossings_;
};

}  // namespace

Routes neighbour_routes(const Walkways& ways, std::span<const Point> sites) {
  if (sites.empty()) return {};
  check_topology(ways.topology);
  check_walkways(ways);
  if (!std::ranges::all_of(sites, [&](Point site) { return ways.topology.contains(site); }))
    throw BadInput("every site of a route must lie on the map");
  const Territories lands(ways, sites);
  Routes routes;
  std::vector<Point> walk;
  for (const auto& of_site : lands.crossings())
    for (const BorderCrossing& crossing : of_site) {
      routes.links.push_back(crossing.link);
      walk.clear();
      lands.walk_home(crossing.near, walk);
      std::ranges::reverse(walk);
      routes.borders.push_back(static_cast<int>(walk.size()));
      lands.walk_home(crossing.far, walk);
      routes.walks.push_back(walk);
    }
  return routes;
}

}  // namespace mapgen
