#include "mapgen/generators/mine.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "mapgen/core/error.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/generators/brushes.hpp"
#include "mapgen/spatial/network.hpp"

namespace mapgen {
namespace mine_works {
namespace {

using brushes::furnish;

constexpr Size least_size{24, 16};
/// The least ground that one working has to itself.
constexpr Size claim_size{17, 10};

struct Working {
  Rect bounds;
  bool hall = false;
};

std::vector<TileKind> tile_kinds(int depth) {
  return {
      {tile::wall, "wall", false, blend(rgb(0x453a36), rgb(0x26242f), std::min(100, 35 * depth))},
      {tile::floor, "floor", true, rgb(0xbba98c)},
      {tile::corridor, "corridor", true, rgb(0x9a8a72)},
      {mine_tile::rail, "rail", true, rgb(0x7c8794)},
      {mine_tile::pillar, "pillar", false, rgb(0x5c4f48)},
      {mine_tile::prop, "pit prop", false, rgb(0x8a5a2b)},
      {mine_tile::rubble, "rubble", true, rgb(0xa39277)},
      {mine_tile::copper, "copper ore", false, rgb(0xcf6f3c)},
      {mine_tile::silver, "silver ore", false, rgb(0xbfe0ea)},
      {mine_tile::gold, "gold ore", false, rgb(0xf7c832)},
  };
}

/// Digs one stratum.
class Diggers {
 public:
  Diggers(Draft& draft, const MineOptions& options, int depth)
      : draft_(draft),
        options_(options),
        depth_(depth),
        rock_(brushes::whole(draft).grown(-1)),
        claims_{rock_.width / claim_size.width, rock_.height / claim_size.height} {}

  void dig(std::optional<Point> shaft) {
    const TileLoan loan(draft_.map, tile_kinds(depth_));
    const int sure_hall = options_.halls > 0 ? draft_.rng.below(claims_.area()) : -1;
    for_each_point(claims_, [&](Point claim) {
      open_working(claim, std::ssize(workings_) == sure_hall || draft_.rng.chance(options_.halls));
    });
    join_workings();
    if (shaft) meet_shaft(*shaft);
    const auto veins = std::ssize(workings_) * options_.veins / 100;
    for (std::ptrdiff_t i = 0; i < veins; ++i)
      follow_vein(workings_[i * std::ssize(workings_) / veins].bounds.centre());
    const Point corner{draft_.rng.chance(50) ? rock_.x : rock_.right() - 1, rock_.y};
    brushes::suggest_stairs(draft_, "entrance", shaft.value_or(working_near(corner).bounds.centre()), tile::entrance);
    for (const Working& working : workings_)
      working.hall ? leave_pillars(working.bounds) : weather_stope(working.bounds);
    for (const Point p : props_) furnish(draft_, p, tile::floor, mine_tile::prop);
    draft_.show("leave pillars and set props");
    // Only the top stratum has fixed cells, or the work of earlier steps.
    if (!shaft) join_components(draft_);
  }

 private:
  const Working& working_near(Point p) const {
    const int column = std::clamp((p.x - rock_.x) * claims_.width / rock_.width, 0, claims_.width - 1);
    const int row = std::clamp((p.y - rock_.y) * claims_.height / rock_.height, 0, claims_.height - 1);
    return workings_[row * claims_.width + column];
  }

  void excavate(Point p, Tile ground) {
    if (rock_.contains(p) && !draft_.map.walkable(p)) draft_.put(p, ground);
  }

  void open_working(Point claim, bool hall) {
    const Size ground{rock_.width / claims_.width, rock_.height / claims_.height};
    Dice dice(draft_.rng);

    // A hall's sides suit its pillars, which stand every third tile.
    const int width = hall ? 8 + 3 * dice.below(3) : dice.between(8, 14);
    const int height = hall ? (width > 8 && dice.chance(30) ? 5 : 8) : dice.between(5, 2 + width / 2);
    const int x = rock_.x + claim.x * rock_.width / claims_.width + dice.below(ground.width - width);
    const Rect bounds{x, rock_.y + claim.y * rock_.height / claims_.height + dice.below(ground.height - height), width,
                      height};
    if (hall) brushes::fill(draft_, bounds, tile::floor);
    if (!hall) hollow_stope(bounds);
    workings_.push_back({bounds, hall});
    draft_.map.rooms.push_back({bounds, hall ? "hall" : "stope"});
    draft_.show(hall ? "cut a hall" : "hollow a stope");
  }

