#include "game/content/reader.hpp"

#include <fmt/format.h>

#include "game/content/effect_kinds.hpp"
#include "mapgen/core/legend_file.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

/// What the number or range under a key may be. These bounds keep every sum in the rules far from overflow.
Range limits_of(std::string_view key) {
  static constexpr std::pair<std::string_view, Range> limits[] = {
      {"chance", {0, 100}},
      {"chance_per_level", {0, 100}},
      {"per_level", {0, 200}},
      {"radius", {0, 20}},
      {"range", {1, 40}},
      {"light", {0, 12}},
      {"health", {1, 9999}},
      {"damage", {0, 999}},
      {"amount", {0, 999}},
      {"depths", {1, last_depth}},
      {"depth", {1, last_depth}},
      {"group", {1, 12}},
      {"stack", {1, 99}},
      {"count", {1, 99}},
      {"charges", {0, 99}},
      {"quota", {0, 99}},
      {"damage_taken", {1, 400}},
      {"might_per_level", {0, 100}},
      {"hunter_interval", {1, 9999}},
  };
  for (const auto& limit : limits)
    if (limit.first == key) return limit.second;
  return {0, 9999};
}

}  // namespace

void Reader::read(const Node& node, int& value) const {
  const Range limits = limits_of(node.key);
  value = node.integer(limits.low, limits.high);
}

void Reader::read(const Node& node, std::string& value) const {
  const bool prose = node.key == "description" || node.key == "says";
  const std::string_view text = prose ? mapgen::trimmed(node.string()) : node.string();
  value.clear();
  for (const std::string_view line : mapgen::split_text(text, '\n')) {
    if (line.data() != text.data()) value += prose ? ' ' : '\n';
    value += mapgen::printable(prose ? mapgen::trimmed(line) : line);
  }
}

void Reader::read(const Node& node, Colour& value) const { value = mapgen::read_colour(node); }

void Reader::read(const Node& node, Range& value) const {
  const std::string text = node.typed();
  const std::size_t dots = text.find("..");
  const auto low = mapgen::parse_number<int>(text.substr(0, dots));
  const auto high = dots == std::string::npos ? low : mapgen::parse_number<int>(text.substr(dots + 2));
  const Range limits = limits_of(node.key);
  if (!low || !high || *low > *high || !limits.contains(*low) || !limits.contains(*high))
    node.fail(fmt::format("{} takes a number or a range such as \"2..5\", low to high, within {}..{}, not '{}'",
                          node.key, limits.low, limits.high, mapgen::printable(text)));
  value = {*low, *high};
}

void Reader::read(const Node& node, Stats& value) const {
  node.allow_keys(names_of_fields<Stats>);
  for_each_field(value, [&](std::string_view name, int& stat) { stat = node.integer_or(name, 0, -999, 999); });
}

int Reader::choose(const Node& node, std::span<const std::string_view> names) {
  if (const auto exact = std::ranges::find(names, node.string()); exact != names.end())
    return static_cast<int>(exact - names.begin());
  return node.choice(std::vector<std::string>(names.begin(), names.end()));
}

void Reader::check(const Node& node, const Effect& effect) {
  node.at("does");
  constexpr std::array keys{"amount", "status", "terrain", "monster", "item"};
  info_of(effect.does).needs.for_each([&](Parameter parameter) {
    const char* key = keys[static_cast<std::size_t>(parameter)];
    if (node.find(key) == nullptr) node.fail(fmt::format("the effect '{}' needs '{}'", name_of(effect.does), key));
  });
  if (effect.does == EffectKind::touch && effect.element == Element::plain)
    node.fail("the effect 'touch' needs an 'element'");
}

void Reader::check(const Node& node, const Ability& ability) {
  if (ability.effects.empty()) node.fail("an ability needs 'effects'");
  for (const Effect& effect : ability.effects)
    if ((effect.does == EffectKind::enchant || effect.does == EffectKind::inscribe) != (ability.aim == Aim::item))
      node.fail("aim = \"item\" goes with the effects 'enchant' and 'inscribe', and with no others");
  if (ability.aim == Aim::item && ability.on != Trigger::use) node.fail("aim = \"item\" needs on = \"use\"");
}

}  // namespace underweave
