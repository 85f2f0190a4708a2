#include "game/bot/item_use.hpp"

#include <algorithm>

#include "game/content/describe.hpp"

namespace underweave {
namespace {

constexpr int most_targets = 3;

/// In hundredths of health: how much better the fight must go for an item to be worth using.
int price_of_using(const Outlook& outlook, const SeenItem& item) {
  const ItemDef& def = outlook.content[item.item];
  const int health = outlook.you().max_health;
  if (def.recharge > 0)
    return def.recharge_at(item.level) * health / (item.charges > 1 ? 30 : 12) / (def.kind == ItemKind::charm ? 2 : 1);
  if (def.kind == ItemKind::missile) return def.when_thrown() != nullptr ? health * 12 : 0;
  return health * (20 + std::min(def.price, 100) / 3);
}

bool is_ready(const Outlook& outlook, const SeenItem& item) {
  const ItemDef& def = outlook.content[item.item];
  const bool spoken = def.kind == ItemKind::scroll || def.kind == ItemKind::staff;
  return !(spoken && outlook.you().profile.has(Trait::silenced)) && (def.charges == 0 || item.charges > 0) &&
         (!def.wearable() || item.worn);
}

struct Option {
  Decision command;
  int peril;

  void consider(const Command& candidate, const Forecast& after, int price) {
    if (const int total = after.peril() + price; total < peril) *this = {candidate, total};
  }
};

std::vector<Point> cells_in_view(const Outlook& outlook, const Foes& foes) {
  std::vector<Point> cells{outlook.you().at};
  for (const SeenActor* foe : foes) cells.push_back(foe->at);
  return cells;
}

void weigh_uses(const Outlook& outlook, const Foes& foes, const Forecast& spent, const SeenItem& item, Option& best) {
  const Ability* use = use_of(outlook.content, item);
  if (use == nullptr || use->aim == Aim::item || use->aim == Aim::floor || !is_ready(outlook, item)) return;
  for (std::size_t i = 0; i < (use->needs_target() ? std::min<std::size_t>(foes.size(), most_targets) : 1); ++i) {
    const Point target = use->needs_target() ? foes[i]->at : outlook.you().at;
    if (outlook.distance_to(target) > (use->aim == Aim::other ? 1 : use->range)) continue;
    Forecast after = spent;
    after.apply(*use, item.level,
                use->aim == Aim::sight ? cells_in_view(outlook, foes)
                                       : preview_use(outlook.content, outlook.view, item, target).area);
    best.consider(Command::with(Verb::use, item.slot, target), after, price_of_using(outlook, item));
  }
}

void weigh_throws(const Outlook& outlook, const Foes& foes, const Forecast& spent, const SeenItem& item, Option& best) {
  const ItemDef& def = outlook.content[item.item];
  if (def.kind != ItemKind::missile && def.kind != ItemKind::potion) return;
  for (std::size_t i = 0; i < std::min<std::size_t>(foes.size(), most_targets); ++i) {
    const Landing where = preview_throw(outlook.content, outlook.view, item, foes[i]->at);
    if (where.rest != foes[i]->at) continue;
    Forecast after = spent;
    if (def.damage.high > 0) after.apply_missile(damage_at(outlook.content, def, item.level), *foes[i]);
    if (const Ability* hit = find_ability(def.abilities, Trigger::hit)) after.apply(*hit, 0, {where.rest});
    if (Ability burst = def.when_thrown() != nullptr ? *def.when_thrown() : Ability{}; !burst.effects.empty()) {
      burst.affects = Affects::all;
      after.apply(burst, item.level, where.area);
    }
    best.consider(Command::with(Verb::hurl, item.slot, foes[i]->at), after, price_of_using(outlook, item));
  }
}

/// The most that the next turn could cost, taken against every foe in view whether it means to fight it or not.
int worst_turn(const Outlook& outlook) {
  int worst = 0;
  for (const SeenActor& actor : outlook.view.actors) {
    if (actor.side != Side::monsters || actor.mood == Mood::asleep || actor.profile.has(Trait::helpless)) continue;
    const int blows = actor.profile.stats.speed > outlook.you().profile.stats.speed ? 2 : 1;
    if (outlook.distance_to(actor.at) <= striking_reach(actor.profile.traits) + blows - 1)
      worst += actor.threat.damage.high * blows;
    worst += ability_harm(outlook.content[actor.kind]) / 50;
  }
  return worst * (outlook.you().profile.has(Trait::ponderous) ? 3 : 2) / 2;
}

}  // namespace

Decision use_an_item(const Outlook& outlook, const Foes& foes, const Forecast& now) {
  Forecast spent = now;
  spent.spend_turn();
  Option best{std::nullopt, now.peril()};
  for (const SeenItem& item : outlook.view.pack) {
    if (!item.item) continue;
    weigh_uses(outlook, foes, spent, item, best);
    weigh_throws(outlook, foes, spent, item, best);
  }
  if (best.command || foes.empty() || now.toll_percent() < 100 || outlook.health_percent() > 40) return best.command;
  // With nothing known to save it, anything unknown might.
  for (const SeenItem& item : outlook.view.pack)
    if (!item.item && (item.kind != ItemKind::scroll || !outlook.you().profile.has(Trait::silenced)))
      return Command::with(Verb::use, item.slot);
  return std::nullopt;
}

Decision save_itself(const Outlook& outlook) {
  const int wound = std::max(0, outlook.notes.last_health - outlook.you().health);
  const int worst = std::max(worst_turn(outlook), 2 * wound);
  if (outlook.you().health > worst + (worst > 0 ? 3 : 0) || outlook.health_percent() > 55) return std::nullopt;
  for (const EffectKind rescue : {EffectKind::heal, EffectKind::teleport}) {
    const SeenItem* cheapest = nullptr;
    for (const SeenItem& item : outlook.view.pack) {
      const Ability* use = use_of(outlook.content, item);
      if (use == nullptr || use->aim != Aim::self || !is_ready(outlook, item) ||
          !std::ranges::contains(use->effects, rescue, &Effect::does))
        continue;
      if (cheapest == nullptr || price_of_using(outlook, item) < price_of_using(outlook, *cheapest)) cheapest = &item;
    }
    if (cheapest != nullptr) return Command::with(Verb::use, cheapest->slot);
  }
  return std::nullopt;
}

}  // namespace underweave
