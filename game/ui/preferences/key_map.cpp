#include "game/ui/preferences/key_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/ui/preferences/shipped.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

Key read_key(const mapgen::Node& node) {
  const std::optional<Key> key = mapgen::parse_key(node.typed());
  if (!key)
    node.fail(fmt::format(R"('{}' is not a key; write one character, or a name like "Tab", "F2" or "Ctrl-p")",
                          mapgen::printable(node.typed())));
  if (is_reserved(*key)) node.fail(fmt::format("{} cannot be bound; choose another key", mapgen::key_name(*key)));
  return *key;
}

}  // namespace

bool is_reserved(Key key) {
  // Ctrl-h, i, j and m are the bytes of Backspace, Tab and Enter.
  const bool taken = key.ctrl && std::u32string_view(U"chijlmz").contains(key.code);
  return taken || key == Key{mapgen::key::escape};
}

std::vector<Binding> read_bindings(const mapgen::Node& table) {
  const auto& names = names_of_enum<Action>;
  table.allow_keys(names);
  std::vector<Binding> bindings;
  std::map<Key, std::string_view> owners;
  for (const mapgen::Node& entry : table.table()) {
    Binding& binding = bindings.emplace_back();
    binding.action = static_cast<Action>(std::ranges::find(names, entry.key) - names.begin());
    for (const mapgen::Node& name : entry.one_or_many()) {
      const auto [owner, fresh] = owners.emplace(read_key(name), entry.key);
      if (!fresh)
        name.fail(fmt::format("the key {} is already bound to {}; give each key one action",
                              mapgen::key_name(owner->first), owner->second));
      binding.keys.push_back(owner->first);
    }
  }
  return bindings;
}

KeyMap::KeyMap(std::string_view preset, std::span<const Binding> own) {
  for (const mapgen::Node& file : shipped_chain("keys", preset))
    for (const Binding& binding : read_bindings(file.at("bindings"))) bind(binding);
  for (const Binding& binding : own) bind(binding);
}

void KeyMap::bind(const Binding& binding) {
  for (std::vector<Key>& others : keys_)
    for (const Key key : binding.keys) std::erase(others, key);
  keys_[static_cast<int>(binding.action)] = binding.keys;
}

std::optional<Action> KeyMap::action(const Input& input) const {
  const Key* key = std::get_if<Key>(&input);
  if (key == nullptr) return std::nullopt;
  for (int i = 0; i < action_count; ++i)
    if (std::ranges::contains(keys_[i], *key)) return static_cast<Action>(i);
  if (*key == Key{mapgen::key::enter}) return Action::commands;
  return std::nullopt;
}

std::string KeyMap::name(Action action) const { return keys(action).empty() ? "" : mapgen::key_name(keys(action)[0]); }

std::string KeyMap::names(Action action) const {
  std::string all;
  for (const Key key : keys(action)) all += (all.empty() ? "" : " ") + mapgen::key_name(key);
  return all;
}

}  // namespace underweave
