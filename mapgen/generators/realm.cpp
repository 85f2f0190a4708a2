#include "mapgen/generators/realm.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "mapgen/core/prefetch.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/generators/noise.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/network.hpp"
#include "mapgen/spatial/pieces.hpp"
#include "mapgen/spatial/placement.hpp"

namespace mapgen {
namespace realm_works {
namespace {

constexpr Size least_size{24, 16};
/// In Map::heights, the lowest land.
constexpr int shore_height = 64;

std::span<const TileKind> tile_kinds() {
  static const std::vector<TileKind> kinds{
      {realm_tile::deep_sea, "deep sea", false, rgb(0x24508c)},
      {realm_tile::sea, "sea", false, rgb(0x3673b3)},
      {realm_tile::beach, "beach", true, rgb(0xe6d8a2)},
      {realm_tile::plain, "plain", true, rgb(0x94b862)},
      {realm_tile::desert, "desert", true, rgb(0xd4bd78)},
      {realm_tile::forest, "forest", true, rgb(0x437f48)},
      {realm_tile::marsh, "marsh", true, rgb(0x5c9580)},
      {realm_tile::hills, "hills", true, rgb(0x929866)},
      {realm_tile::mountain, "mountain", true, rgb(0x857d78)},
      {realm_tile::peak, "peak", false, rgb(0xeef1f5)},
      {realm_tile::river, "river", true, rgb(0x5aa7de)},
      {realm_tile::road, "road", true, rgb(0x9c6b3c)},
      {tile::bridge, "bridge", true, rgb(0x5e3d22)},
      {realm_tile::village, "village", true, rgb(0xf08c3a)},
      {realm_tile::town, "town", true, rgb(0xcf3b32)},
      {realm_tile::city, "city", true, rgb(0x8e2a8c)},
  };
  return kinds;
}

bool is_sea(Tile ground) { return ground == realm_tile::sea || ground == realm_tile::deep_sea; }

Field layered_noise(Draft& draft, int largest) {
  const int scale = std::clamp((draft.size().width + draft.size().height) / 6, 12, largest);
  const int octaves = static_cast<int>(std::bit_width(static_cast<unsigned>(scale))) - 1;
  return noise_field({draft.rng(), scale, octaves, 55}, brushes::whole(draft));
}

/// Noise that sinks towards the edges, and more so in the corners.
Field relief(Draft& draft) {
  Field field = layered_noise(draft, 512);
  stretch(field);
  const Size size = field.size();
  const auto inland = [](int at, int length) {
    const int outward = 256 * std::abs(2 * at + 1 - length) / length;
    const int squared = outward * outward / 256;
    return 256 - squared / 4 - squared * squared / 256 * squared / 256 * squared / 342;
  };
  std::vector<int> columns(size.width);
  for (int x = 0; x < size.width; ++x) columns[x] = inland(x, size.width);
  for (int y = 0; y < size.height; ++y) {
    const int row = inland(y, size.height);
    for (int x = 0; x < size.width; ++x) {
      std::uint16_t& height = field[{x, y}];
      height = static_cast<std::uint16_t>((height * 7 / 8 + field_top / 8) * (row * columns[x] / 256) / 256);
    }
  }
  return field;
}

/// The heights and moistures at which one biome gives way to the next.
struct Climate {
  int deep, shore, beach, lowland, hills, mountain, peak;
  int dry, wooded, sodden;