  /// Rows of uneven length about the middle column.
  void hollow_stope(Rect bounds) {
    const int middle = bounds.centre().x;
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
      Dice dice(draft_.rng);
      const int from_end = std::min(y - bounds.y, bounds.bottom() - 1 - y);
      const int taper = from_end == 0 ? bounds.width / 4 : from_end == 1 ? 1 : 0;
      const int left = std::min(middle - 1, bounds.x + taper + dice.below(3));
      const int right = std::max(middle + 1, bounds.right() - taper - dice.below(3));
      brushes::fill(draft_, {left, y, right - left, 1}, tile::floor);
    }
  }

  /// Railed drifts form a tree over the workings; narrow crawls add the loops.
  void join_workings() {
    std::vector<Link> links;
    for_each_point(claims_, [&](Point claim) {
      const int here = claim.y * claims_.width + claim.x;
      if (claim.x > 0) links.push_back({here - 1, here, draft_.rng.below(1000)});
      if (claim.y > 0) links.push_back({here - claims_.width, here, draft_.rng.below(1600)});
    });
    for (const int chosen : spanning_links(claims_.area(), links)) {
      drive_drift(workings_[links[chosen].a].bounds.centre(), workings_[links[chosen].b].bounds.centre());
      links[chosen].weight = -1;
    }
    for (const Link& link : links)
      if (link.weight >= 0 && draft_.rng.chance(options_.loops))
        dig_crawl(workings_[link.a].bounds.centre(), workings_[link.b].bounds.centre());
  }

  static Point step_towards(Point from, Point to, bool across) {
    if (from.y == to.y || (across && from.x != to.x)) return {to.x > from.x ? 1 : -1, 0};
    return {0, to.y > from.y ? 1 : -1};
  }

  void drive_drift(Point from, Point to) {
    const bool across = std::abs(to.x - from.x) > std::abs(to.y - from.y);
    for (Point p = from;;) {
      for_each_point(Rect{p.x - 1, p.y - 1, 3, 3}, [&](Point near) { excavate(near, tile::floor); });
      if (draft_.map.tiles[p] == tile::floor) draft_.put(p, mine_tile::rail);
      if (p == to) break;
      const Point step = step_towards(p, to, across);
      const Point aside{step.y, step.x};
      for (const Point beside : {p + aside, p - aside})
        if ((p.x * step.x + p.y * step.y) % 3 == 0 && rock_.contains(beside) &&
            !draft_.map.walkable(beside + beside - p))
          props_.push_back(beside);
      p = p + step;
    }
    draft_.show("drive a drift and lay its rails");
  }

  void meet_shaft(Point shaft) {
    // A shaft in the map's very corner touches the rock only diagonally.
    draft_.put({std::clamp(shaft.x, rock_.x, rock_.right() - 1), shaft.y}, tile::floor);
    drive_drift(shaft, working_near(shaft).bounds.centre());
  }

  void dig_crawl(Point from, Point to) {
    for (Point p = from; p != to; excavate(p, tile::corridor)) {
      Dice dice(draft_.rng);
      const bool across = dice.below(std::abs(to.x - p.x) + std::abs(to.y - p.y)) < std::abs(to.x - p.x);
      p = p + step_towards(p, to, across);
    }
    draft_.show("dig a crawl, for a loop");
  }

