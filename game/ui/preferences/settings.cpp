#include "game/ui/preferences/settings.hpp"

#include <algorithm>
#include <type_traits>

#include "game/ui/preferences/shipped.hpp"

namespace underweave {
namespace {

template <class T>
Setting setting_of(std::string_view name, T Settings::* member, std::string_view help,
                   const std::vector<std::string>& choices = {"false", "true"}) {
  if constexpr (std::is_same_v<T, std::string>)
    return {
        name, help, choices,
        [=](const Settings& s) { return static_cast<int>(std::ranges::find(choices, s.*member) - choices.begin()); },
        [=](Settings& s, int choice) { s.*member = choices[choice]; }};
  else
    return {name, help, choices, [=](const Settings& s) { return static_cast<int>(s.*member); },
            [=](Settings& s, int choice) { s.*member = static_cast<T>(choice); }};
}

}  // namespace

std::span<const Setting> all_settings() {
  const auto& difficulties = names_of_enum<Difficulty>;
  static const std::vector<Setting> settings{
      setting_of("theme", &Settings::theme, "The colours. The plain theme sends the fewest bytes.",
                 shipped_names("themes")),
      setting_of("keys", &Settings::keys, "The layout of the letter keys. Arrows and the keypad work in all.",
                 shipped_names("keys")),
      setting_of("difficulty", &Settings::difficulty, "How hard foes hit, from the next new run. Floors stay the same.",
                 {difficulties.begin(), difficulties.end()}),
      setting_of("reduced_motion", &Settings::reduced_motion, "No animation and no flicker; travel is instant."),
      setting_of("screen_reader", &Settings::screen_reader, "Words in place of the map, and no decoration."),
      setting_of("hints", &Settings::hints, "Each hint appears once, when it first matters."),
      setting_of("mouse", &Settings::mouse, "Click to travel, right-click to look. Hold Shift to select text."),
      setting_of("cells", &Settings::cells, "Wide cells look square. Auto uses them where the whole floor fits.",
                 {"auto", "narrow", "wide"}),
      setting_of("colours", &Settings::colours, "Use fewer colours than the terminal offers.",
                 {"none", "8", "16", "256", "auto"}),
      setting_of("ascii", &Settings::ascii, "Draw with ASCII alone, for fonts that lack symbols."),
  };
  return settings;
}

Settings parse_settings(const mapgen::TextFile& file) {
  const mapgen::Node document = mapgen::parse_document(file);
  std::vector<std::string_view> names{bindings_table};
  for (const Setting& setting : all_settings()) names.push_back(setting.name);
  document.allow_keys(names);
  Settings settings;
  for (const Setting& setting : all_settings()) {
    const mapgen::Node* node = document.find(setting.name);
    if (node == nullptr) continue;
    mapgen::Node as_text = *node;
    as_text.text = node->typed();
    as_text.type = mapgen::Node::Type::string;
    setting.set(settings, as_text.choice(setting.choices));
  }
  if (const mapgen::Node* bindings = document.find(bindings_table)) settings.bindings = read_bindings(*bindings);
  std::ranges::sort(settings.bindings, {}, &Binding::action);
  return settings;
}

}  // namespace underweave
