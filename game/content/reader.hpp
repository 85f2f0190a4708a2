#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/content/content.hpp"
#include "mapgen/core/document.hpp"

namespace underweave {

/// Fills definitions from TOML by their field lists. Throws BadInput with file and line.
class Reader {
 public:
  using Node = mapgen::Node;

  /// Every definition must have its name by now; the rest may follow.
  explicit Reader(const Content& content) : content_(content) {}

  void read(const Node& node, int& value) const;
  void read(const Node& node, bool& value) const { value = node.boolean(); }
  void read(const Node& node, char& value) const { value = node.character(); }
  void read(const Node& node, std::string& value) const;
  void read(const Node& node, Colour& value) const;
  void read(const Node& node, Range& value) const;
  void read(const Node& node, Stats& value) const;
  void read(const Node& node, Spot& value) const;
  void read(const Node& node, SpotTable& value) const;
  void read(const Node& node, Drawing& value) const;
  /// Kept as it is, for a later layer to read.
  void read(const Node& node, Node& value) const { value = node; }

  template <NamedEnum Enum>
  void read(const Node& node, Enum& value) const {
    value = static_cast<Enum>(choose(node, names_of_enum<Enum>));
  }

  template <class Enum>
  void read(const Node& node, Flags<Enum>& value) const {
    value = {};
    for (const Node& item : node.one_or_many()) value.add(static_cast<Enum>(choose(item, names_of_enum<Enum>)));
  }

  template <class Def, class Index>
  void read(const Node& node, Id<Def, Index>& value) const {
    const auto& table = content_.table<Def>();
    std::vector<std::string_view>& names = names_[&table];
    if (names.empty())
      for (const Def& def : table) names.push_back(def.name);
    value.index = static_cast<Index>(choose(node, names));
  }

  template <class T>
  void read(const Node& node, std::optional<T>& value) const {
    read(node, value ? *value : value.emplace());
  }

  template <class T>
  void read(const Node& node, std::vector<T>& value) const {
    value.clear();
    for (const Node& item : node.one_or_many()) read(item, value.emplace_back());
  }

  /// Keys that the table leaves out keep their values.
  template <HasFields T>
  void read(const Node& node, T& value) const {
    for (const Node& entry : node.table()) {
      bool known = false;
      for_each_key(value, [&](std::string_view name, auto& member) {
        if (known || name != entry.key) return;
        known = true;
        // A definition has its name already, and a mod's other spelling must not change it.
        if (!std::is_base_of_v<Entry, T> || name != "name") read(entry, member);
      });
      if (known) continue;
      std::vector<std::string_view> keys;
      for_each_key(value, [&](std::string_view name, auto&) { keys.push_back(name); });
      node.allow_keys(keys);
    }
    check(node, value);
  }

 private:
  template <class T, class Visit>
  static void for_each_key(T& value, Visit&& visit) {
    if constexpr (std::is_base_of_v<Entry, T>) for_each_field(static_cast<Entry&>(value), visit);
    if constexpr (std::is_base_of_v<Powers, T>) for_each_field(static_cast<Powers&>(value), visit);
    for_each_field(value, visit);
  }

  static int choose(const Node& node, std::span<const std::string_view> names);

  static void check(const Node& node, const Effect& effect);
  static void check(const Node& node, const Ability& ability);
  static void check(const Node& /*node*/, const auto& /*other*/) {}

  const Content& content_;
  mutable std::unordered_map<const void*, std::vector<std::string_view>> names_;
};

}  // namespace underweave
