#include "game/rules/item_actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/effect_kinds.hpp"
#include "game/content/wording.hpp"
#include "game/rules/abilities.hpp"
#include "game/rules/inventory.hpp"
#include "game/rules/melee.hpp"
#include "game/rules/minds.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"
#include "game/rules/placing.hpp"
#include "game/rules/terrain.hpp"

namespace underweave {
namespace {

constexpr int clatter_loudness = 5;

/// The runes that could be written on an item, by weight.
std::vector<int> rune_weights(const Game& game, const Item& item) {
  std::vector<int> weights;
  for (const RuneId rune : game.content.ids<RuneId>())
    weights.push_back(
        game.content[rune].fits == game.content[item.kind].kind && rune != item.rune ? game.content[rune].weight : 0);
  return weights;
}

std::vector<int> eligible_slots(const Game& game, const Ability& ability) {
  std::vector<int> slots;
  for (const Item& item : game.player().items) {
    const bool eligible = ability.effects.front().does == EffectKind::enchant
                              ? game.content[item.kind].enchantable() && item.level < highest_level
                              : std::ranges::any_of(rune_weights(game, item), [](int weight) { return weight > 0; });
    if (eligible && item.slot >= 0) slots.push_back(item.slot);
  }
  return slots;
}

Acted answer_choice(Game& game, Item& item) {
  const auto choice = pending_choice(game);
  if (!choice) return "There is nothing to choose.";
  if (!std::ranges::contains(choice->slots, item.slot)) return "That item cannot take it.";
  for (const Effect& effect : find_ability(game.content[game.world.choosing].abilities, Trigger::use)->effects) {
    const std::vector<int> weights = rune_weights(game, item);
    if (effect.does == EffectKind::enchant) {
      item.level = std::min(highest_level, item.level + effect.amount.roll(game.rng()));
      item.charges = std::max(item.charges, game.content[item.kind].charges_at(item.level));
    } else if (std::ranges::any_of(weights, [](int weight) { return weight > 0; })) {
      item.rune = {static_cast<std::uint16_t>(game.rng().weighted(weights))};
    }
  }
  game.world.choosing = {};
  say(game, fmt::format("You now have {}.", phrase_for(game, item)), Tone::good);
  return turn_length;
}

Refusal check_target(Game& game, Aim aim, int range, Point target) {
  const Point from = game.player().at;
  if (!game.topology().contains(target) || (target == from && aim != Aim::spot)) return "Aim at another cell.";
  const int distance = game.topology().distance(from, target);
  if (aim == Aim::other && distance > 1) return "That reaches only the next cell.";
  if (aim == Aim::spot && !in_view(game, target)) return "You cannot see that cell.";
  if (aim == Aim::spot && distance > range_from(game.ground(), from, target, range)) return "That is out of range.";
  return std::nullopt;
}

Refusal check_use(Game& game, const Item& item, const Ability* ability, Point target) {
  const ItemDef& def = game.content[item.kind];
  if (ability == nullptr) return fmt::format("The {} has no use of that kind.", def.name);
  if (def.wearable() && !item.worn) return fmt::format("Equip the {} first.", def.name);
  if (const int ready_in = see_item(game, item).ready_in; def.charges > 0 && item.charges == 0)
    return fmt::format("The {} is ready in {}.", def.name, counted(ready_in, "turn"));
  if ((def.kind == ItemKind::scroll || def.kind == ItemKind::staff) && game.traits(game.player()).has(Trait::silenced))
    return "You cannot speak the words.";
  if (ability->aim == Aim::item && is_identified(game, item.kind) && eligible_slots(game, *ability).empty())
    return "You have nothing to use it on.";
  if (!ability->needs_target()) return std::nullopt;
  if (Refusal refusal = check_target(game, ability->aim, ability->range, target)) return refusal;
  const auto passes_it_over = [&](const Effect& effect) {
    return effect.only_on && effect.only_on != game.floor().terrain[target];
  };
  if (ability->aim == Aim::other && std::ranges::all_of(ability->effects, passes_it_over))
    return fmt::format("The {} would do nothing there.", def.name);
  return std::nullopt;
}

Acted use(Game& game, Item& item, Point target) {
  const Item used = item;
  const ItemDef& def = game.content[used.kind];
  const Ability* ability = find_ability(def.abilities, Trigger::use);
  if (const Refusal refusal = check_use(game, item, ability, target)) return *refusal;

  if (def.kind == ItemKind::potion || def.kind == ItemKind::scroll)
    say(game,
        fmt::format("You {} {}.", def.kind == ItemKind::potion ? "drink" : "read", phrase_for(game, {used.kind})));
  if (def.charges == 0 || (--item.charges == 0 && def.recharge == 0)) take_out(game, item);
  identify(game, used.kind);
  if (ability->aim == Aim::item) {
    if (eligible_slots(game, *ability).empty()) return turn_length;
    game.world.choosing = used.kind;
    return 0;
  }
  Actor& player = game.player();
  const Point aimed = ability->needs_target() ? target : player.at;
  fire(game, *ability, {&player, player.at, game.actor_at(aimed), aimed, used.level, &def});
  if (std::ranges::all_of(game.events, [](const Event& event) { return event.text.empty(); }))
    say(game, "You use the " + def.name + ".");
  return turn_length;
}

Acted hurl(Game& game, Item& stack, Point target) {
  if (const Refusal refusal = check_target(game, Aim::bolt, throwing_range, target)) return *refusal;
  if (stack.worn) return "Take it off first.";
  Actor& player = game.player();
  const Item item = take_out(game, stack);
  const ItemDef& def = game.content[item.kind];
  const Ability arc{.aim = Aim::bolt, .range = throwing_range};
  const Point rest = landing_of(game, arc, {.owner = &player, .at = player.at, .target = target}).rest;
  game.events.push_back({.kind = EventKind::missile, .at = rest, .from = player.at, .glyph = def.glyph});

  Actor* victim = rest != player.at ? game.actor_at(rest) : nullptr;
  const bool missed = victim != nullptr && victim->side == Side::monsters && def.damage.high > 0 &&
                      !strike_with_missile(game, player, *victim, item);
  if (const Ability* burst = def.when_thrown(); burst != nullptr && !missed) {
    if (def.damage.high == 0)
      say_at(game, rest, def.kind == ItemKind::potion ? "The flask shatters." : "The " + def.name + " bursts.");
    if (in_view(game, rest)) identify(game, item.kind);
    Ability splash = *burst;
    splash.says.clear();
    fire(game, splash, {.at = rest, .other = victim, .target = rest, .level = item.level, .entry = &def});
    if (intent_of(game.content, burst->effects.front()) == Intent::harm)
      for (const Point p : blast(game.ground(), rest, burst->radius))
        if (Actor* caught = game.actor_at(p)) provoke(game, *caught, &player);
    return turn_length;
  }
  // What lands on a plate presses it, and the clatter draws idlers.
  if (victim == nullptr) {
    if (rest != player.at) uncover(game, rest);
    if (game.terrain(rest).hazard == Hazard::harmful)
      trigger_terrain(game, game.floor().terrain[rest], rest, Trigger::enter);
    make_noise(game, rest, clatter_loudness);
  }
  if (game.terrain(rest).is(TerrainFlag::chasm) && !def.pocketed())
    say_at(game, rest, "The " + def.name + " falls out of sight.");
  drop_item(game, item, rest);
  return turn_length;
}

Acted equip(Game& game, Item& item) {
  if (!game.content[item.kind].wearable()) return "You cannot wear or wield that.";
  const bool was_worn = item.worn;
  if (was_worn)
    item.worn = false;
  else
    put_on(game, item);
  const char* verb = was_worn ? "put away" : game.content[item.kind].kind == ItemKind::weapon ? "wield" : "put on";
  say(game, fmt::format("You {} {}.", verb, phrase_for(game, item)));
  return turn_length;
}

Acted drop(Game& game, Item& stack) {
  const Item item = take_out(game, stack, stack.count);
  say(game, fmt::format("You drop {}.", phrase_for(game, item)));
  drop_item(game, item, game.player().at, true);
  return turn_length;
}

}  // namespace

std::optional<Choice> pending_choice(const Game& game) {
  if (!game.world.choosing) return std::nullopt;
  const Ability& ability = *find_ability(game.content[game.world.choosing].abilities, Trigger::use);
  const EffectKind does = ability.effects.front().does;
  return Choice{capitalised(fmt::format("{} which item?", name_of(does))), eligible_slots(game, ability), does};
}

Acted item_action(Game& game, const Command& command) {
  Item* item = item_in(game, command.slot);
  if (item == nullptr) return "There is nothing in that place in your pack.";
  switch (command.verb) {
    case Verb::choose: return answer_choice(game, *item);
    case Verb::use: return use(game, *item, command.at);
    case Verb::hurl: return hurl(game, *item, command.at);
    case Verb::equip: return equip(game, *item);
    default: return drop(game, *item);
  }
}

}  // namespace underweave
