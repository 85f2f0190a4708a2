#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/content/packed.hpp"
#include "game/content/reader.hpp"
#include "game/content/validate.hpp"
#include "mapgen/core/hash.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

using mapgen::Node;

std::uint64_t digest_of(const Node& node, std::uint64_t digest) {
  digest =
      mapgen::hash_bytes(fmt::format("{} {} {} {}", node.key, node.number, node.children.size(), node.text), digest);
  for (const Node& child : node.children) digest = digest_of(child, digest);
  return digest;
}

/// An entry of a file, and the definition that it fills.
struct Placement {
  const Node* node;
  std::size_t index;
};

/// Gives each entry under `key` a named place in `table`: a new one, or that of an earlier set of files.
template <class Def>
std::vector<Placement> place_entries(std::span<const Node> files, std::string_view key, std::vector<Def>& table) {
  constexpr std::size_t capacity = std::is_same_v<Def, TerrainDef> ? TerrainId::none : 4000;
  std::map<std::string, Placement> places;
  for (std::size_t i = 0; i < table.size(); ++i) places[mapgen::lowercase(table[i].name)] = {nullptr, i};
  std::vector<Placement> placements;
  for (const Node& file : files) {
    const Node* entries = file.find(key);
    if (entries == nullptr) continue;
    for (const Node& entry : entries->one_or_many()) {
      const std::string name = mapgen::printable(mapgen::trimmed(entry.at("name").string()));
      const auto characters = std::ranges::count_if(name, [](char byte) { return (byte & 0xc0) != 0x80; });
      if (characters < 1 || characters > 40) entry.at("name").fail("a name takes 1 to 40 characters");
      const auto [found, is_new] = places.try_emplace(mapgen::lowercase(name), Placement{nullptr, table.size()});
      if (const Node* first = found->second.node)
        entry.fail(fmt::format("'{}' is already defined at {}:{}", name, *first->file, first->line));
      if (is_new && table.size() == capacity) entry.fail(fmt::format("there is room for only {} {}", capacity, key));
      if (is_new) table.emplace_back().name = name;
      table[found->second.index].origin = fmt::format("{}:{}", *entry.file, entry.line);
      found->second.node = &entry;
      placements.push_back(found->second);
    }
  }
  return placements;
}

/// Names come first, so that any entry can refer to any other.
void lay_over(Content& content, std::span<const Node> files) {
  for (const Node& file : files) file.allow_keys(names_of_fields<Content>);
  std::map<std::string_view, std::vector<Placement>> placements;
  for_each_field(content, [&](std::string_view key, auto& member) {
    if constexpr (!HasFields<std::decay_t<decltype(member)>>) placements[key] = place_entries(files, key, member);
  });
  const Reader reader(content);
  for_each_field(content, [&](std::string_view key, auto& member) {
    if constexpr (HasFields<std::decay_t<decltype(member)>>) {
      for (const Node& file : files)
        if (const Node* table = file.find(key)) {
          reader.read(*table, member);
          member.origin = fmt::format("{}:{}", *table->file, table->line);
        }
    } else {
      for (const Placement& placement : placements[key]) {
        reader.read(*placement.node, member[placement.index]);
      }
    }
  });
}

}  // namespace

bool is_content_path(std::string_view path) {
  return mapgen::lowercase(path).ends_with(".toml") && !path.starts_with("themes/") && !path.starts_with("keys/");
}

// Not validated here, to start sooner: the tests, check-data and every load of a mod do that.
const Content& shipped_content() {
  static const Content content = [] {
    std::vector<Node> files;
    for (const mapgen::TextFile& file : packed_files())
      if (is_content_path(file.path)) files.push_back(unpack_document(file));
    Content loaded;
    lay_over(loaded, files);
    return loaded;
  }();
  return content;
}

Content load_content(std::vector<ModFile> mods) {
  Content content = shipped_content();
  std::vector<Node> files;
  for (const ModFile& mod : mods) {
    files.push_back(mapgen::parse_document({mod.path, mod.text}));
    content.digest = digest_of(files.back(), content.digest);
  }
  lay_over(content, files);
  validate(content);
  content.mods = std::move(mods);
  return content;
}

}  // namespace underweave
