#include <algorithm>

#include "game/bot/outlook.hpp"
#include "game/content/describe.hpp"
#include "game/content/effect_kinds.hpp"

namespace underweave {
namespace {

/// Gear is compared as it will be a few levels on, since enchantments cannot be moved.
constexpr int levels_ahead = 4;
/// Gear that is worth less than this in a shop is not worth enchanting.
constexpr int worthy_price = 50;
/// An ill that lasts longer than this is borne rather than waited out.
constexpr int longest_convalescence = 30;

bool does(const Ability* ability, EffectKind kind) {
  return ability != nullptr && std::ranges::contains(ability->effects, kind, &Effect::does);
}

/// Whether an item is what a build is made of.
bool suits(const Outlook& outlook, const ItemDef& def) {
  const Ability* use = find_ability(def.abilities, Trigger::use);
  switch (outlook.build) {
    case Build::any:
    case Build::blade: return def.kind == ItemKind::weapon && use == nullptr && def.price >= worthy_price;
    case Build::bulwark: return def.kind == ItemKind::armour && def.stats.armour > 20;
    case Build::staff:
      return def.kind == ItemKind::staff && (does(use, EffectKind::damage) || does(use, EffectKind::drain));
    case Build::bow:
      return def.stats.throwing > 0 || (def.wearable() && does(use, EffectKind::strike) && def.recharge < 4);
    case Build::shepherd: return def.stats.command > 0 || (def.recharge > 0 && does(use, EffectKind::summon));
    case Build::shadow: return def.kind != ItemKind::ring && def.stats.stealth > 0;
  }
  return false;
}

/// In percent of fighting strength.
int strength_of(const Outlook& outlook, const Powers& powers, int level) {
  Profile profile;
  powers.add_to(profile, level);
  const Stats& stats = profile.stats;
  int strength = stats.armour * 3 / 2 + stats.dodge * 5 / 4 + stats.accuracy / 2 + stats.might * 3 / 4 +
                 stats.speed * 3 / 2 + stats.stealth * 3 + stats.mending / 6 + stats.leech * 2 +
                 stats.recharge / (outlook.build == Build::staff ? 2 : 8) + stats.throwing / 10 + stats.command / 10 +
                 10 * static_cast<int>(powers.abilities.size());
  profile.immune.for_each([&](Element) { strength += 8; });
  profile.traits.for_each([&](Trait trait) {
    strength += trait == Trait::flurries ? 90 : trait == Trait::ponderous ? -42 : trait == Trait::reaches ? 25 : 12;
  });
  return strength;
}

int gear_value(const Outlook& outlook, const SeenItem& item, int level) {
  const ItemDef& def = outlook.content[item.item];
  int value = 100 + strength_of(outlook, def, level) +
              (item.rune ? strength_of(outlook, outlook.content[item.rune], level) : 0);
  if (def.kind == ItemKind::weapon) value = value * damage_at(outlook.content, def, level).sum() / 15;
  return outlook.build > Build::blade && suits(outlook, def) ? value * (outlook.build == Build::bow ? 4 : 2) : value;
}

/// The worn item that this one would replace, or null if there is a free place.
const SeenItem* rival_of(const Outlook& outlook, const SeenItem& item) {
  std::vector<const SeenItem*> worn;
  for (const SeenItem& held : outlook.view.pack)
    if (held.worn && held.kind == item.kind) worn.push_back(&held);
  if (worn.size() < (item.kind == ItemKind::ring ? 2U : 1U)) return nullptr;
  return *std::ranges::min_element(
      worn, {}, [&](const SeenItem* held) { return gear_value(outlook, *held, held->level + levels_ahead); });
}

int gain_from_wearing(const Outlook& outlook, const SeenItem& item) {
  const SeenItem* rival = rival_of(outlook, item);
  return gear_value(outlook, item, item.level + levels_ahead) -
         (rival != nullptr ? gear_value(outlook, *rival, rival->level + levels_ahead) : 0);
}

/// How much it wants the next enchantment on an item.
int call_for_enchanting(const Outlook& outlook, const SeenItem& item) {
  const ItemDef& def = outlook.content[item.item];
  if (def.wearable() && !item.worn) return 0;
  const bool is_mainstay = def.kind == ItemKind::weapon || def.kind == ItemKind::armour;
  const bool plain = outlook.build == Build::any;
  int share = suits(outlook, def) ? (plain ? 60 : 200) : is_mainstay ? (plain ? 45 : 30) : 1;
  if (def.price < worthy_price && !suits(outlook, def)) share /= 4;
  return share * 100 / (item.level + 4);
}

bool is_worth_enchanting_now(const Outlook& outlook) {
  return outlook.view.depth >= 4 || std::ranges::any_of(outlook.view.pack, [&](const SeenItem& item) {
           return item.item && suits(outlook, outlook.content[item.item]) &&
                  (item.worn || !outlook.content[item.item].wearable());
         });
}

/// Whether an item does its good at once and for good, so that there is no better moment to wait for.
bool should_use_now(const Outlook& outlook, const SeenItem& item) {
  const Ability* use = use_of(outlook.content, item);
  const auto unknown = std::ranges::count_if(outlook.view.pack, [](const SeenItem& held) { return !held.item; });
  if (does(use, EffectKind::enchant)) return is_worth_enchanting_now(outlook);
  if (does(use, EffectKind::inscribe))
    return std::ranges::any_of(outlook.view.pack, [](const SeenItem& held) {
      return held.worn && held.level > 1 && !held.rune && held.kind != ItemKind::ring;
    });
  if (does(use, EffectKind::identify)) return unknown >= 3;
  // One potion of life is kept as a cure.
  if (does(use, EffectKind::grow)) return item.count > 1;
  if (does(use, EffectKind::reveal))
    return outlook.view.time_left < 400 && !known_stairs(outlook.content, outlook.view);
  if (does(use, EffectKind::heal) && outlook.content[item.item].recharge > 0)
    return item.charges > 0 && outlook.health_percent() < 45 && outlook.view.time_left < 300;
  return false;
}

Decision wear_the_best(const Outlook& outlook) {
  const SeenItem* best = nullptr;
  int best_gain = 0;
  for (const SeenItem& item : outlook.view.pack) {
    if (!item.item || !outlook.content[item.item].wearable() || item.worn) continue;
    if (const int gain = gain_from_wearing(outlook, item); gain > best_gain) {
      best_gain = gain;
      best = &item;
    }
  }
  if (best == nullptr) return std::nullopt;
  // The game would take off either ring, so it frees the right finger itself.
  const SeenItem* rival = best->kind == ItemKind::ring ? rival_of(outlook, *best) : nullptr;
  return Command::with(Verb::equip, rival != nullptr ? rival->slot : best->slot);
}

Decision tend_the_pack(const Outlook& outlook) {
  if (const Decision decision = wear_the_best(outlook)) return decision;
  const PlayerView& view = outlook.view;
  const bool can_read = !view.you.profile.has(Trait::silenced);
  for (const SeenItem& item : view.pack) {
    if (item.kind == ItemKind::scroll && !can_read) continue;
    if (!item.item) {
      const bool safe = outlook.health_percent() > 85 && view.actors.empty() && view.you.statuses.empty();
      if (safe && (item.count > 1 || view.depth > 2)) return Command::with(Verb::use, item.slot);
    } else if (should_use_now(outlook, item)) {
      return Command::with(Verb::use, item.slot);
    }
  }
  if (std::ssize(view.pack) < pack_size) return std::nullopt;
  const auto least = std::ranges::min_element(
      view.pack, {}, [&](const SeenItem& item) { return item.worn ? 9999 : worth_of(outlook, item); });
  return Command::with(Verb::drop, least->slot);
}

}  // namespace

int worth_of(const Outlook& outlook, const SeenItem& item) {
  if (!item.item) return 50;
  const ItemDef& def = outlook.content[item.item];
  if (def.pocketed()) return 100;
  if (def.wearable()) return std::min(300, 4 * gain_from_wearing(outlook, item));
  const Ability* use = use_of(outlook.content, item);
  const bool fights = use == nullptr || std::ranges::any_of(use->effects, [&](const Effect& effect) {
                        return intent_of(outlook.content, effect) != Intent::neither ||
                               effect.does == EffectKind::summon || effect.does == EffectKind::teleport;
                      });
  return (def.price * item.count + 40 * item.level) * (def.quota > 0 || suits(outlook, def) ? 2 : 1) / (fights ? 1 : 8);
}

Command choose_item(const Outlook& outlook) {
  const Choice choice = outlook.view.choice.value_or(Choice{.slots = {0}});
  return Command::with(Verb::choose, *std::ranges::max_element(choice.slots, {}, [&](int slot) {
                         const SeenItem& item = *item_in_slot(outlook.view, slot);
                         if (choice.does == EffectKind::enchant) return call_for_enchanting(outlook, item);
                         return (item.worn ? 100 : 0) + (item.rune ? 0 : 50) + item.level;
                       }));
}

Decision look_after_itself(Outlook& outlook) {
  const PlayerView& view = outlook.view;
  const bool watched =
      std::ranges::any_of(view.actors, [&](const SeenActor& actor) { return is_threat(outlook.content, view, actor); });
  const bool exposed = outlook.content[view.terrain[view.you.at]].hazard != Hazard::none;
  if (watched || exposed) return std::nullopt;
  if (const Decision decision = tend_the_pack(outlook)) return decision;
  const bool ill = std::ranges::any_of(view.you.statuses, [&](const Affliction& affliction) {
    const StatusDef& status = outlook.content[affliction.status];
    return status.harmful && Range{0, longest_convalescence}.contains(affliction.turns) &&
           (status.stats != Stats{} || !status.traits.empty() ||
            find_ability(status.abilities, Trigger::step) != nullptr);
  });
  const bool ambushed = view.you.health < outlook.notes.last_health && !ill;
  const bool leaving = outlook.content[view.terrain[view.you.at]].is(TerrainFlag::stairs);
  if (std::ranges::any_of(view.items, [&](const SeenItem& item) {
        return item.item && does(find_ability(outlook.content[item.item].abilities, Trigger::gain), EffectKind::win);
      }))
    return std::nullopt;
  const bool has_time = view.time_left > (leaving ? 0 : outlook.health_percent() < 40 ? 60 : 180);
  if (has_time && !ambushed && ((ill && !outlook.stubborn()) || outlook.health_percent() < (leaving ? 100 : 88)))
    return Command{};
  return std::nullopt;
}

}  // namespace underweave
