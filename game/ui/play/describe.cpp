#include "game/ui/play/describe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "game/content/describe.hpp"
#include "game/content/resistance.hpp"
#include "game/content/wording.hpp"
#include "game/protocol/blows.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/ui/claim/tally.hpp"
#include "game/ui/map/map_view.hpp"

namespace underweave {
namespace {

Text glyph_label(const Ui& ui, char32_t glyph, Colour colour, std::string name) {
  Text text;
  const Colour ink = ui.theme().ink(colour);
  if (!ui.settings().screen_reader)
    text.add(mapgen::glyph_text(glyph), ui.lit() ? mapgen::on_palette(ink) : ink, mapgen::attribute::bold).add(" ", {});
  return text.add(capitalised(std::move(name)), ui.theme().text);
}

void add_prose_and_facts(Text& text, const Theme& theme, std::string_view prose,
                         const std::vector<std::string>& facts) {
  if (!prose.empty()) text.paragraph().add(prose, theme.faint);
  if (!facts.empty()) text.paragraph().add(fmt::format("{}", fmt::join(facts, " ")), theme.text);
}

void add_odds(Text& text, const Describer& words, const SeenActor& attacker, const SeenActor& victim, Colour ink) {
  const Theme& theme = words.ui.theme();
  const bool yours = victim.side == Side::monsters;
  const Odds& odds = yours ? victim.attack : attacker.threat;
  text.line().add(yours ? "You" : "It", theme.text);
  if (odds.blows == 0) {
    text.add(" can do no harm with a blow.", theme.text);
    return;
  }
  text.add(yours ? " hit" : " hits", theme.text).add(fmt::format(" {}%", odds.hit_percent), theme.strong);
  text.add(" for ", theme.text).add(range_text(odds.damage), theme.strong);
  if (is_off_guard(words.content, words.view, victim) && odds.blows > 1)
    text.add(fmt::format(" with a first blow off guard, then for {} of that",
                         attacker.profile.has(Trait::backstabs) ? "a quarter" : "half"),
             theme.text);
  text.add(", ", theme.text).add(fmt::format("killing {} in {}", yours ? "it" : "you", odds.blows), ink);
  text.add(".", theme.text);
}

/// The blows that a weapon strikes in seven turns.
int blows_in_seven(const ItemDef& weapon) { return 700 * blows_per_attack(weapon.traits) / attack_time(weapon.traits); }

Stats gear_stats(const Content& content, const SeenItem& item) {
  Profile profile;
  content[item.item].add_to(profile, item.level);
  if (item.rune) content[item.rune].add_to(profile, item.level);
  return profile.stats;
}

void add_comparison(Text& text, const Describer& words, const SeenItem& item, const SeenItem& worn) {
  const Theme& theme = words.ui.theme();
  const Content& content = words.content;
  text.paragraph().add("Against your " + item_name(content, worn) + ":", theme.accent);
  const std::size_t before = text.plain().size();
  const auto add_row = [&](int gain, const std::string& row) {
    if (gain != 0) text.line().add((gain > 0 ? "▲ " : "▼ ") + row, gain > 0 ? theme.good : theme.bad);
  };
  const Range mine = damage_at(content, content[item.item], item.level);
  const Range theirs = damage_at(content, content[worn.item], worn.level);
  const int my_pace = blows_in_seven(content[item.item]);
  const int their_pace = blows_in_seven(content[worn.item]);
  const int gained = mine.sum() * my_pace - theirs.sum() * their_pace;
  add_row(gained, my_pace == their_pace ? fmt::format("damage {}, from {}", range_text(mine), range_text(theirs))
                                        : fmt::format("damage a turn {:.1f}, from {:.1f}", mine.sum() * my_pace / 14.0,
                                                      theirs.sum() * their_pace / 14.0));
  Stats change = gear_stats(content, item);
  change.add(gear_stats(content, worn), -1);
  for_each_field(change, [&](std::string_view name, int gain) { add_row(gain, fmt::format("{} {:+}", name, gain)); });
  if (text.plain().size() == before) text.line().add("The same numbers.", theme.text);
}

}  // namespace

std::string omen_words(const Omen& omen, std::string_view place) {
  static constexpr std::array names{"A blow will land", "A wall will open", "A wall will close", "A rival will claim"};
  return fmt::format("{} {} {}", names[static_cast<int>(omen.kind)], place,
                     omen.turns > 1 ? "in " + counted(omen.turns, "turn") : "next turn");
}

std::string omen_label(const Omen& omen) {
  static constexpr std::array names{"Blow lands", "Wall opens", "Wall closes", "Rival claims"};
  return fmt::format("{} in {}", names[static_cast<int>(omen.kind)], omen.turns);
}

Text Describer::label(const Entry& entry) const {
  return glyph_label(ui, glyph_of(ui, entry), entry.colour, entry.name);
}

Text Describer::label(const SeenItem& item, int width) const {
  std::string name = item_name(content, item);
  const std::string kind = fmt::format("{}{}", name_of(item.kind), item.count == 1 ? "" : "s");
  const std::string lead = kind + " of ";
  const auto fits = [width](const std::string& words) { return mapgen::text_width(words) + 2 <= width; };
  if (const std::size_t at = name.find(lead); at != std::string::npos && !fits(name)) {
    name.erase(at, lead.size());
    if (name.substr(at).starts_with("the ")) name.erase(at, 4);
    if (fits(name + " " + kind)) name += " " + kind;
  }
  return glyph_label(ui, glyph_of(ui, content, item), item_colour(content, item), name);
}

std::string Describer::note(const SeenItem& item) const {
  if (item.price > 0) return counted(item.price, "coin");
  if (item.offer != 0) return "prize";
  if (item.worn) return item.kind == ItemKind::weapon ? "in hand" : "worn";
  if (!item.item || content[item.item].charges == 0) return "";
  if (item.charges == 0 && item.ready_in > 0) return counted(item.ready_in, "turn");
  return counted(item.charges, "use");
}

std::string Describer::manner(const SeenActor& actor) {
  if (actor.profile.has(Trait::captive)) return "captive";
  if (actor.side != Side::monsters) return actor.side == Side::player ? "ally" : "";
  if (actor.sensed) return "sensed";
  return actor.mood == Mood::hunting     ? ""
         : actor.mood == Mood::wandering ? "unaware"
                                         : std::string(name_of(actor.mood));
}

Text Describer::conditions(const SeenActor& actor) const {
  Text text;
  for (const Affliction& affliction : actor.statuses) {
    const StatusDef& def = content[affliction.status];
    if (!text.empty()) text.add(", ", ui.theme().faint);
    text.add(
        capitalised(def.name) + (affliction.turns > 0 ? fmt::format("{}{}", unbroken_space, affliction.turns) : ""),
        def.harmful ? ui.theme().bad : ui.theme().good);
  }
  return text;
}

Text Describer::card(const SeenActor& actor) const {
  const Theme& theme = ui.theme();
  const MonsterDef& def = content[actor.kind];
  Text text = label(def).add(fmt::format("  {}/{}  ", actor.health, actor.max_health), theme.strong);
  text.add(manner(actor), theme.story).line().add(conditions(actor));
  if (actor.side == Side::monsters) {
    add_odds(text.paragraph(), *this, view.you, actor, theme.good);
    add_odds(text, *this, actor, view.you, actor.threat.blows <= 3 ? theme.danger : theme.bad);
  }
  add_prose_and_facts(text, theme, def.description, facts(content, def));
  return text;
}

Text Describer::card(const MonsterDef& monster) const {
  Text text = label(monster);
  add_prose_and_facts(text, ui.theme(), monster.description, facts(content, monster));
  return text;
}

Text Describer::card(const SeenItem& item) const {
  const Theme& theme = ui.theme();
  Text text = label(item);
  if (item.price > 0)
    text.line().add(fmt::format("Costs {}; you have {}.", note(item), view.coins),
                    item.price <= view.coins ? theme.good : theme.bad);
  if (item.offer != 0) text.line().add("One of an offer: take it, and the others are gone.", theme.story);
  if (!item.item)
    return text.paragraph().add("You do not know what it does. Use one, and you will know all of its kind.",
                                theme.text);
  const ItemDef& def = content[item.item];
  for (const SeenItem& worn : view.pack)
    if (def.wearable() && !item.worn && worn.worn && worn.kind == item.kind) add_comparison(text, *this, item, worn);
  add_prose_and_facts(text, theme, def.description, facts(content, def, item.level));
  if (item.rune) add_prose_and_facts(text, theme, "", facts(content, content[item.rune], item.level));
  return text;
}

Text Describer::card(const TerrainDef& terrain) const {
  Text text = label(terrain);
  add_prose_and_facts(text, ui.theme(), terrain.description, facts(content, terrain));
  return text;
}

Text Describer::card(Point cell) const {
  if (const SeenActor* actor = actor_at(view, cell)) return card(*actor);
  if (const SeenItem* item = item_at(view, cell)) return card(*item);
  if (const Cloud* cloud = cloud_at(view, cell)) return card(content[cloud->kind]);
  if (!view.terrain[cell]) return {};
  const TerrainDef& def = content[view.terrain[cell]];
  return is_featureless(def) ? Text{} : card(def);
}

Text Describer::contents(Point cell) const {
  std::vector<std::string> things;

  if (const SeenActor* actor = actor_at(view, cell)) things.push_back(one(content[actor->kind]));
  if (const SeenItem* item = item_at(view, cell)) things.push_back(item_phrase(content, *item));
  if (const Cloud* cloud = cloud_at(view, cell)) things.push_back(content[cloud->kind].name);
  if (!view.terrain[cell])
    things.emplace_back("unexplored");
  else if (things.empty() || !is_featureless(content[view.terrain[cell]]))
    things.push_back(content[view.terrain[cell]].name);
  if (view.claim && region_of(view.claim->plots[cell]) != no_region) things.push_back(plot_words(*view.claim, cell));
  if (cell == view.you.at) things.insert(things.begin(), "you");
  if (view.terrain[cell] && !view.heights.empty()) things.push_back(fmt::format("height {}", view.heights[cell]));
  if (!view.flow.empty() && view.flow[cell] != 0)
    things.push_back("flowing " + direction_name(static_cast<Direction>(std::countr_zero(view.flow[cell]))));
  for (const Direction side : view.topology.sides())
    if (!view.cliffs.empty() && (view.cliffs[cell] & mapgen::direction_bit(side)) != 0)
      things.push_back("cliff " + direction_name(side));
  if (view.terrain[cell] && view.sight[cell] == sight::none) things.emplace_back("remembered");
  return {capitalised(fmt::format("{}.", fmt::join(things, ", "))), ui.theme().strong};
}

Text Describer::summary(Point cell) const {
  Text text = contents(cell);
  for (const Omen& omen : view.omens)
    if (omen.at == cell) text.add(" " + omen_words(omen, "here") + ".", ui.theme().danger);
  if (ui.settings().screen_reader && cell != view.you.at) text.add(" " + way_to(cell) + ".", ui.theme().text);
  return text;
}

std::string Describer::target(Point cell) const {
  if (cell == view.you.at) return "yourself";
  if (const SeenActor* actor = actor_at(view, cell)) return the(content[actor->kind]);
  if (const SeenItem* item = item_at(view, cell)) return item_phrase(content, *item);
  if (const Cloud* cloud = cloud_at(view, cell)) return "the " + content[cloud->kind].name;
  return "the " + (view.terrain[cell] ? content[view.terrain[cell]].name : "unknown");
}

Text Describer::prospect(const SeenItem& item, bool thrown, const SeenActor& foe) const {
  if (!item.item || foe.side != Side::monsters || foe.sensed) return {};
  const Theme& theme = ui.theme();
  const ItemDef& def = content[item.item];
  Text text;
  const auto add_damage = [&](Range damage) {
    text.add(range_text(damage), theme.strong).add(fmt::format(" of its {} health.", foe.health), theme.text);
    return text;
  };
  if (thrown && def.damage.high > 0) {
    const Odds odds = throw_odds(content, view, item, foe);
    text.add("Hits ", theme.text).add(fmt::format("{}%", odds.hit_percent), theme.strong).add(" for ", theme.text);
    return add_damage(odds.damage);
  }
  const Ability* ability = thrown ? def.when_thrown() : use_of(content, item);
  if (ability == nullptr || (!thrown && foe.profile.has(Trait::reflects))) return text;
  if (std::ranges::all_of(ability->effects,
                          [&](const Effect& effect) { return withstands(content, effect, foe.profile); }))
    return text.add("It is immune.", theme.bad);
  for (const Effect& effect : ability->effects) {
    if (effect.does != EffectKind::damage || effect.chance < 100 || effect.only_on || effect.on_self) continue;
    const int percent = percent_taken(foe.profile, effect.element);
    if (percent == 0) return text.add("It is immune.", theme.bad);
    text.add("Takes ", theme.text);
    return add_damage(effect.amount_at(item.level).scaled(percent));
  }
  return text;
}

std::string Describer::floor_label() const {
  return view.floor == content.building.tutorial ? "tutorial" : "floor " + view.floor_code;
}

Text Describer::character() const {
  const Theme& theme = ui.theme();
  Text text(fmt::format("Health {} of {}   Coins {}   Score {}", view.you.health, view.you.max_health, view.coins,
                        view.score),
            theme.strong);
  std::vector<std::string> numbers;
  for_each_field(view.you.profile.stats, [&](std::string_view name, int value) {
    if (value != 0) numbers.push_back(fmt::format("{} {}", name, value));
  });
  text.line().add(capitalised(fmt::format("{}.", fmt::join(numbers, ", "))), theme.text);
  text.line().add(fmt::format("Nothing notices you from beyond {} cells.", view.noticed_within), theme.text);
  for (const SeenItem& item : view.pocket) text.line().add(label(item));
  for (const Affliction& affliction : view.you.statuses) {
    const StatusDef& def = content[affliction.status];
    text.paragraph().add(capitalised(def.name) + ". ", def.harmful ? theme.bad : theme.good);
    text.add(fmt::format("{} {}", def.description, fmt::join(facts(content, def), " ")), theme.text);
  }
  if (view.floor)
    text.paragraph()
        .add(capitalised(content[view.floor].name), theme.accent)
        .line()
        .add(content[view.floor].description, theme.text);
  if (view.time_left > 0)
    text.line().add(fmt::format("The weave tightens here in {} turns.", view.time_left), theme.text);
  return text.paragraph().add(fmt::format("Seed {}, {}.", view.seed, floor_label()), theme.faint);
}

std::string Describer::way_to(Point cell) const {
  std::array<int, 8> steps{};
  Point at = view.you.at;
  if (cell == at) return "here";
  for (const Point next : view.topology.line(at, cell))
    if (const auto direction = view.topology.direction(std::exchange(at, next), next))
      ++steps[static_cast<int>(*direction)];
  std::vector<std::string> legs;
  for (int i = 0; i < 8; ++i)
    if (steps[i] > 0) legs.push_back(fmt::format("{} {}", steps[i], direction_name(static_cast<Direction>(i))));
  return fmt::format("{}", fmt::join(legs, ", "));
}

}  // namespace underweave