  /// A vein curves out from a working. The miners have dug out its first stretch; the rest is still in the rock.
  void follow_vein(Point p) {
    constexpr std::array ores{mine_tile::copper, mine_tile::silver, mine_tile::gold};
    const Tile ore = ores[draft_.rng.weighted(std::array{6, 3 + 3 * depth_, 1 + 4 * depth_ * depth_})];
    Dice dice(draft_.rng);
    Point heading{dice.between(-12, 12), dice.between(-8, 8)};
    int to_dig = dice.between(2, 8);
    for (int left = dice.between(22, 32); left > 0; --left) {
      dice = Dice(draft_.rng);
      heading.x += dice.between(-2, 2);
      heading.y += dice.between(-2, 2);
      if (heading == Point{}) continue;
      const bool across = dice.below(std::abs(heading.x) + std::abs(heading.y)) < std::abs(heading.x);
      p = p + step_towards({}, heading, across);
      if (!rock_.contains(p)) break;
      if (draft_.map.walkable(p)) continue;
      if (to_dig-- > 0) draft_.put(p, tile::corridor);
      for (const Point near : {p, p + (across ? Point{0, 1} : Point{1, 0}), p - (across ? Point{0, 1} : Point{1, 0})})
        if (draft_.map.tiles[near] == tile::wall && rock_.contains(near) &&
            (near == p || dice.chance(to_dig >= 0 ? 45 : 15)))
          draft_.put(near, ore);
    }
    draft_.show("follow a vein");
  }

  void leave_pillars(Rect hall) {
    for (int y = hall.y + 2; y < hall.bottom() - 1; y += 3)
      for (int x = hall.x + 2; x < hall.right() - 1; x += 3) furnish(draft_, {x, y}, tile::floor, mine_tile::pillar);
  }

  /// Fallen rock, and water that is likelier further down.
  void weather_stope(Rect stope) {
    Dice dice(draft_.rng);
    if (dice.chance(30 + 15 * depth_)) {
      const int x = dice.between(stope.x + 2, stope.right() - 3);
      const Point sump{x, dice.chance(50) ? stope.y + 1 : stope.bottom() - 2};
      for (const Point p : draft_.map.topology.disc(sump, 2)) furnish(draft_, p, tile::floor, tile::water);
    }
    for_each_point(stope, [&](Point p) {
      if (draft_.map.tiles[p] == tile::floor && Dice(draft_.rng).chance(14)) draft_.put(p, mine_tile::rubble);
    });
  }

  Draft& draft_;
  const MineOptions& options_;
  int depth_;
  Rect rock_;
  Size claims_;
  std::vector<Working> workings_;
  std::vector<Point> props_;
};

}  // namespace
}  // namespace mine_works

Options describe(MineOptions& options) {
  return {
      size_option(options.size, mine_works::least_size, brushes::largest_map, "In tiles"),
      number_option("strata", options.strata, 1, 6, "Levels, joined by shafts"),
      number_option("halls", options.halls, 0, 100, "Percentage of workings that are pillared halls"),
      number_option("veins", options.veins, 0, 500, "Veins of ore for each hundred workings"),
      number_option("loops", options.loops, 0, 100, "Percentage of unjoined neighbours that get a crawl"),
  };
}

void carve_mine(Draft& draft, const MineOptions& options) {
  check_options(options);
  brushes::require_plain_draft(draft, "mine", mine_works::least_size);
  mine_works::Diggers(draft, options, 0).dig(std::nullopt);
  place_stairs(draft);
  draft.map.strata.clear();
  for (int depth = 1; depth < options.strata; ++depth) {
    Map& above = depth == 1 ? draft.map : draft.map.strata.back();
    if (!above.marker("exit")) throw BadInput("the fixed cells leave no space for a mine; fix fewer of them");
    const Point shaft = *above.marker("exit");
    above.markers.push_back({"shaft", shaft});
    Draft below(draft.map.topology, draft.map.seed);
    below.map.generator = "mine";
    below.rng = draft.rng.stream("stratum", depth);
    below.watcher = draft.watcher;
    mine_works::Diggers(below, options, depth).dig(shaft);
    draft.map.strata.push_back(finish_dungeon(std::move(below)));
  }
}

Map mine(const Seed& seed, const MineOptions& options, Watcher watcher) {
  return brushes::generate("mine", carve_mine, seed, options, std::move(watcher));
}

}  // namespace mapgen
