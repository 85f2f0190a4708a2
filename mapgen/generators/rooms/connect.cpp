#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <ranges>

#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/rooms/plan.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/network.hpp"

namespace mapgen::room_plan {
namespace {

/// Added to a link's weight, so that it is used only if nothing better joins its regions.
constexpr int awkward = 1 << 20;
constexpr int intrusive = 1 << 21;

/// The nodes of the region graph: first the separate pieces of the maze, then the chambers.
class Regions {
 public:
  Regions(Draft& draft, Plan& plan, const BitGrid& maze, int door_percent)
      : rng_(draft.rng), plan_(plan), door_percent_(door_percent) {
    Components pieces = label_components({plan.size()}, maze);
    labels_ = std::move(pieces.labels);
    mazes_ = count_ = static_cast<int>(pieces.areas.size());
    shaped_.resize(mazes_ + plan.chambers.size());
    for (const Chamber& chamber : plan.chambers) {
      const Rect cells = chamber.cells;
      const int region = count_++;
      shaped_[region] = chamber.shape != Shape::rectangle ? 1 : 0;
      for (int y = cells.y; y < cells.bottom(); ++y) std::fill_n(&labels_[{cells.x, y}], cells.width, region);
    }
  }

  int count() const { return count_; }
  int first_chamber() const { return mazes_; }
  /// -1 for a cell in no region.
  int at(Point cell) const { return labels_[cell]; }
  Chamber* chamber(int region) const { return region >= mazes_ ? &plan_.chambers[region - mazes_] : nullptr; }
  bool shaped(int region) const { return shaped_[region] != 0; }
  bool secluded(int region) const { return any_secluded_ && region >= mazes_ && chamber(region)->secluded; }

  /// Opens the wall on one side of a cell.
  void open(Point cell, Direction side) {
    const Point next = cell + side_step(side);
    const bool door = Dice(rng_).chance(secluded(at(cell)) || secluded(at(next)) ? 100 : door_percent_);
    open_half({cell, side, door});
    open_half({next, opposite(side), door});
  }

  /// Which links join the regions with no loop.
  std::vector<int> span(const std::vector<Link>& links) {
    std::vector<int> tree = spanning_links(count_, links);
    plan_.joined = std::ssize(tree) == count_ - 1;
    return tree;
  }

 private:
  void open_half(Doorway way) {
    plan_.passages[way.cell] |= direction_bit(way.side);
    Chamber* const inside = chamber(at(way.cell));
    if (inside == nullptr) return;
    plan_.passages[way.cell] |= anchor;
    inside->open_sides |= direction_bit(way.side);
    plan_.doorways.push_back(way);
  }

