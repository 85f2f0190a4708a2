#include "game/rules/inventory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/wording.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"

namespace underweave {
namespace {

constexpr int pocket_slot = -1;

const Guise* guise_of(const Game& game, ItemId kind) {
  const auto found = std::ranges::find(game.world.guises, kind, &Guise::item);
  return found == game.world.guises.end() ? nullptr : &*found;
}

/// pack_size if there is none.
int free_slot(const Game& game) {
  const auto& items = game.player().items;
  int slot = 0;
  while (slot < pack_size && std::ranges::contains(items, slot, &Item::slot)) ++slot;
  return slot;
}

bool stacks_with(const Game& game, const Item& held, const Item& item) {
  return held.kind == item.kind && game.content[item.kind].stacks();
}

void give_up_offer(Game& game, int offer) {
  const auto in_offer = [offer](const Loot& loot) { return loot.offer == offer; };
  std::erase_if(game.world.known_loot, in_offer);
  if (std::erase_if(game.floor().loot, in_offer) > 0) say(game, "The other prizes crumble to lint.");
}

}  // namespace

bool is_identified(const Game& game, ItemId kind) {
  const Guise* guise = guise_of(game, kind);
  return guise == nullptr || guise->known;
}

SeenItem see_item(const Game& game, const Item& item) {
  const ItemDef& def = game.content[item.kind];
  SeenItem seen{.item = item.kind,
                .kind = def.kind,
                .count = item.count,
                .level = item.level,
                .rune = item.rune,
                .charges = item.charges,
                .slot = item.slot,
                .worn = item.worn};
  if (const Guise* guise = def.stacks() ? guise_of(game, item.kind) : nullptr; guise != nullptr && !guise->known) {
    seen.item = {};
    seen.look = guise->look;
  }
  if (def.recharge > 0 && item.charges == 0) {
    const int pace = std::max(1, 100 + game.profile(game.player()).stats.recharge);
    seen.ready_in = std::max(1, (def.recharge_at(item.level) * 100 - item.progress + pace - 1) / pace);
  }
  return seen;
}

std::string phrase_for(const Game& game, const Item& item) { return item_phrase(game.content, see_item(game, item)); }

void identify(Game& game, ItemId kind) {
  if (is_identified(game, kind)) return;
  const Item one_of_them{.kind = kind};
  const std::string look = item_name(game.content, see_item(game, one_of_them));
  std::ranges::find(game.world.guises, kind, &Guise::item)->known = true;
  say(game, fmt::format("The {} is {}.", look, phrase_for(game, one_of_them)), Tone::good);
}

Item* item_in(Game& game, int slot) {
  auto& items = game.player().items;
  const auto found = std::ranges::find(items, slot, &Item::slot);
  return slot == pocket_slot || found == items.end() ? nullptr : &*found;
}

bool has_room_for(const Game& game, const Item& item) {
  return game.content[item.kind].pocketed() || free_slot(game) < pack_size ||
         std::ranges::any_of(game.player().items, [&](const Item& held) { return stacks_with(game, held, item); });
}

Item& stow(Game& game, Item item) {
  auto& items = game.player().items;
  for (Item& held : items)
    if (stacks_with(game, held, item)) {
      held.count += item.count;
      return held;
    }
  item.slot = game.content[item.kind].pocketed() ? pocket_slot : free_slot(game);
  item.worn = false;
  return *items.insert(std::ranges::upper_bound(items, item.slot, {}, &Item::slot), item);
}

Item take_out(Game& game, Item& stack, int count) {
  Item taken = stack;
  taken.count = count;
  taken.worn = false;
  stack.count -= count;
  std::erase_if(game.player().items, [](const Item& item) { return item.count <= 0; });
  return taken;
}

void put_on(Game& game, Item& item) {
  const ItemKind kind = game.content[item.kind].kind;
  int room = kind == ItemKind::ring ? most_rings - 1 : 0;
  for (Item& other : game.player().items)
    if (other.worn && game.content[other.kind].kind == kind && room-- <= 0) other.worn = false;
  item.worn = true;
}

Refusal take_loot(Game& game) {
  Actor& player = game.player();
  const Loot* lying = game.loot_at(player.at);
  if (lying == nullptr) return "There is nothing here to take.";
  const Loot loot = *lying;
  const ItemDef& def = game.content[loot.item.kind];
  if (loot.price > game.world.coins)
    return fmt::format("That costs {} coins, and you have {}.", loot.price, game.world.coins);
  if (!has_room_for(game, loot.item)) return "Your pack has no room for it.";

  std::erase_if(game.floor().loot, [&](const Loot& other) { return other.at == loot.at; });
  game.world.coins -= loot.price;
  if (loot.price > 0 || loot.offer != 0) identify(game, loot.item.kind);
  std::string text = fmt::format("You {} {}", loot.price > 0 ? "buy" : "take", phrase_for(game, loot.item));
  const bool is_spent = find_ability(def.abilities, Trigger::gain) != nullptr;
  if (!is_spent && !def.pocketed())
    text += fmt::format(" ({})", static_cast<char>('a' + stow(game, loot.item).slot));
  else if (!is_spent)
    stow(game, loot.item);
  if (loot.price > 0) text += " for " + counted(loot.price, "coin");
  game.events.push_back({.kind = EventKind::pickup, .text = text + ".", .tone = Tone::good, .at = loot.at});
  for (int i = 0; is_spent && i < loot.item.count; ++i)
    fire_all(game, def.abilities, Trigger::gain, {.owner = &player, .at = player.at, .entry = &def});
  if (loot.offer != 0) {
    record_deed(game, "Chose " + phrase_for(game, loot.item));
    give_up_offer(game, loot.offer);
  }
  return std::nullopt;
}

void steal(Game& game, Actor& thief) {
  constexpr int getaway = 25;
  std::vector<Item*> loose;
  for (Item& item : game.player().items)
    if (!item.worn && item.slot != pocket_slot) loose.push_back(&item);
  if (loose.empty() || thief.is_player() || !thief.alive() || thief.items.size() > 2) return;
  const Item taken = take_out(game, *game.rng().pick(loose));
  say(game, clause(game, thief, "steals " + phrase_for(game, taken)) + "!", Tone::danger);
  thief.items.push_back(taken);
  thief.mood = Mood::fleeing;
  thief.memory = getaway;
}

void recharge_all(Game& game, Actor& actor) {
  for (Item& item : actor.items)
    if (const ItemDef& def = game.content[item.kind]; def.recharge > 0) item.charges = def.charges_at(item.level);
}

}  // namespace underweave
