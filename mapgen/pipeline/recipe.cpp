#include "mapgen/pipeline/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "mapgen/core/document.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/pipeline/plan_steps.hpp"
#include "mapgen/spatial/components.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/locks.hpp"

namespace mapgen {
namespace {

/// So that no later step paves over them. Where their marker alone was put on rock, they are dug.
void fix_stairs(Draft& draft) {
  const Map& map = draft.map;
  for (const auto& [name, stairs] : {std::pair{"entrance", tile::entrance}, std::pair{"exit", tile::exit}}) {
    const auto at = map.marker(name);
    if (!at) continue;
    if (!map.topology.contains(*at) || !map.walkable(*at)) draft.put(*at, stairs);
    if (!map.walkable(*at))
      throw BadInput(fmt::format("the {} at {},{} is on a fixed tile that cannot be walked; put it elsewhere", name,
                                 at->x, at->y));
    draft.fix(*at, map.tiles[*at]);
  }
}

Draft draft_from(Map map) {
  Draft draft(map.topology, map.seed);
  draft.map = std::move(map);
  return draft;
}

/// A part numbers its locks and keys from 1.
std::string numbered_after(const Marker& marker, int last) {
  for (const char* kind : {"lock", "key"})
    if (const auto number = marker_number(marker, kind)) return fmt::format("{} {}", kind, last + *number);
  return marker.name;
}

/// Copies a part's tiles, and what it has that can be moved, to `corner` of the whole.
void merge_part(const Draft& part, Point corner, Draft& whole) {
  for_each_point(part.size(), [&](Point p) {
    whole.map.tiles[corner + p] = part.map.tiles[p];
    if (part.is_fixed(p)) whole.fix(corner + p, part.map.tiles[p]);
  });
  whole.map.legend = part.map.legend;
  const int last_lock = part.map.marker("lock 1") && part.map.marker("key 1") ? last_lock_number(whole.map) : 0;
  for (const Marker& marker : part.map.markers) {
    const bool second_stairs = (marker.name == "entrance" || marker.name == "exit") && whole.map.marker(marker.name);
    if (second_stairs)
      whole.put(corner + marker.at, tile::floor);
    else
      whole.map.markers.push_back({numbered_after(marker, last_lock), corner + marker.at});
  }
  for (Room room : part.map.rooms) {
    room.bounds.x += corner.x;
    room.bounds.y += corner.y;
    whole.map.rooms.push_back(std::move(room));
  }
}

}  // namespace

Recipe& Recipe::then(std::string step_name, std::function<void(Draft&)> step) {
  steps.push_back({std::move(step_name), std::move(step)});
  return *this;
}

Recipe& Recipe::after(const std::string& step_name, std::function<void(Draft&)> hook) {
  std::vector<std::string> names;
  for (const Step& step : steps) names.push_back(step.name);
  if (std::ranges::find(names, step_name) == names.end())
    throw BadInput(fmt::format("the recipe has no step '{}'; {}", printable(step_name), suggestion(step_name, names)));
  hooks.emplace_back([step_name, hook = std::move(hook)](Draft& draft, const std::string& done) {
    if (done == step_name) hook(draft);
  });
  return *this;
}

void Recipe::apply(Draft& draft) const {
  for (const TileKind& kind : tiles) draft.map.legend.define(kind);
  const Rng source = draft.rng;
  std::map<std::string_view, std::uint64_t> uses;
  fix_stairs(draft);
  for (const Step& step : steps) {
    const BitGrid locked_ways = fix_locks(draft) && dungeon ? walkable_cells(draft.map) : BitGrid();
    draft.rng = source.stream(step.name, uses[step.name]++);
    step.apply(draft);
    for (const auto& hook : hooks) hook(draft, step.name);
    fix_stairs(draft);
    if (!locked_ways.empty()) rejoin_along(draft, locked_ways);
    draft.show(step.name);
  }
  draft.rng = source.stream("after the recipe");
}

Map Recipe::make(const Seed& seed, const Watcher& watcher) const try {
  Draft draft = start ? draft_from(start(seed, watcher)) : Draft(topology, seed);
  draft.map.generator = name;
  draft.watcher = watcher;
  apply(draft);
  if (!dungeon) return std::move(draft.map);
  add_stairs(draft);
  mend_locks(draft);
  if (const auto fault = lock_fault(draft.map)) throw BadInput(fault->what + "; add the locks in a later step");
  return finish_dungeon(std::move(draft));
} catch (const BadDocument&) {
  throw;
} catch (const BadInput& error) {
  if (origin.empty()) throw;
  throw BadDocument(fmt::format("{}: {}", origin, error.what()));
}

Options describe(Recipe& recipe) {
  return {size_option(recipe.topology.size, {1, 1}, {max_side, max_side}, "In tiles"),
          choice_option("grid", recipe.topology.grid, {"square", "hex"}, "The shape of the tiles"),
          flag_option("wrap", recipe.topology.wrap, "Make the map a torus"),
          text_option("name", recipe.name, "NAME", "What the map says made it"),
          flag_option("dungeon", recipe.dungeon, "Join the map into one piece and give it stairs")};
}

void apply_within(Draft& draft, Rect area, const std::function<void(Draft&)>& step) {
  const Point corner{area.x, area.y};
  if (!draft.size().contains(corner) || area.width > draft.size().width - area.x ||
      area.height > draft.size().height - area.y)
    throw BadInput(fmt::format("the area {},{},{},{} reaches outside the {}x{} map", area.x, area.y, area.width,
                               area.height, draft.size().width, draft.size().height));
  if (draft.map.topology.grid == Grid::hex && area.y % 2 != 0)
    throw BadInput("on hexes an area must start on an even row");
  Draft part({area.size(), draft.map.topology.grid}, draft.map.seed);
  part.rng = draft.rng;
  part.map.legend = draft.map.legend;
  for_each_point(area.size(), [&](Point p) {
    part.map.tiles[p] = draft.map.tiles[corner + p];
    if (draft.is_fixed(corner + p)) part.fix(p, part.map.tiles[p]);
  });
  part.watcher = draft.watcher;
  step(part);
  draft.rng = part.rng;
  merge_part(part, corner, draft);
}

}  // namespace mapgen