  Rng& rng_;
  Plan& plan_;
  int door_percent_;
  bool any_secluded_ = std::ranges::any_of(plan_.chambers, &Chamber::secluded);
  Layer<int> labels_;
  std::vector<std::uint8_t> shaped_;
  int mazes_ = 0;
  int count_ = 0;
};

/// The places where a chamber could open into what lies beside it: one for each stretch of wall.
struct Connectors {
  std::vector<Link> links;
  std::vector<Doorway> places;
};

void scan_wall(const Regions& regions, int region, Direction side, Rng& rng, Connectors& found) {
  const Chamber& chamber = *regions.chamber(region);
  const Rect cells = chamber.cells;
  const Point out = side_step(side);
  const Point along{std::abs(out.y), std::abs(out.x)};
  const Point first{out.x > 0 ? cells.right() - 1 : cells.x, out.y > 0 ? cells.bottom() - 1 : cells.y};
  const int length = out.x == 0 ? cells.width : cells.height;
  const auto cell = [&](int i) { return Point{first.x + along.x * i, first.y + along.y * i}; };

  for (int start = 0, end = 0; start < length; start = end) {
    const int other = regions.at(cell(start) + out);
    end = start + 1;
    while (end < length && regions.at(cell(end) + out) == other) ++end;
    // Of two chambers side by side, the later one lists their wall.
    if (other < 0 || other > region) continue;
    Dice dice(rng);
    int weight = dice.below(1 << 16);
    int at = dice.between(start, end - 1);
    if (chamber.shape != Shape::rectangle) {
      at = std::clamp((length - dice.below(2)) / 2, start, end - 1);
      if (std::abs(2 * at + 1 - length) > 1) weight += awkward;
    }
    weight += awkward * int{regions.shaped(other)};
    if (chamber.secluded || regions.secluded(other)) weight += 2 * intrusive;
    found.links.push_back({region, other, weight});
    found.places.push_back({cell(at), side});
  }
}

Connectors find_connectors(const Regions& regions, Size lattice, Rng& rng) {
  Connectors found;
  found.links.reserve(4 * static_cast<std::size_t>(regions.count()));
  found.places.reserve(found.links.capacity());
  for (int region = regions.first_chamber(); region < regions.count(); ++region) {
    const Rect cells = regions.chamber(region)->cells;
    if (cells.right() < lattice.width) scan_wall(regions, region, Direction::east, rng, found);
    if (cells.y > 0) scan_wall(regions, region, Direction::north, rng, found);
    if (cells.x > 0) scan_wall(regions, region, Direction::west, rng, found);
    if (cells.bottom() < lattice.height) scan_wall(regions, region, Direction::south, rng, found);
  }
  return found;
}

/// Gives some chambers one more doorway, in a wall that has none.
void open_loops(Regions& regions, const Connectors& connectors, int percent, Rng& rng) {
  const std::vector<Link>& links = connectors.links;
  for (std::size_t i = 0; i < links.size();) {
    const int region = links[i].a;
    const std::uint8_t open_sides = regions.chamber(region)->open_sides;
    int best = -1;
    for (int heaviest = -1; i < links.size() && links[i].a == region; ++i) {
      const bool blank = (open_sides & direction_bit(connectors.places[i].side)) == 0;
      const int better = -(int{blank} & int{links[i].weight < awkward} & int{links[i].weight > heaviest});
      heaviest += (links[i].weight - heaviest) & better;
      best += (static_cast<int>(i) - best) & better;
    }
    if (best >= 0 && Dice(rng).chance(percent))
      regions.open(connectors.places[best].cell, connectors.places[best].side);
  }
}

/// The lightest connector for each pair of regions, which is all that a spanning tree can use. Which is lighter is a
/// coin toss, so it takes no branch: a connector is its weight above its index, and the least of those is kept.
std::vector<std::uint64_t> lightest_connectors(const std::vector<Link>& links, int regions) {
  struct Latest {
    int chamber = -1;
    int slot = 0;
  };
  std::vector<Latest> latest(regions);
  std::vector<std::uint64_t> lightest(links.size(), ~std::uint64_t{0});
  int count = 0;
  for (std::size_t i = 0; i < links.size(); ++i) {
    Latest& pair = latest[links[i].b];
    const int fresh = static_cast<int>(pair.chamber != links[i].a);
    pair = {links[i].a, pair.slot + ((count - pair.slot) & -fresh)};
    count += fresh;
    lightest[pair.slot] = std::min(lightest[pair.slot], static_cast<std::uint64_t>(links[i].weight) << 32 | i);
  }
  lightest.resize(count);
  return lightest;
}

void connect_through_maze(Draft& draft, Plan& plan, Regions& regions, int loops) {
  const Connectors connectors = find_connectors(regions, plan.size(), draft.rng);
  const std::vector<std::uint64_t> lightest = lightest_connectors(connectors.links, regions.count());
  std::vector<Link> links(lightest.size());
  std::ranges::transform(lightest, links.begin(),
                         [&](std::uint64_t key) { return connectors.links[key & 0xffff'ffffU]; });
  for (const int link : regions.span(links)) {
    const Doorway& way = connectors.places[lightest[link] & 0xffff'ffffU];
    regions.open(way.cell, way.side);
    show_plan(draft, plan, "open a connector between two regions");
  }
  open_loops(regions, connectors, loops, draft.rng);
}

/// The nearest columns, or rows, of two ranges: one in the middle of what they share, if they overlap.
std::array<int, 2> nearest_in_ranges(int a, int a_end, int b, int b_end) {
  if (a_end <= b) return {a_end - 1, b};
  if (b_end <= a) return {a, b_end - 1};
  const int shared = (std::max(a, b) + std::min(a_end, b_end)) / 2;
  return {shared, shared};
}

/// The cells from one block to the other, between their nearest points.
std::vector<Point> direct_route(Rect from, Rect to, Corridors style, bool across_first) {
  const auto xs = nearest_in_ranges(from.x, from.right(), to.x, to.right());
  const auto ys = nearest_in_ranges(from.y, from.bottom(), to.y, to.bottom());
  const Point whole{std::abs(xs[1] - xs[0]), std::abs(ys[1] - ys[0])};
  std::vector<Point> route{{xs[0], ys[0]}};
  for (Point done; done != whole;) {
    bool across = across_first ? done.x < whole.x : done.y == whole.y;
    if (style == Corridors::straight) across = (2 * done.x + 1) * whole.y < (2 * done.y + 1) * whole.x;
    ++(across ? done.x : done.y);
    route.push_back(route.back() + (across ? Point{xs[1] > xs[0] ? 1 : -1, 0} : Point{0, ys[1] > ys[0] ? 1 : -1}));
  }
  return route;
}

/// Direct routes between neighbouring chambers and the rings around vaults, through no other room.
Routes direct_routes(const Plan& plan, const Regions& regions, Corridors style, Rng& rng) {
  std::vector blocks(std::from_range, std::views::transform(plan.chambers, &Chamber::cells));
  for (const Vault& vault : plan.vaults) blocks.push_back(vault.cells.grown(1));
  std::vector<Point> centres(blocks.size());
  std::ranges::transform(blocks, centres.begin(), &Rect::centre);
  const Walkways anywhere = walkways({plan.size()}, Layer<Footing>(plan.size(), Footing::open), Steps::sides);

  Routes routes;
  for (const Link& pair : neighbour_routes(anywhere, centres).links) {
    const bool first_choice = rng.chance(50);
    for (const bool across_first : {first_choice, !first_choice}) {
      std::vector<Point> route = direct_route(blocks[pair.a], blocks[pair.b], style, across_first);
      if (!std::all_of(route.begin() + 1, route.end() - 1, [&](Point cell) { return plan.open[cell]; })) continue;
      Link link{regions.at(route.front()), regions.at(route.back()), static_cast<int>(route.size())};
      if (route.front().x != route.back().x && route.front().y != route.back().y) link.weight += 2;
      if (regions.secluded(link.a) || regions.secluded(link.b)) link.weight += intrusive;
      routes.links.push_back(link);
      routes.walks.push_back(std::move(route));
      break;
    }
  }
  return routes;
}

void connect_directly(Draft& draft, Plan& plan, Regions& regions, const RoomsOptions& options) {
  Routes routes = direct_routes(plan, regions, options.corridors, draft.rng);
  const Topology lattice{plan.size()};
  const auto dig = [&](std::vector<Point>& route) {
    for (std::size_t i = 1; i < route.size(); ++i)
      regions.open(route[i - 1], *lattice.direction(route[i - 1], route[i]));
    route.clear();
    show_plan(draft, plan, "dig a corridor between the nearest points of two rooms");
  };
  for (const int link : regions.span(routes.links)) dig(routes.walks[link]);
  int offered = -1;
  for (std::size_t i = 0; i < routes.links.size(); ++i) {
    if (routes.walks[i].empty() || routes.links[i].a == offered || routes.links[i].weight >= intrusive) continue;
    offered = routes.links[i].a;
    if (draft.rng.chance(options.loops)) dig(routes.walks[i]);
  }
}

BitGrid vault_rings(const Plan& plan) {
  BitGrid rings(plan.size());
  for (const Vault& vault : plan.vaults)
    for_each_point(vault.cells.grown(1), [&](Point cell) {
      if (plan.open[cell]) rings.set(cell);
    });
  return rings;
}

void anchor_vault_doors(Plan& plan) {
  for (const Vault& vault : plan.vaults)
    for (const DoorPlace& place : vault.doorways) {
      Point cell{(place.at.x - 1) / plan.pitch(), (place.at.y - 1) / plan.pitch()};
      if (place.outward.x != 0) cell.x = place.outward.x > 0 ? vault.cells.right() : vault.cells.x - 1;
      if (place.outward.y != 0) cell.y = place.outward.y > 0 ? vault.cells.bottom() : vault.cells.y - 1;
      plan.passages[cell] |= anchor;
    }
}

}  // namespace

void connect(Draft& draft, Plan& plan, const RoomsOptions& options) {
  const bool through_maze = options.corridors == Corridors::maze || plan.chambers.empty();
  const BitGrid maze = through_maze ? plan.open : vault_rings(plan);
  MazeWatcher watcher;
  if (draft.watched())
    watcher = [&](const MazeStep& step) {
      plan.passages = step.maze.passages;
      show_plan(draft, plan, step.caption);
    };
  plan.passages = weave_maze({plan.size()}, options.algorithm, draft.rng, maze, watcher).passages;
  anchor_vault_doors(plan);

  Regions regions(draft, plan, maze, options.doors);
  plan.doorways.reserve(4 * static_cast<std::size_t>(regions.count()));
  if (through_maze)
    connect_through_maze(draft, plan, regions, options.loops);
  else
    connect_directly(draft, plan, regions, options);
  show_plan(draft, plan, "open more doorways, for loops");
}

}  // namespace mapgen::room_plan