  Tile biome(int height, int moisture) const {
    if (height < shore) return height < deep ? realm_tile::deep_sea : realm_tile::sea;
    if (height >= hills)
      return height >= peak ? realm_tile::peak : height >= mountain ? realm_tile::mountain : realm_tile::hills;
    if (moisture >= sodden && height < lowland) return realm_tile::marsh;
    if (height < beach) return realm_tile::beach;
    return moisture >= wooded ? realm_tile::forest : moisture < dry ? realm_tile::desert : realm_tile::plain;
  }
};

/// Enough of a field to tell its shares by.
Field sample_of(const Field& field) {
  const Point step{field.size().width / 256 + 1, field.size().height / 256 + 1};
  Field sample({field.size().width / step.x, field.size().height / step.y});
  for_each_point(sample.size(), [&](Point p) { sample[p] = field[{p.x * step.x, p.y * step.y}]; });
  return sample;
}

Climate measure_climate(const Field& height, const Field& moisture, const RealmOptions& options) {
  const auto level = [](const Field& field, int percent) {
    return percent >= 100 ? INT_MAX : level_at_share(field, std::max(percent, 0));
  };
  const auto land = [&](int percent) {
    return level(height, 100 - ((100 - options.sea) * (100 - percent) + 50) / 100);
  };
  const int high = options.highlands;
  const int wet = options.moisture;
  return {level(height, options.sea * 2 / 3),
          land(0),
          land(6),
          land(35),
          land(100 - high),
          land(100 - high / 2),
          land(100 - high / 8),
          level(moisture, 65 - wet),
          level(moisture, 120 - wet * 6 / 5),
          level(moisture, 115 - wet * 3 / 5)};
}

void lay_biomes(Draft& draft, const RealmOptions& options) {
  const Field height = relief(draft);
  const Field moisture = layered_noise(draft, 64);
  const Climate climate = measure_climate(sample_of(height), sample_of(moisture), options);
  const int top = *std::ranges::max_element(height);
  draft.map.heights.reset(draft.size());
  for_each_point(draft.size(), [&](Point p) {
    const int above = height[p] - climate.shore;
    draft.map.heights[p] =
        static_cast<std::uint8_t>(above < 0 ? shore_height * height[p] / climate.shore
                                            : shore_height + (255 - shore_height) * above / (top - climate.shore + 1));
    draft.put(p, climate.biome(height[p], moisture[p]));
  });
  draft.show("turn height and moisture into biomes");
}

/// Islands sink and shut-in valleys fill, so that one landmass is left. Wide land that fixed cells part from it stays,
/// to be joined or refused.
void keep_mainland(Draft& draft) {
  Map& map = draft.map;
  const Pieces lands(map.topology, walkable_cells(map));
  const auto mainland = std::ranges::max_element(lands.areas()) - lands.areas().begin();
  std::vector<Tile> fates(lands.areas().size(), tile::nothing);
  std::vector<bool> stays(lands.areas().size());
  if (!stays.empty()) stays[mainland] = true;
  draft.fixed.for_each_set([&](Point p) {
    for (const Point next : map.topology.neighbours(p))
      if (map.walkable(next) && 9 * lands.areas()[lands.at(next)] > lands.areas()[mainland])
        stays[lands.at(next)] = true;
  });
  lands.for_each_run([&](int land, int y, int begin, int end) {
    if (stays[land]) return;
    for_each_point(Rect{begin, y, end - begin, 1}, [&](Point p) {
      if (draft.is_fixed(p)) return;
      if (fates[land] == tile::nothing)
        fates[land] = map.tiles[p] == realm_tile::mountain ? realm_tile::peak : realm_tile::sea;
      map.tiles[p] = fates[land];
      if (fates[land] == realm_tile::sea) map.heights[p] = shore_height - 1;
    });
  });
}

/// For each cell of land, the way that its water leaves: a flood from the sea that always takes a lowest cell next.
/// The flood leaps about, so all that it asks of a cell is in one byte: a height until it is reached, and then a way.
class Drainage {
 public:
  Drainage(const Map& map, Rng& rng) : stride_(map.size().width + 1), cells_({stride_, map.size().height + 2}, barred) {
    // Bumps that are no part of the heights, a tile and two tiles wide, make rivers wander.
    const std::uint64_t salt = rng();
    for_each_point(map.size(), [&](Point p) {
      if (!map.walkable(p)) return;
      const std::uint64_t bumps = scramble(salt + index({p.x / 2, p.y / 2}));
      const int dip = static_cast<int>((bumps & 31) + (bumps >> (8 + 8 * (p.x & 1) + 16 * (p.y & 1)) & 15));
      cells_[index(p)] = static_cast<std::uint8_t>(std::max(map.heights[p] - dip, barred + 1));
    });
    for_each_point(map.size(), [&](Point p) {
      if (is_sea(map.tiles[p])) spread(index(p), 0);
    });
    for (int level = 0; level < 256; ++level) drain(level, rng);
  }

  /// Nothing in the sea, and where no water reaches it.
  std::optional<Direction> way(Point p) const {
    return cells_[index(p)] < barred ? std::optional(static_cast<Direction>(cells_[index(p)])) : std::nullopt;
  }

 private:
  static constexpr int barred = 8;

  int index(Point p) const { return (p.y + 1) * stride_ + p.x; }

  void spread(int cell, int level) {
    const auto reach = [&](int next, Direction back) {
      if (cells_[next] <= barred) return;
      waiting_[std::max<int>(cells_[next], level)].push_back(next);
      cells_[next] = static_cast<std::uint8_t>(back);
    };
    reach(cell + 1, Direction::west);
    reach(cell - stride_, Direction::south);
    reach(cell - 1, Direction::east);
    reach(cell + stride_, Direction::north);
  }

