#include "game/floors/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "game/content/wording.hpp"
#include "game/floors/build.hpp"
#include "game/floors/claim/host_floor.hpp"
#include "game/floors/seams.hpp"
#include "game/floors/survey.hpp"
#include "game/protocol/knowledge.hpp"
#include "mapgen/export/json.hpp"

namespace underweave {
namespace {

using mapgen::json_string;

std::string full_item_name(const Content& content, const Item& item) {
  return item_name(content, {.item = item.kind,
                             .kind = content[item.kind].kind,
                             .count = item.count,
                             .level = item.level,
                             .rune = item.rune});
}

std::string floor_heading(const Content& content, const mapgen::Seed& seed, const Floor& floor) {
  return fmt::format("Depth {}: {} (floor {})\n", floor.depth, content[floor.def].name,
                     floor_code(content, seed, floor.depth));
}

/// Doors of every sort are walkable, as in mapgen's maps; what kills is not.
bool is_passable(const Content& content, TerrainId id) {
  const TerrainDef& terrain = content[id];
  if (terrain.walkable()) return terrain.hazard < Hazard::deadly;
  if (terrain.found_as) return content[terrain.found_as].walkable();
  const auto opens_it = [&](const TerrainDef& other) {
    return std::ranges::any_of(other.abilities, [&](const Ability& ability) {
      return std::ranges::any_of(ability.effects, [&](const Effect& effect) {
        return effect.does == EffectKind::terrain && effect.only_on == id && content[effect.terrain].safe() &&
               ability.on < Trigger::fire;
      });
    });
  };
  return (key_for(terrain) && content[key_for(terrain)].kind == ItemKind::key) ||
         std::ranges::any_of(content.terrain, opens_it);
}

/// Each terrain gets a character of its own: the commoner keeps its glyph, and the rest take spare ones.
mapgen::Map tile_map(const Content& content, const mapgen::Seed& seed, const Floor& floor) {
  constexpr std::string_view spares =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&()*/;?@[]^_`{|}";
  mapgen::Map map{.generator = std::string(name_of(content[floor.def].kind)),
                  .seed = seed,
                  .topology = floor.topology,
                  .tiles = Layer<char>(floor.topology.size),
                  .markers = {{"entrance", floor.entrance}, {"exit", floor.exit}},
                  .heights = floor.heights,
                  .cliffs = floor.cliffs};
  std::array<int, 256> cells{};
  for (const TerrainId id : floor.terrain) ++cells[id.index];
  std::vector<TerrainId> used = content.ids<TerrainId>();
  std::erase_if(used, [&](TerrainId id) { return cells[id.index] == 0; });
  std::ranges::stable_sort(used, {}, [&](TerrainId id) { return -cells[id.index]; });
  std::array<char, 256> tiles{};
  std::set<char> taken;
  for (const TerrainId id : used)
    if (taken.insert(content[id].glyph).second) tiles[id.index] = content[id].glyph;
  for (const TerrainId id : used) {
    for (std::size_t i = 0; tiles[id.index] == 0; ++i)
      if (taken.insert(spares[i]).second || i + 1 == spares.size()) tiles[id.index] = spares[i];
    map.legend.define({tiles[id.index], content[id].name, is_passable(content, id), content[id].colour});
  }
  std::ranges::transform(floor.terrain, map.tiles.begin(), [&](TerrainId id) { return tiles[id.index]; });
  if (content[floor.def].kind == FloorKind::maze && has_maze(floor)) map.maze = maze_of(content, floor);
  if (!floor.living.island.empty()) map.tiling = recipe_map(content, seed, floor).tiling;
  return map;
}

template <class Range, class Write>
std::string json_array(const Range& range, Write&& write) {
  std::vector<std::string> parts;
  parts.reserve(std::size(range));
  for (const auto& element : range) parts.push_back(write(element));
  return fmt::format("[{}]", fmt::join(parts, ","));
}

}  // namespace

std::string floor_text(const Content& content, const mapgen::Seed& seed, const Floor& floor) {
  Layer<char> glyphs(floor.topology.size);
  std::map<char, std::set<std::string>> legend;
  const auto draw = [&](Point p, const Entry& entry) {
    glyphs[p] = entry.glyph;
    if (entry.glyph != ' ') legend[entry.glyph].insert(entry.name);
  };
  mapgen::for_each_point(glyphs.size(), [&](Point p) { draw(p, content[floor.terrain[p]]); });
  mapgen::for_each_point(floor.claim ? glyphs.size() : Size{}, [&](Point p) {
    if (const char plot = floor.claim->plots[p]; plot != no_plot)
      draw(p, {.name = fmt::format("region {}", plot), .glyph = plot});
  });
  if (floor.claim) legend.erase(content[content[floor.def].claim->plot].glyph);
  for (const Loot& loot : floor.loot) draw(loot.at, content[loot.item.kind]);
  for (const Actor& monster : floor.monsters) draw(monster.at, content[monster.kind]);
  draw(floor.entrance, {.name = "you", .glyph = '@'});

  const bool hex = floor.topology.grid == mapgen::Grid::hex;
  std::string text = floor_heading(content, seed, floor) + '\n';
  for (int y = 0; y < glyphs.size().height; ++y) {
    std::string row = fmt::format("{}{}", hex && y % 2 == 1 ? " " : "", fmt::join(glyphs.row(y), hex ? " " : ""));
    text += row.erase(row.find_last_not_of(' ') + 1) + '\n';
  }
  text += '\n';
  for (const auto& line : legend) text += fmt::format("{} {}\n", line.first, fmt::join(line.second, ", "));
  return text;
}

std::string floor_json(const Content& content, const mapgen::Seed& seed, const Floor& floor) {
  const FloorDef& def = content[floor.def];
  const std::string monsters = json_array(floor.monsters, [&](const Actor& monster) {
    return fmt::format(R"({{"name":{},"x":{},"y":{},"health":{},"side":"{}","mood":"{}"}})",
                       json_string(content[monster.kind].name), monster.at.x, monster.at.y, monster.health,
                       name_of(monster.side), name_of(monster.mood));
  });
  const std::string items = json_array(floor.loot, [&](const Loot& loot) {
    const Item& item = loot.item;
    return fmt::format(
        R"({{"name":{},"x":{},"y":{},"kind":"{}","count":{},"level":{},"rune":{},"price":{},"offer":{}}})",
        json_string(content[item.kind].name), loot.at.x, loot.at.y, name_of(content[item.kind].kind), item.count,
        item.level, item.rune ? json_string(content[item.rune].name) : "null", loot.price, loot.offer);
  });
  std::string extra = fmt::format(
      R"({{"code":"{}","depth":{},"kind":"{}","name":{},"monsters":{},"items":{},"vaults":{})",
      floor_code(content, seed, floor.depth), floor.depth, name_of(def.kind), json_string(def.name), monsters, items,
      json_array(floor.vaults, [&](VaultId vault) { return json_string(content[vault].name); }));
  if (floor.claim)
    extra += R"(,"boards":)" +
             json_array(claim_boards(content, floor), [](const mapgen::Map& board) { return mapgen::to_json(board); });
  // A phrase and its number are the same floor, and a code holds only the number.
  return mapgen::to_json(tile_map(content, seed.value, floor), extra + '}');
}

Holdings holdings_of(const Content& content, const Floor& floor) {
  Holdings holdings;
  for (const VaultId vault : floor.vaults) holdings.vaults.push_back(content[vault].name);
  for (const Loot& loot : floor.loot) {
    std::string& line = holdings.items.emplace_back(full_item_name(content, loot.item));
    if (loot.price > 0) line += fmt::format(" ({} coins)", loot.price);
    if (loot.offer != 0) line += " (one of a choice)";
  }
  if (floor.claim)
    for (const Item& prize : floor.claim->prizes.front().items)
      holdings.items.push_back(full_item_name(content, prize) + " (one of a choice, for first place)");
  std::map<std::string, int> counts;
  for (const Actor& monster : floor.monsters)
    ++counts[content[monster.kind].name + (profile_of(content, monster).has(Trait::captive) ? " (captive)" : "")];
  for (const auto& kind : counts)
    holdings.monsters.push_back(kind.second == 1 ? kind.first : fmt::format("{} x{}", kind.first, kind.second));
  return holdings;
}

std::string holdings_text(const Content& content, const mapgen::Seed& seed, const Floor& floor) {
  const Holdings holdings = holdings_of(content, floor);
  std::string text = floor_heading(content, seed, floor);
  const auto list = [&](std::string_view label, const std::vector<std::string>& names) {
    if (!names.empty()) text += fmt::format("  {:<9} {}\n", label, fmt::join(names, ", "));
  };
  list("vaults:", holdings.vaults);
  list("items:", holdings.items);
  list("monsters:", holdings.monsters);
  return text;
}

}  // namespace underweave
