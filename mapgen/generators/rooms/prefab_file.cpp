#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/document.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/legend_file.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/generators/prefab.hpp"

namespace mapgen {
namespace {

struct PrefabDrawing {
  int line = 1;
  std::vector<std::string> rows;
};

/// The runs of lines between blank ones, without their common indent or any space at their ends.
std::vector<PrefabDrawing> prefab_drawings(std::string_view text) {
  std::vector<PrefabDrawing> drawings;
  int number = 0;
  for (const std::string_view line : split_lines(without_byte_order_mark(text))) {
    ++number;
    if (trimmed(line).empty()) continue;
    if (drawings.empty() || drawings.back().line + std::ssize(drawings.back().rows) < number)
      drawings.push_back({number, {}});
    drawings.back().rows.emplace_back(trimmed_right(line));
  }
  for (PrefabDrawing& drawing : drawings) {
    std::size_t indent = std::string::npos;
    for (const std::string& row : drawing.rows) indent = std::min(indent, row.find_first_not_of(" \t"));
    for (std::string& row : drawing.rows) row.erase(0, indent);
  }
  return drawings;
}

std::vector<Prefab> plain_prefabs(TextFile file) {
  std::vector<Prefab> prefabs;
  for (PrefabDrawing& drawing : prefab_drawings(file.text)) {
    prefabs.push_back({fmt::format("prefab {}", prefabs.size() + 1), std::move(drawing.rows)});
    if (const auto fault = prefab_fault(prefabs.back()))
      throw BadDocument(fmt::format("{}:{}: {}", printable(file.path), drawing.line, *fault));
  }
  return prefabs;
}

Prefab described_prefab(const Node& node, const std::vector<TileKind>& tiles) {
  node.allow_keys({"name", "rows", "door", "copies", "doorways", "turn"});
  const Node& rows = node.at("rows");
  auto drawings = prefab_drawings(rows.string());
  if (drawings.size() != 1) rows.fail("'rows' takes one drawing, with no blank line in it");
  Prefab prefab{node.at("name").string(), std::move(drawings[0].rows), tiles};
  if (const Node* door = node.find("door")) prefab.door = door->character();
  prefab.copies = node.integer_or("copies", prefab.copies, 0, 10'000);
  prefab.doorways = node.integer_or("doorways", prefab.doorways, 1, 100);
  prefab.turn = node.boolean_or("turn", prefab.turn);
  if (const auto fault = prefab_fault(prefab)) rows.fail(*fault);
  return prefab;
}

std::vector<Prefab> described_prefabs(const Node& document) {
  document.allow_keys({"tile", "prefab"});
  const std::vector<TileKind> tiles = read_tile_kinds(document);
  std::vector<Prefab> prefabs;
  for (const Node& node : document.at("prefab").one_or_many()) prefabs.push_back(described_prefab(node, tiles));
  return prefabs;
}

}  // namespace

std::vector<Prefab> parse_prefabs(TextFile file) {
  auto prefabs =
      lowercase(file.path).ends_with(".toml") ? described_prefabs(parse_document(file)) : plain_prefabs(file);
  if (prefabs.empty()) throw BadDocument(fmt::format("{}:1: there is no room here; draw one", printable(file.path)));
  return prefabs;
}

std::vector<Prefab> load_prefabs(const std::string& path) {
  return parse_prefabs({path, read_file(path, max_prefab_file_bytes)});
}

}  // namespace mapgen