  /// In random order, or rivers would run straight where the ground is flat. A few are drawn at once, to be fetched
  /// together.
  void drain(int level, Rng& rng) {
    std::array<int, 32> drawn{};
    for (std::vector<int>& cells = waiting_[level]; !cells.empty();) {
      const auto batch = std::span(drawn).first(std::min(cells.size() / 16 + 1, drawn.size()));
      for (int& cell : batch) {
        cell = std::exchange(cells[(rng() >> 32) * cells.size() >> 32], cells.back());
        cells.pop_back();
        for (const int row : {-stride_, 0, stride_}) prefetch(cells_[cell + row]);
      }
      for (const int cell : batch) spread(cell, level);
    }
    waiting_[level].shrink_to_fit();
  }

  int stride_;
  Layer<std::uint8_t> cells_;
  std::array<std::vector<int>, 256> waiting_;
};

/// The cells that nothing is placed on: the fixed ones and, on a large map, seven in eight of the rest, which would
/// only lengthen the draw.
BitGrid passed_over(Draft& draft) {
  if (draft.size().area() < 1 << 16) return draft.fixed;
  BitGrid cells = draft.fixed.empty() ? BitGrid(draft.size()) : draft.fixed;
  for (BitGrid::Word& word : cells.words())
    for (int halving = 0; halving < 3; ++halving) word |= draft.rng();
  for (int y = 0; y < draft.size().height; ++y) cells.row(y).back() &= cells.last_word_mask();
  return cells;
}

/// In reading order, so that the work on one place finds its ground still in the cache from the last.
std::vector<Point> choose_places(Draft& draft, const Placement& placement) {
  const BitGrid avoid = passed_over(draft);
  std::vector<Point> places = scatter(draft.map, draft.rng, placement, avoid);
  std::ranges::sort(places, {}, [&](Point p) { return draft.map.topology.index(p); });
  return places;
}

/// From a spring to the sea, or to the side of a river that lies no higher. It cuts its bed, so that it never climbs.
void run_river(Draft& draft, const Drainage& flow, Point spring) {
  Map& map = draft.map;
  std::vector<Point> course;
  std::uint8_t level = map.heights[spring];
  const auto takes_the_water = [&](Point p) { return map.tiles[p] == realm_tile::river && map.heights[p] <= level; };
  for (Point p = spring; flow.way(p) && !takes_the_water(p); p = *map.topology.step(p, *flow.way(p))) {
    level = std::min(level, map.heights[p]);
    course.push_back(p);
    if (std::ranges::any_of(map.topology.neighbours(p), takes_the_water)) break;
  }
  level = map.heights[spring];
  for (const Point p : course) {
    level = map.heights[p] = std::min(level, map.heights[p]);
    draft.put(p, realm_tile::river);
  }
  draft.show("run a river to the sea", course);
}

void run_rivers(Draft& draft, int density) {
  const Drainage flow(draft.map, draft.rng);
  const auto count = static_cast<int>((std::int64_t{draft.size().area()} * density + 9'999) / 10'000);
  const Placement springs{count, 6, {realm_tile::hills, realm_tile::mountain}};
  for (const Point spring : choose_places(draft, springs)) run_river(draft, flow, spring);
}

std::uint8_t road_cost(Tile ground) {
  switch (ground) {
    case realm_tile::plain: return 2;
    case realm_tile::hills: return 5;
    case realm_tile::marsh: return 8;
    case realm_tile::river: return 30;
    case realm_tile::mountain: return 14;
    default: return 3;
  }
}

Routes survey_roads(Draft& draft, const std::vector<Point>& sites) {
  const Map& map = draft.map;
  Walkways ways = walkways(map);
  ways.costs.reset(map.size());
  // Steps go only through sides, so on even ground a right angle is as short as a straight line. Scattered rough
  // tiles leave no long straight open, and wider patches bend the roads.
  const std::uint64_t salt = draft.rng();
  std::array<std::uint8_t, 256> costs{};
  for (Tile ground = ' '; ground <= '~'; ++ground) costs[static_cast<unsigned char>(ground)] = road_cost(ground);
  for_each_point(map.size(), [&](Point p) {
    const std::uint64_t patch = scramble(salt + map.topology.index({p.x / 4, p.y / 4}));
    const std::uint64_t rough = ((patch >> (2 * (p.x & 3) + 8 * (p.y & 3)) & 3) == 0 ? 14 : 0) + (patch >> 63) * 2;
    ways.costs[p] = static_cast<std::uint8_t>(costs[static_cast<unsigned char>(map.tiles[p])] + rough);
  });
  return neighbour_routes(ways, sites);
}

/// Paves towards a site until it meets a road of that site, so that no two roads run side by side.
/// `owners` holds each road tile's site, or -1.
template <class Cells>
void pave_homewards(Draft& draft, const Cells& first, const Cells& last, int site, Layer<int>& owners) {
  Map& map = draft.map;
  const auto is_own = [&](Point p) { return owners[p] == site; };
  const Cells meeting = std::find_if(
      first, last, [&](Point p) { return is_own(p) || std::ranges::any_of(map.topology.neighbours(p), is_own); });
  std::for_each(first, meeting == last ? last : meeting + 1, [&](Point p) {
    if (std::exchange(owners[p], site) < 0)
      draft.put(p, map.tiles[p] == realm_tile::river ? tile::bridge : realm_tile::road);
  });
}

/// Returns how many roads meet at each site.
std::vector<int> lay_roads(Draft& draft, const std::vector<Point>& sites, int spacing) {
  Routes routes = survey_roads(draft, sites);
  Layer<int> owners(draft.size(), -1);
  std::vector<int> roads(sites.size());
  const auto pave = [&](std::size_t route) {
    const std::vector<Point> walk = std::exchange(routes.walks[route], {});
    const auto border = walk.begin() + routes.borders[route];
    const Link link = routes.links[route];
    pave_homewards(draft, std::make_reverse_iterator(border), walk.rend(), link.a, owners);
    pave_homewards(draft, border, walk.end(), link.b, owners);
    ++roads[link.a];
    ++roads[link.b];
    draft.show("lay a road");
  };
  std::vector<int> needed = spanning_links(static_cast<int>(sites.size()), routes.links);
  std::ranges::sort(needed);
  for (const int route : needed) pave(route);
  for (std::size_t route = 0; route < routes.links.size(); ++route)
    if (!routes.walks[route].empty() && routes.links[route].weight < 7 * spacing && draft.rng.chance(30)) pave(route);
  return roads;
}

/// The settlements where most roads meet grow into towns and cities.
void settle(Draft& draft, int spacing) {
  const Placement homes{
      INT_MAX, spacing * 3 / 4, {realm_tile::plain, realm_tile::beach, realm_tile::forest, realm_tile::desert}};
  const std::vector<Point> sites = choose_places(draft, homes);
  const std::vector<int> roads = lay_roads(draft, sites, spacing);
  std::vector<int> ranks(sites.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  draft.rng.shuffle(ranks);
  std::ranges::stable_sort(ranks, std::greater(), [&](int site) { return roads[site]; });
  for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
    const Tile grown = rank <= ranks.size() / 20  ? realm_tile::city
                       : rank <= ranks.size() / 3 ? realm_tile::town
                                                  : realm_tile::village;
    draft.put(sites[ranks[rank]], grown);
    draft.map.markers.push_back({draft.map.legend.find(grown)->name, sites[ranks[rank]]});
  }
  draft.show("found the settlements", sites);
}

}  // namespace
}  // namespace realm_works

Options describe(RealmOptions& options) {
  return {
      size_option(options.size, realm_works::least_size, brushes::largest_map, "In tiles"),
      number_option("sea", options.sea, 10, 70, "Percentage of the map under the sea, before outlying islands sink"),
      number_option("highlands", options.highlands, 0, 70, "Percentage of the land that is hills and mountains"),
      number_option("moisture", options.moisture, 0, 100, "From desert and plain to forest and marsh"),
      number_option("rivers", options.rivers, 0, 100, "Springs in the highlands, for each ten thousand tiles"),
      number_option("spacing", options.spacing, 8, 1000, "The usual distance between settlements, in tiles"),
  };
}

void carve_realm(Draft& draft, const RealmOptions& options) {
  check_options(options);
  brushes::require_plain_draft(draft, "realm", realm_works::least_size);
  const TileLoan loan = start_repainting(draft, realm_works::tile_kinds());
  realm_works::lay_biomes(draft, options);
  realm_works::keep_mainland(draft);
  if (!draft.fixed.empty()) join_components(draft);
  realm_works::run_rivers(draft, options.rivers);
  realm_works::settle(draft, options.spacing);
}

Map realm(const Seed& seed, const RealmOptions& options, Watcher watcher) {
  return brushes::generate("realm", carve_realm, seed, options, std::move(watcher));
}

}  // namespace mapgen
