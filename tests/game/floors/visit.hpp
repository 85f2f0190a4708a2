#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/floors/build.hpp"
#include "game/floors/vaults.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/observe.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/schedule.hpp"
#include "game/rules/start.hpp"

namespace underweave {

template <class AnyId>
AnyId named(std::string_view name) {
  const auto id = shipped_content().find<AnyId>(name);
  if (!id) throw std::invalid_argument("no such content: " + std::string(name));
  return id;
}

inline Floor floor_named(std::string_view name, int seed) {
  const auto def = named<FloorId>(name);
  return build_floor(shipped_content(), seed, shipped_content()[def].depths.low, def);
}

inline Floor without_monsters(Floor floor) {
  floor.monsters.clear();
  return floor;
}

/// A vault on its own, unmirrored, on open ground.
inline Floor vault_named(std::string_view name) {
  const Content& content = shipped_content();
  const VaultDef& vault = content[named<VaultId>(name)];
  const Size size{vault.drawing.size().width + 6, vault.drawing.size().height + 6};
  const auto keep = named<FloorId>("the Mason's keep");
  Site site{.content = content, .def = content[keep], .taken = mapgen::BitGrid(size)};
  site.floor = {.def = keep, .depth = vault.depths.low, .topology = {size}, .entrance = {1, 1}, .exit = {1, 2}};
  site.floor.terrain.reset(size, named<TerrainId>("floor"));
  site.floor.lit.reset(size, 1);
  furnish_vault(site, {named<VaultId>(name), {{4, 4, size.width - 8, size.height - 8}}});
  return site.floor;
}

/// An oracle that shares no code with the game's own checks: the cells that can be walked to through sides.
template <class Accept>
std::vector<Point> walk_from(const Floor& floor, Point start, Accept&& accept) {
  Layer<std::uint8_t> met(floor.topology.size);
  met[start] = 1;
  std::vector<Point> cells{start};
  for (std::size_t i = 0; i < cells.size(); ++i)
    for (const Direction side : floor.topology.sides()) {
      const auto next = floor.topology.step(cells[i], side);
      const bool cliff = !floor.cliffs.empty() && (floor.cliffs[cells[i]] & mapgen::direction_bit(side)) != 0;
      if (!next || cliff || met[*next] != 0 || !accept(shipped_content()[floor.terrain[*next]])) continue;
      met[*next] = 1;
      cells.push_back(*next);
    }
  return cells;
}

inline bool lists(const std::vector<Point>& cells, Point p) { return std::ranges::contains(cells, p); }

/// A game on a real floor, with its insides open to a test. The player is too tough to die.
class Visit {
 public:
  explicit Visit(Floor floor, int seed = 1) : game{shipped_content()} {
    start_run(game, {.seed = seed, .scope = Scope::single_floor}, std::move(floor));
    you().health = you().max_health = 9999;
  }

  Actor& you() { return game.player(); }
  Floor& floor() { return game.floor(); }
  PlayerView view() {
    PlayerView seen;
    observe(game, seen);
    return seen;
  }

  std::vector<Point> cells_of(std::string_view terrain) const {
    const auto id = named<TerrainId>(terrain);
    std::vector<Point> cells;
    mapgen::for_each_point(game.topology().size, [&](Point p) {
      if (game.floor().terrain[p] == id) cells.push_back(p);
    });
    return cells;
  }
  int count(std::string_view terrain) const { return static_cast<int>(cells_of(terrain).size()); }
  Point find(std::string_view terrain) const { return cells_of(terrain).at(0); }
  int population(std::string_view monster) const {
    return static_cast<int>(std::ranges::count(game.floor().monsters, named<MonsterId>(monster), &Actor::kind));
  }
  std::vector<Point> omens(OmenKind kind) const {
    std::vector<Point> cells;
    for (const Portent& portent : game.floor().living.portents)
      if (portent.kind == kind) cells.push_back(portent.at);
    return cells;
  }
  std::vector<Point> safe_walks() const {
    return walk_from(game.floor(), game.player().at, [](const TerrainDef& terrain) { return terrain.safe(); });
  }
  bool can_walk_to(Point p) const { return lists(safe_walks(), p); }

  Visit& send(const Command& command) {
    if (const Refusal refusal = perform(game, command)) throw std::logic_error("refused: " + *refusal);
    if (const auto fault = world_fault(game.content, game.world)) throw std::logic_error(*fault);
    for (const Event& event : game.events) log += event.text + "\n";
    return *this;
  }
  Visit& wait(int turns = 1) {
    for (int i = 0; i < turns; ++i) send({});
    return *this;
  }
  /// Until the floor announces a change, or for 200 turns.
  Visit& await_omen() {
    for (int i = 0; i < 200 && floor().living.portents.empty(); ++i) wait();
    return *this;
  }
  Visit& stand_at(Point p) {
    move_actor(game, you(), p);
    remember(game);
    return *this;
  }
  /// Steps or bumps into a cell from safe ground beside it, preferring ground that can be walked to.
  Visit& walk_into(Point p) {
    const std::vector<Point> reached = safe_walks();
    std::vector<Point> sides;
    for (const Point side : game.topology().neighbours(p))
      if (game.terrain(side).safe() && (side == you().at || game.actor_at(side) == nullptr)) sides.push_back(side);
    std::ranges::stable_sort(sides, {}, [&](Point side) { return !lists(reached, side); });
    stand_at(sides.at(0));
    return send(Command::move(*game.topology().direction(you().at, p)));
  }
  Visit& walk_into(std::string_view terrain) { return walk_into(find(terrain)); }
  int give(std::string_view item) { return stow(game, make_item(game.content, named<ItemId>(item))).slot; }
  Visit& use(std::string_view item, Point target = {}) { return send(Command::with(Verb::use, give(item), target)); }
  Visit& hurl(std::string_view item, Point target) { return send(Command::with(Verb::hurl, give(item), target)); }
  Actor& add(std::string_view monster, Point p, Mood mood = Mood::asleep) {
    return *add_monster(game, make_actor(game.content, named<MonsterId>(monster), p, mood));
  }

  Game game;
  /// Every sentence so far.
  std::string log;
};

}  // namespace underweave
