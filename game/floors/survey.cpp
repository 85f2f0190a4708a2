#include "game/floors/survey.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "mapgen/spatial/components.hpp"

namespace underweave {
namespace {

/// A careful walker, who keeps to safe ground and pulls every lever.
class CarefulWalk {
 public:
  CarefulWalk(const Content& content, const Floor& floor)
      : content_(content),
        floor_(floor),
        open_(cells_where(content, floor, [](const TerrainDef& terrain) { return terrain.safe(); })) {
    cells_where(content, floor, [](const TerrainDef& terrain) {
      return !terrain.walkable() && find_ability(terrain.abilities, Trigger::bump) != nullptr;
    }).for_each_set([&](Point p) { (key_for(terrain_at(p)) ? locks_ : levers_).push_back(p); });
    go_on();
  }

  bool reaches(Point p) const { return open_[p] && pieces_.labels[p] == pieces_.labels[floor_.entrance]; }

  /// Opens the locks for which there are so many keys that none can be spent on the wrong one.
  void use_keys() {
    for (const Point lock : locks_) {
      const ItemId key = key_for(terrain_at(lock));
      int spare = -static_cast<int>(std::ranges::count(locks_, key, [&](Point p) { return key_for(terrain_at(p)); }));
      for (const Loot& loot : floor_.loot)
        spare += loot.item.kind == key && loot.price + loot.offer == 0 ? loot.item.count : 0;
      if (spare >= 0) open_.set(lock);
    }
    go_on();
  }

 private:
  const TerrainDef& terrain_at(Point p) const { return content_[floor_.terrain[p]]; }

  void go_on() {
    for (bool opened = true; std::exchange(opened, false);) {
      pieces_ = mapgen::label_components(floor_.topology, open_, floor_.cliffs);
      const auto pulled = std::stable_partition(levers_.begin(), levers_.end(), [&](Point lever) {
        return std::ranges::none_of(floor_.topology.neighbours(lever), [&](Point p) { return reaches(p); });
      });
      for (auto lever = pulled; lever != levers_.end(); ++lever) opened = pull(*lever) || opened;
      levers_.erase(pulled, levers_.end());
    }
  }

  bool pull(Point lever) {
    const Ability& bump = *find_ability(terrain_at(lever).abilities, Trigger::bump);
    bool opened = false;
    for (const Effect& effect : bump.effects) {
      if (effect.does != EffectKind::terrain || !effect.only_on || !content_[effect.terrain].safe()) continue;
      mapgen::for_each_point(floor_.topology.size, [&](Point p) {
        if (floor_.terrain[p] != effect.only_on) return;
        if (bump.aim != Aim::floor && !floor_.topology.within(lever, p, bump.radius)) return;
        open_.set(p);
        opened = true;
      });
    }
    return opened;
  }

  const Content& content_;
  const Floor& floor_;
  mapgen::BitGrid open_;
  mapgen::Components pieces_;
  std::vector<Point> locks_;
  std::vector<Point> levers_;
};

template <class Thing>
bool any_share_a_cell(const std::vector<Thing>& things, Size size) {
  mapgen::BitGrid cells(size);
  for (const Thing& thing : things) cells.set(thing.at);
  return cells.count() != std::ssize(things);
}

}  // namespace

ItemId key_for(const TerrainDef& terrain) {
  const Ability* bump = find_ability(terrain.abilities, Trigger::bump);
  return bump != nullptr ? bump->costs : ItemId{};
}

bool is_way(const TerrainDef& terrain) { return terrain.safe() || key_for(terrain); }

mapgen::Walkways safe_ways(const Content& content, const Floor& floor) {
  Layer<mapgen::Footing> footing(floor.topology.size, mapgen::Footing::solid);
  cells_where(content, floor, is_way).for_each_set([&](Point p) { footing[p] = mapgen::Footing::open; });
  return mapgen::walkways(floor.topology, footing, mapgen::Steps::sides, floor.cliffs);
}

Layer<std::uint8_t> sealed_cells(const Content& content, const Floor& floor) {
  const mapgen::BitGrid open =
      cells_where(content, floor, [](const TerrainDef& terrain) { return terrain.walkable() || terrain.disguise; });
  const mapgen::Components pieces = mapgen::label_components(floor.topology, open);
  if (pieces.areas.size() == 1) return {};
  Layer<std::uint8_t> sealed(floor.topology.size);
  open.for_each_set([&](Point p) { sealed[p] = pieces.labels[p] != pieces.labels[floor.entrance] ? 1 : 0; });
  return sealed;
}

std::optional<std::string> floor_fault(const Content& content, const Floor& floor) {
  if (any_share_a_cell(floor.loot, floor.topology.size)) return "one item lies under another";
  if (any_share_a_cell(floor.monsters, floor.topology.size)) return "two creatures share a cell";
  CarefulWalk walk(content, floor);
  if (!walk.reaches(floor.entrance)) return "its entrance is not safe ground";
  for (const Loot& loot : floor.loot)
    if (content[loot.item.kind].kind == ItemKind::key && !walk.reaches(loot.at)) return "a key cannot be walked to";
  if (!walk.reaches(floor.exit)) walk.use_keys();
  if (!walk.reaches(floor.exit)) return "there is no safe walk from its entrance to its exit";
  return std::nullopt;
}

}  // namespace underweave
