#include "game/rules/placing.hpp"

#include <algorithm>

#include "mapgen/core/bit_grid.hpp"

namespace underweave {

std::optional<Point> nearest_cell(const Game& game, Point from, const std::function<bool(Point)>& accept) {
  if (accept(from)) return from;
  const Ground ground = game.ground();
  mapgen::BitGrid reached(ground.topology.size);
  reached.set(from);
  std::vector<Point> queue;
  queue.reserve(64);
  queue.push_back(from);
  for (std::size_t i = 0; i < queue.size(); ++i)
    for (const Direction direction : ground.topology.moves()) {
      auto next = step_across(ground, queue[i], direction);
      if (!next || reached[*next] || !game.terrain(*next).walkable()) continue;
      if (accept(*next)) return next;
      reached.set(*next);
      queue.push_back(*next);
    }
  return std::nullopt;
}

bool is_berth(const Game& game, const Profile& profile, Point p) {
  const TerrainDef& terrain = game.terrain(p);
  return game.actor_at(p) == nullptr && terrain.walkable() && terrain.admits(profile.traits) && !terrain.disguise &&
         terrain.hazard_to(profile) == Hazard::none;
}

std::optional<int> steps_out_of(const Game& game, const std::vector<Point>& cells, int most) {
  std::vector<Point> reached{game.player().at};
  std::size_t ring = 0;
  for (int steps = 0; steps <= most; ++steps)
    for (const std::size_t ring_end = reached.size(); ring < ring_end; ++ring) {
      if (!std::ranges::contains(cells, reached[ring])) return steps;
      for (const Direction direction : game.topology().moves())
        if (auto to = step_across(game.ground(), reached[ring], direction);
            to && game.terrain(*to).safe() && game.actor_at(*to) == nullptr && !std::ranges::contains(reached, *to))
          reached.push_back(*to);
    }
  return std::nullopt;
}

std::optional<Point> random_berth(Game& game, const Profile& profile, Point away_from) {
  constexpr int far = 12;
  // A lock may stand between them, but every floor leads from its entrance to its exit.
  const std::array stairs{game.floor().entrance, game.floor().exit};
  const Layer<int>& to_exit = game.derived.pathfinder.distances_to(walkways_for(game, {}), stairs);
  std::vector<Point> choices;
  mapgen::for_each_point(game.topology().size, [&](Point p) {
    if (to_exit[p] != mapgen::unreachable && game.terrain(p).safe() && is_berth(game, profile, p) &&
        !game.floor().is_sealed(p) && game.cloud_at(p) == nullptr)
      choices.push_back(p);
  });
  if (choices.empty()) return std::nullopt;
  const auto distance = [&](Point p) { return game.topology().distance(p, away_from); };
  const int farthest = distance(std::ranges::max(choices, {}, distance));
  const int least = farthest >= far ? far : farthest * 3 / 4;
  std::erase_if(choices, [&](Point p) { return distance(p) < least; });
  return game.rng().pick(choices);
}

Actor* add_monster(Game& game, Actor monster) {
  constexpr int farthest = 6;
  auto& monsters = game.floor().monsters;
  if (std::ssize(monsters) >= max_monsters) return nullptr;
  const Profile profile = game.profile(monster);
  const auto berth = nearest_cell(game, monster.at, [&](Point p) { return is_berth(game, profile, p); });
  if (!berth || game.topology().distance(*berth, monster.at) > farthest) return nullptr;
  monster.id = game.world.next_id++;
  monster.at = monster.home = monster.goal = *berth;
  monster.route.clear();
  monster.windup.reset();
  // It never acts before the player's next chance to.
  monster.ready = game.player().ready;
  monsters.push_back(std::move(monster));
  game.seat(monsters.back());
  return &monsters.back();
}

void remove_monster(Game& game, Actor& monster) {
  monster.health = 0;
  if (game.actor_at(monster.at) == &monster) game.derived.occupants[monster.at] = 0;
}

void drop_item(Game& game, Item item, Point at, bool discarded) {
  item.worn = false;
  item.slot = 0;
  const ItemDef& def = game.content[item.kind];
  if (game.terrain(at).is(TerrainFlag::chasm) && !def.pocketed()) return game.world.fallen_items.push_back(item);
  const auto joins = [&](const Loot& loot) {
    return def.stacks() && loot.item.kind == item.kind && loot.price == 0 && loot.offer == 0;
  };
  const auto cell = nearest_cell(game, at, [&](Point p) {
    const Loot* loot = game.loot_at(p);
    return game.terrain(p).safe() && !game.terrain(p).is(TerrainFlag::stairs) && (loot == nullptr || joins(*loot));
  });
  if (!cell) return game.world.fallen_items.push_back(item);
  for (Loot& loot : game.floor().loot)
    if (loot.at == *cell) {
      loot.item.count += item.count;
      return;
    }
  game.floor().loot.push_back({.item = item, .at = *cell, .discarded = discarded});
}

}  // namespace underweave
