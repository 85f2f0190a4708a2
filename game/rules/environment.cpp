#include <bit>

#include "game/rules/abilities.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

void revert_due_terrain(Game& game) {
  std::vector<Point> due;
  for (const Reversion& reversion : game.floor().reversions) {
    // A door does not shut on whatever stands or lies in it.
    const auto is_wedged = [&] {
      return game.content[reversion.to].stops_missiles() && (game.actor_at(reversion.at) || game.loot_at(reversion.at));
    };
    if (reversion.due <= game.world.clock && !is_wedged()) due.push_back(reversion.at);
  }
  for (const Point p : due) restore_terrain(game, p);
}

/// Gas shares itself with the open cells beside it, and every cloud thins by one.
void drift_and_fade(Game& game) {
  const int shares = static_cast<int>(game.topology().sides().size()) + 2;
  std::vector<Cloud> moving;
  for (Cloud& cloud : game.floor().clouds) {
    const int share = game.content[cloud.kind].is(TerrainFlag::drifts) ? cloud.density / shares : 0;
    --cloud.density;
    if (share == 0) continue;
    for (const Point next : game.topology().neighbours(cloud.at)) {
      if (game.terrain(next).stops_missiles()) continue;
      moving.push_back({next, cloud.kind, share});
      cloud.density -= share;
    }
  }
  for (const Cloud& gas : moving) add_cloud(game, gas.at, gas.kind, gas.density);
  const auto& clouds = game.floor().clouds;
  for (std::size_t i = clouds.size(); i-- > 0;)
    if (clouds[i].density <= 0) remove_cloud(game, clouds[i].at);
}

void carry_downstream(Game& game, Actor& actor) {
  const auto& flow = game.floor().flow;
  if (flow.empty() || flow[actor.at] == 0 || !game.terrain(actor.at).is(TerrainFlag::current)) return;
  if (game.traits(actor).has_any(unswept_traits)) return;
  const auto to = step_target(game, actor, static_cast<Direction>(std::countr_zero(flow[actor.at])));
  // The river lets go at its mouth, rather than sweep anyone out to sea.
  if (to && game.actor_at(*to) == nullptr && game.terrain(*to).is(TerrainFlag::current)) move_actor(game, actor, *to);
}

}  // namespace

void environment_turn(Game& game) {
  game.for_each_actor([&](Actor& actor) {
    carry_downstream(game, actor);
    if (const Cloud* cloud = game.cloud_at(actor.at))
      trigger_terrain(game, cloud->kind, actor.at, Trigger::stand, &actor);
    if (actor.alive()) trigger_terrain(game, game.floor().terrain[actor.at], actor.at, Trigger::stand, &actor);
  });
  // Both lists are copied, so that what catches fire in this turn spreads only in the next.
  const std::vector<Cloud> clouds = game.floor().clouds;
  for (const Point p : std::vector(game.derived.active_cells))
    trigger_terrain(game, game.floor().terrain[p], p, Trigger::turn);
  for (const Cloud& cloud : clouds)
    if (const Cloud* still = game.cloud_at(cloud.at); still != nullptr && still->kind == cloud.kind)
      trigger_terrain(game, cloud.kind, cloud.at, Trigger::turn);
  drift_and_fade(game);
  revert_due_terrain(game);
}

}  // namespace underweave
