#include "game/protocol/knowledge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/describe.hpp"
#include "game/content/wording.hpp"
#include "game/protocol/blows.hpp"

namespace underweave {
namespace {

template <class T, class Key>
const T* first_with(const std::vector<T>& list, Key T::* member, const Key& key) {
  const auto found = std::ranges::find(list, key, member);
  return found == list.end() ? nullptr : &*found;
}

Landing preview(const Content& content, const PlayerView& view, Aim aim, int range, int radius, Point target) {
  std::vector<Point> occupied;
  occupied.reserve(view.actors.size());
  for (const SeenActor& actor : view.actors) occupied.push_back(actor.at);
  return landing(ground_of(content, view), aim, range, radius, view.you.at, target, occupied);
}

std::string unknown_name(const Content& content, const SeenItem& item) {
  const Guises* guises = first_with(content.tuning.guises, &Guises::kind, item.kind);
  if (guises == nullptr) return item.look;
  std::string name = item.count == 1 ? guises->singular : guises->plural;
  if (const std::size_t gap = name.find("{}"); gap != std::string::npos) name.replace(gap, 2, item.look);
  return name;
}

}  // namespace

Ground ground_of(const Content& content, const PlayerView& view) {
  return {content, view.topology, view.terrain, view.heights, view.cliffs};
}

const SeenActor* actor_at(const PlayerView& view, Point p) { return first_with(view.actors, &SeenActor::at, p); }

const SeenItem* item_at(const PlayerView& view, Point p) { return first_with(view.items, &SeenItem::at, p); }

const SeenItem* item_in_slot(const PlayerView& view, int slot) { return first_with(view.pack, &SeenItem::slot, slot); }

const Cloud* cloud_at(const PlayerView& view, Point p) { return first_with(view.clouds, &Cloud::at, p); }

bool is_threat(const Content& content, const PlayerView& view, const SeenActor& actor) {
  if (actor.side != Side::monsters || actor.sensed) return false;
  const MonsterDef& def = content[actor.kind];
  const int distance = view.topology.distance(actor.at, view.you.at);
  if (actor.mood == Mood::asleep) return distance <= 2;
  if (actor.mood == Mood::wandering && distance > std::max(2, view.noticed_within)) return false;
  const bool confined = actor.profile.traits.has_any({Trait::rooted, Trait::aquatic});
  const bool posted = actor.profile.has(Trait::sentinel) && actor.mood != Mood::hunting;
  if (!confined && !posted) return true;
  int reach = def.damage.high == 0 ? 0 : actor.profile.has(Trait::rooted) ? 1 : 2;
  for (const Ability& ability : def.abilities)
    if (ability.on == Trigger::use && ability.affects != Affects::friends)
      reach =
          std::max(reach, (ability.needs_target() && ability.aim != Aim::other ? ability.range : 1) + ability.radius);
  return distance <= reach;
}

const SeenActor* first_threat(const Content& content, const PlayerView& view) {
  const auto found =
      std::ranges::find_if(view.actors, [&](const SeenActor& actor) { return is_threat(content, view, actor); });
  return found == view.actors.end() ? nullptr : &*found;
}

bool is_off_guard(const Content& content, const PlayerView& view, const SeenActor& victim) {
  const bool unaware = victim.side == Side::monsters && victim.mood <= Mood::wandering;
  return unaware || is_helpless(victim.profile.traits, ground_of(content, view).is(victim.at, TerrainFlag::wet));
}

Odds throw_odds(const Content& content, const PlayerView& view, const SeenItem& missile, const SeenActor& foe) {
  const Ground ground = ground_of(content, view);
  const Stats& mine = view.you.profile.stats;
  const Range damage = blow_damage(damage_at(content, content[missile.item], missile.level),
                                   {.percent = throwing_percent(mine),
                                    .might = mine.might,
                                    .rise = ground.height(view.you.at) - ground.height(foe.at),
                                    .times = is_off_guard(content, view, foe) ? 2 : 1,
                                    .armour = foe.profile.stats.armour});
  return {foe.attack.hit_percent, damage.scaled(percent_taken(foe.profile, Element::plain))};
}

mapgen::Rect known_bounds(const PlayerView& view, Point focus) {
  Point first = focus;
  Point last = focus;
  const auto take_in = [&](Point p) {
    first = {std::min(first.x, p.x), std::min(first.y, p.y)};
    last = {std::max(last.x, p.x), std::max(last.y, p.y)};
  };
  mapgen::for_each_point(view.topology.size, [&](Point p) {
    if (view.terrain[p]) take_in(p);
  });
  for (const SeenActor& actor : view.actors) take_in(actor.at);
  for (const SeenItem& item : view.items) take_in(item.at);
  return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

const TerrainDef* worst_at(const Content& content, const PlayerView& view, Point p) {
  const TerrainDef* worst = view.terrain[p] ? &content[view.terrain[p]] : nullptr;
  if (const Cloud* cloud = cloud_at(view, p);
      cloud != nullptr && worst != nullptr &&
      content[cloud->kind].hazard_to(view.you.profile) > worst->hazard_to(view.you.profile))
    worst = &content[cloud->kind];
  return worst;
}

bool is_marked_for_a_blow(const PlayerView& view, Point p) {
  return std::ranges::any_of(view.omens, [p](const Omen& omen) { return omen.at == p && omen.kind == OmenKind::blow; });
}

Hazard hazard_at(const Content& content, const PlayerView& view, Point p) {
  const TerrainDef* worst = worst_at(content, view, p);
  return std::max(worst != nullptr ? worst->hazard_to(view.you.profile) : Hazard::none,
                  is_marked_for_a_blow(view, p) ? Hazard::harmful : Hazard::none);
}

std::string hazard_underfoot(const Content& content, const PlayerView& view) {
  if (is_marked_for_a_blow(view, view.you.at)) return "Something is about to strike here: step off the marked cells.";
  return fmt::format("You are in the {}: step out of it.", worst_at(content, view, view.you.at)->name);
}

int lingering_harm(const Content& content, const PlayerView& view) {
  int harm = 0;
  for (const Affliction& affliction : view.you.statuses)
    for (const Ability& ability : content[affliction.status].abilities)
      for (const Effect& effect : ability.effects)
        if (effect.does == EffectKind::damage && ability.radius == 0)
          harm += effect.amount.high * (ability.on == Trigger::end ? 1 : std::max(1, affliction.turns));
  return harm;
}

const SeenActor* foe_struck_by(const Content& content, const PlayerView& view, Point from, Direction direction) {
  for (const Point p : striking_line(ground_of(content, view), from, direction, view.you.profile.traits)) {
    const SeenActor* actor = actor_at(view, p);
    if (actor == nullptr || actor->sensed) continue;
    if (actor->side == Side::monsters) return actor;
    if (!view.you.profile.has(Trait::pierces)) break;
  }
  return nullptr;
}

std::optional<std::string> landing_warning(const Content& content, const PlayerView& view, Point p) {
  Profile landed = view.you.profile;
  if (!landed.has(Trait::flies) || !view.terrain[p]) return std::nullopt;
  int turns = 0;
  for (const Affliction& affliction : view.you.statuses)
    if (content[affliction.status].traits.has(Trait::flies))
      turns = affliction.turns == Affliction::lasting ? 999 : std::max(turns, affliction.turns);
  landed.traits.bits &= ~Flags<Trait>{Trait::flies}.bits;
  const TerrainDef& below = content[view.terrain[p]];
  if (turns != 1 || below.hazard_to(landed) < Hazard::harmful) return std::nullopt;
  return fmt::format("You would come down in the {}.", below.name);
}

std::optional<std::string> step_warning(const Content& content, const PlayerView& view, Direction direction) {
  auto to = step_across(ground_of(content, view), view.you.at, direction, view.you.profile.has(Trait::flies));
  if (!to || ground_of(content, view).is_obstacle(*to)) return std::nullopt;
  if (foe_struck_by(content, view, view.you.at, direction) != nullptr) return std::nullopt;
  if (const auto landing = landing_warning(content, view, *to)) return *landing + " Go on?";
  const Hazard ahead = hazard_at(content, view, *to);
  if (ahead < Hazard::harmful || ahead <= hazard_at(content, view, view.you.at)) return std::nullopt;
  const TerrainDef* worst = worst_at(content, view, *to);
  if (worst == nullptr || worst->hazard_to(view.you.profile) < ahead) return "Step under the coming blow?";
  return fmt::format("{} the {}?", worst->is(TerrainFlag::chasm) ? "Jump down" : "Step into", worst->name);
}

const Ability* use_of(const Content& content, const SeenItem& item) {
  return item.item ? find_ability(content[item.item].abilities, Trigger::use) : nullptr;
}

bool is_usable(const Content& content, const SeenItem& item) { return !item.item || use_of(content, item) != nullptr; }

Landing preview_use(const Content& content, const PlayerView& view, const SeenItem& item, Point target) {
  const Ability* use = use_of(content, item);
  if (use == nullptr) return {.rest = view.you.at};
  Landing where = preview(content, view, use->needs_target() ? use->aim : Aim::self, use->range, use->radius, target);
  where.area = with_conductors(ground_of(content, view), *use, std::move(where.area));
  const auto marks_ground = [](const Effect& effect) {
    return effect.does == EffectKind::cloud || effect.does == EffectKind::terrain || effect.element != Element::plain;
  };
  if (use->affects == Affects::all || use->affects == Affects::friends ||
      std::ranges::any_of(use->effects, marks_ground))
    return where;
  std::erase_if(where.area, [&](Point p) {
    const SeenActor* const actor = actor_at(view, p);
    return p == view.you.at || (use->affects == Affects::foes && actor != nullptr && actor->side == Side::player);
  });
  return where;
}

Landing preview_throw(const Content& content, const PlayerView& view, const SeenItem& item, Point target) {
  const Ability* burst = item.item ? content[item.item].when_thrown() : nullptr;
  return preview(content, view, Aim::bolt, throwing_range, burst != nullptr ? burst->radius : 0, target);
}

std::string item_name(const Content& content, const SeenItem& item) {
  std::string name;
  if (item.item) {
    const ItemDef& def = content[item.item];
    name = item.count == 1 ? def.name : def.plural.empty() ? plural_of(def.name) : def.plural;
  } else {
    name = unknown_name(content, item);
  }
  if (item.rune) name += " " + content[item.rune].name;
  if (item.level != 0) name = fmt::format("{:+} {}", item.level, name);
  return item.count == 1 ? name : fmt::format("{} {}", item.count, name);
}

std::string item_phrase(const Content& content, const SeenItem& item) {
  std::string name = item_name(content, item);
  if (item.count != 1) return name;
  // A name with a capital is the only one of its kind.
  return capitalised(name) == name && item.level == 0 ? "the " + name : with_article(name);
}

char item_glyph(const Content& content, const SeenItem& item) {
  if (item.item) return content[item.item].glyph;
  const ItemDef* sibling = first_with(content.items, &ItemDef::kind, item.kind);
  return sibling != nullptr ? sibling->glyph : '?';
}

Colour item_colour(const Content& content, const SeenItem& item) {
  if (item.item) return content[item.item].colour;
  return mapgen::rgb(item.kind == ItemKind::potion ? 0xe88ad8 : 0xf0e6c8);
}

}  // namespace underweave
