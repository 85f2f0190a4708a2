#include "game/rules/start.hpp"

#include "game/rules/descent.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/perception.hpp"

namespace underweave {
namespace {

void deal_guises(Game& game, Rng rng) {
  for (const Guises& guises : game.content.tuning.guises) {
    std::vector<std::string> looks = guises.looks;
    rng.shuffle(looks);
    for (const ItemId item : game.content.ids<ItemId>()) {
      if (game.content[item].kind != guises.kind) continue;
      game.world.guises.push_back({item, looks.back(), game.content[item].quota > 0});
      looks.pop_back();
    }
  }
}

void pack_kit(Game& game, int depth) {
  for (const KitItem& kit : game.content.tuning.kit) {
    const Item item = make_item(game.content, kit.item, 0, kit.count);
    if (kit.depth > depth || !has_room_for(game, item)) continue;
    Item& packed = stow(game, item);
    if (game.content[kit.item].wearable()) put_on(game, packed);
    for (Guise& guise : game.world.guises) guise.known = guise.known || guise.item == kit.item;
  }
}

/// Spends on the player what the floors above would have held for certain: enchantments and health.
void catch_up(Game& game, int depth) {
  Actor& player = game.player();
  std::vector<Item*> worn;
  for (Item& item : player.items)
    if (item.worn) worn.push_back(&item);
  for (const ItemDef& def : game.content.items) {
    const Ability* use = find_ability(def.abilities, Trigger::use);
    for (int i = 0; use != nullptr && i < def.quota * (depth - 1) / last_depth; ++i)
      for (const Effect& effect : use->effects) {
        if (effect.does == EffectKind::grow) player.health = player.max_health += effect.amount.low;
        if (effect.does == EffectKind::enchant && !worn.empty())
          worn[i % worn.size()]->level = std::min(highest_level, worn[i % worn.size()]->level + effect.amount.low);
      }
  }
}

}  // namespace

void start_run(Game& game, const Setup& setup, Floor floor) {
  World& world = game.world;
  const Rng seeded(setup.seed.value);
  world.seed = setup.seed.text;
  world.difficulty = setup.difficulty;
  world.scope = setup.scope;
  world.rng = seeded.stream("play");
  world.player = make_actor(game.content, game.content.tuning.player, floor.entrance, Mood::hunting);
  world.player.id = Actor::player_id;
  world.player.side = Side::player;
  deal_guises(game, seeded.stream("guises"));
  pack_kit(game, floor.depth);
  catch_up(game, floor.depth);
  arrive(game, std::move(floor));
  remember(game);
}

}  // namespace underweave
