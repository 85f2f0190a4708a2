#include "mapgen/generators/town.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/brushes.hpp"

namespace mapgen {
namespace town_works {
namespace {

using brushes::fill;
using brushes::furnish;

constexpr Size least_size{24, 20};
/// With the walls.
constexpr Size smallest_building{6, 5};
constexpr Size largest_block{29, 17};

/// The ground for one building, whose door is on the north or the south side.
struct Plot {
  Rect ground;
  bool faces_north = false;
};

std::span<const TileKind> tile_kinds() {
  static const std::vector<TileKind> kinds{
      {tile::wall, "wall", false, rgb(0x5b4640)},
      {town_tile::street, "street", true, rgb(0xa9a59b)},
      {town_tile::grass, "grass", true, rgb(0x7fa65a)},
      {town_tile::tree, "tree", false, rgb(0x35693f)},
      {town_tile::shop, "shop floor", true, rgb(0xeccb6e)},
      {town_tile::inn, "inn floor", true, rgb(0xdc9580)},
      {town_tile::bed, "bed", false, rgb(0x7489b8)},
      {town_tile::table, "table", false, rgb(0x96683f)},
      {town_tile::counter, "counter", false, rgb(0x8a5530)},
      {town_tile::stall, "market stall", false, rgb(0xb8483f)},
  };
  return kinds;
}

void plant_trees(Draft& draft, Rect ground, int percent) {
  for_each_point(ground, [&](Point p) {
    if (draft.map.tiles[p] == town_tile::grass && draft.rng.chance(percent))
      furnish(draft, p, town_tile::grass, town_tile::tree);
  });
}

/// Lays the high street from wall to wall and the street that crosses it. Returns the four quarters, in reading order.
std::array<Rect, 4> lay_main_streets(Draft& draft, bool wants_canal) {
  const Rect within = brushes::whole(draft).grown(-2);
  fill(draft, brushes::whole(draft), tile::wall);
  fill(draft, within.grown(1), town_tile::street);
  const bool canal = wants_canal && within.width >= 36;
  const int breadth = canal ? 4 : 2;
  const int x = within.x + (within.width - breadth) / 2 + draft.rng.between(-within.width / 8, within.width / 8);
  const int y = within.y + (within.height - 3) / 2 + draft.rng.between(-within.height / 18, within.height / 18);
  for (int row = within.y - 1; canal && row <= within.bottom(); ++row) {
    const bool crossing =
        row < within.y || row == within.bottom() || (row >= y && row < y + 3) || (row - y - 1) % 16 == 0;
    fill(draft, {x + 1, row, 2, 1}, crossing ? tile::bridge : tile::water);
  }
  brushes::suggest_stairs(draft, "entrance", {draft.rng.chance(50) ? 1 : within.right(), y + 1}, tile::entrance);
  draft.show("lay the main streets");

  const Size before{x - within.x, y - within.y};
  const Size after{within.right() - x - breadth, within.bottom() - y - 3};
  return {{{within.x, within.y, before.width, before.height},
           {x + breadth, within.y, after.width, before.height},
           {within.x, y + 3, before.width, after.height},
           {x + breadth, y + 3, after.width, after.height}}};
}

void furnish_square(Draft& draft, Rect square) {
  const Point centre = square.centre();
  const int reach = std::min(square.width, square.height) >= 9 ? 2 : 1;
  brushes::fill_ellipse(draft, Rect{centre.x, centre.y, 1, 1}.grown(reach), tile::water);
  for_each_point(square.grown(-1), [&](Point p) {
    const bool rim = p.y == square.y + 1 || p.y == square.bottom() - 2;
    if (rim && (p.x - square.x) % 3 != 0 && std::abs(p.x - centre.x) > reach)
      furnish(draft, p, town_tile::street, town_tile::stall);
  });
  draft.map.rooms.push_back({square, "square"});
}

/// Takes the market square out of one quarter, at the crossing. Returns the ground that is left to build on.
std::vector<Rect> lay_square(Draft& draft, const std::array<Rect, 4>& quarters) {
  std::vector<Rect> ground(quarters.begin(), quarters.end());
  const int which = draft.rng.below(4);
  const Rect quarter = ground[which];
  const Size size{quarter.width >= 21 ? 13 : quarter.width, quarter.height >= 18 ? 11 : quarter.height};
  const bool west = which % 2 == 0;
  const bool north = which < 2;
  const Rect square{west ? quarter.right() - size.width : quarter.x, north ? quarter.bottom() - size.height : quarter.y,
                    size.width, size.height};
  furnish_square(draft, square);
  ground[which] = {quarter.x, north ? quarter.y : square.bottom() + 1, quarter.width, quarter.height - size.height - 1};
  ground.push_back({west ? quarter.x : square.right(), square.y, quarter.width - size.width, size.height});
  std::erase_if(ground, [](Rect r) { return r.width <= 0 || r.height <= 0; });
  return ground;
}

/// Cuts the ground with side streets until every piece is small enough to be a block.
std::vector<Rect> cut_blocks(std::vector<Rect> ground, Rng& rng) {
  std::vector<Rect> blocks;
  while (!ground.empty()) {
    const Rect r = ground.back();
    ground.pop_back();
    const bool across = r.width * largest_block.height > r.height * largest_block.width;
    const int length = across ? r.width : r.height;
    if (length <= (across ? largest_block.width : largest_block.height)) {
      blocks.push_back(r);
      continue;
    }
    const int street = length > 70 ? 3 : 2;
    const int cut = rng.between((length - street) * 2 / 5, (length - street) * 3 / 5);
    const int rest = length - cut - street;
    ground.push_back(across ? Rect{r.x, r.y, cut, r.height} : Rect{r.x, r.y, r.width, cut});
    ground.push_back(across ? Rect{r.right() - rest, r.y, rest, r.height}
                            : Rect{r.x, r.bottom() - rest, r.width, rest});
  }
  return blocks;
}

/// Plots side by side, with an alley between neighbours.
void cut_terrace(Rect strip, bool faces_north, Rng& rng, std::vector<Plot>& plots) {
  if (strip.height < smallest_building.height) return;
  for (int x = strip.x; strip.right() - x >= smallest_building.width;) {
    const int left = strip.right() - x;
    const int widest = std::min(11, left - smallest_building.width - 1);
    const int width = widest < smallest_building.width ? left : rng.between(smallest_building.width, widest);
    plots.push_back({{x, strip.y, width, strip.height}, faces_north});
    x += width + 1;
  }
}

std::vector<Plot> cut_plots(Draft& draft, const std::vector<Rect>& blocks) {
  std::vector<Plot> plots;
  for (const Rect block : blocks) {
    fill(draft, block, town_tile::grass);
    if (block.height <= 2 * smallest_building.height) {
      cut_terrace(block, block.y > draft.size().height / 2, draft.rng, plots);
      continue;
    }
    const int depth = (block.height - draft.rng.between(0, 1)) / 2;
    cut_terrace({block.x, block.y, block.width, depth}, true, draft.rng, plots);
    cut_terrace({block.x, block.y + depth + 1, block.width, block.height - depth - 1}, false, draft.rng, plots);
  }
  std::erase_if(plots, [&](const Plot& plot) { return brushes::any_fixed(draft, plot.ground.grown(1)); });
  draft.show("cut the quarters into blocks");
  return plots;
}

enum class Use : std::uint8_t { home, shop, inn };

/// What stands `along` the back wall and `forward` of it, or the floor itself.
Tile furniture(Use use, int along, int forward, Size inside, Tile floor) {
  const int last = inside.width - 1;
  if (use == Use::shop) return forward == 1 && along < last - 1 ? town_tile::counter : floor;
  if (use == Use::inn) {
    if (along == 1 && forward < inside.height - 1) return town_tile::counter;
    if (forward == 0 && along > 3 && (last - along) % 2 == 0) return town_tile::bed;
    return forward > 0 && forward % 2 == 0 && along > 2 && along % 3 == 1 ? town_tile::table : floor;
  }
  if (forward == 0 && along == 0) return town_tile::bed;
  return forward == 1 && along == last - 1 && inside.area() >= 18 ? town_tile::table : floor;
}

void raise_building(Draft& draft, const Plot& plot, Use use) {
  constexpr std::array floors{town_tile::home, town_tile::shop, town_tile::inn};
  constexpr std::array kinds{"home", "shop", "inn"};
  const Tile floor = floors[static_cast<std::size_t>(use)];
  Dice dice(draft.rng);
  const int spare =
      std::max(plot.ground.height - 8, use == Use::home ? std::min(plot.ground.height - 5, dice.below(3)) : 0);
  const int garden = std::min(spare, dice.below(2));
  Rect walls = plot.ground;
  walls.y += plot.faces_north ? garden : spare - garden;
  walls.height -= spare;
  const Rect inside = walls.grown(-1);
  fill(draft, walls, tile::wall);
  fill(draft, inside, floor);
  const Point door{dice.between(inside.x + 1, inside.right() - 2), plot.faces_north ? walls.y : walls.bottom() - 1};
  draft.put(door, tile::door);
  if (garden > 0) draft.put({door.x, door.y + (plot.faces_north ? -1 : 1)}, town_tile::street);

  const bool mirrored = dice.chance(50);
  for_each_point(inside.size(), [&](Point p) {
    const Point at{mirrored ? inside.right() - 1 - p.x : inside.x + p.x,
                   plot.faces_north ? inside.bottom() - 1 - p.y : inside.y + p.y};
    if (const Tile thing = furniture(use, p.x, p.y, inside.size(), floor); thing != floor)
      furnish(draft, at, floor, thing);
  });
  draft.map.rooms.push_back({inside, kinds[static_cast<std::size_t>(use)]});
  draft.show("raise a building", {&door, 1});
}

void build(Draft& draft, std::vector<Plot> plots, const TownOptions& options) {
  draft.rng.shuffle(plots);
  const int count = static_cast<int>(plots.size()) - static_cast<int>(std::ssize(plots) * options.gardens / 100);
  for (auto garden = plots.begin() + count; garden != plots.end(); ++garden) plant_trees(draft, garden->ground, 25);
  plots.resize(count);
  // Inns take the largest plots, and shops the next.
  std::ranges::stable_sort(plots, std::greater(), [](const Plot& plot) { return plot.ground.size().area(); });
  const auto share = [count](int percent) { return percent == 0 ? 0 : std::max(1, (count * percent + 50) / 100); };
  const int inns = share(options.inns);
  const int trades = inns + share(options.shops);
  for (int i = 0; i < count; ++i)
    raise_building(draft, plots[i], i < inns ? Use::inn : i < trades ? Use::shop : Use::home);
}

}  // namespace
}  // namespace town_works

Options describe(TownOptions& options) {
  return {
      size_option(options.size, town_works::least_size, brushes::largest_map, "In tiles"),
      number_option("shops", options.shops, 0, 50, "Percentage of buildings that are shops"),
      number_option("inns", options.inns, 0, 50, "Percentage of buildings that are inns"),
      number_option("gardens", options.gardens, 0, 90, "Percentage of plots left as gardens"),
      flag_option("canal", options.canal, "A canal down the cross street, in towns 40 or more wide"),
  };
}

void carve_town(Draft& draft, const TownOptions& options) {
  check_options(options);
  brushes::require_plain_draft(draft, "town", town_works::least_size);
  const TileLoan loan = start_repainting(draft, town_works::tile_kinds());
  const auto quarters = town_works::lay_main_streets(draft, options.canal);
  const auto blocks = town_works::cut_blocks(town_works::lay_square(draft, quarters), draft.rng);
  town_works::build(draft, town_works::cut_plots(draft, blocks), options);
  town_works::plant_trees(draft, brushes::whole(draft), 12);
  draft.show("plant trees");
  if (!draft.fixed.empty()) join_components(draft);
}

Map town(const Seed& seed, const TownOptions& options, Watcher watcher) {
  return brushes::generate("town", carve_town, seed, options, std::move(watcher));
}

}  // namespace mapgen
