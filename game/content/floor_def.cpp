#include "game/content/floor_def.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/content/reader.hpp"
#include "game/content/validate.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr int longest_drawing_side = 128;
constexpr int most_patches = 200;
constexpr int largest_patch = 1000;

void check_spot(const Content& content, const Entry& entry, const Spot& spot) {
  if (!spot.terrain) return;
  const TerrainDef& terrain = content[spot.terrain];
  require(!terrain.is(TerrainFlag::cloud), entry, fmt::format("lays the cloud '{}' as ground", terrain.name));
  require(terrain.walkable() || (!spot.has_item() && !spot.has_creature()), entry,
          fmt::format("puts something inside '{}', where nothing can be", terrain.name));
}

void check_spots(const Content& content, const Entry& entry, const SpotTable& tiles,
                 const std::vector<Dressing>& dressing) {
  for (const auto& tile : tiles.entries) check_spot(content, entry, tile.second);
  for (const Dressing& one : dressing) {
    check_spot(content, entry, one.put);
    check_spot(content, entry, {.terrain = one.rim});
    require(one.times.high <= most_patches && one.size.low >= 1 && one.size.high <= largest_patch, entry,
            fmt::format("takes 'times' up to {} and a 'size' of 1 to {}", most_patches, largest_patch));
  }
}

void check_drawing(const Content& content, const Entry& entry, const Drawing& drawing, const SpotTable& tiles) {
  for (const std::string& row : drawing.rows)
    for (const char tile : row)
      require(tile == ' ' || tiles.find(tile) != nullptr || content.building.tiles.find(tile) != nullptr, entry,
              fmt::format("draws '{}', which means nothing; add it to 'tiles'", tile));
}

void check_rule(const Content& content, const FloorDef& floor, const LivingRule& rule) {
  using enum RuleKind;
  const auto needs = [&](bool holds, std::string_view what) {
    require(holds, floor, fmt::format("has the living rule '{}', which needs {}", name_of(rule.does), what));
  };
  const auto terrains = std::ssize(rule.terrain);
  needs(rule.every >= 1, "'every' of 1 or more");
  needs(rule.phase <= std::ssize(floor.phases), "a 'phase' that is one of the floor's 'phases'");
  for (const TerrainId terrain : rule.terrain) check_spot(content, floor, {.terrain = terrain});
  if (rule.does == moss) needs(terrains == 3, "three in 'terrain': shoots, grown and dead");
  if (rule.does == reweave || rule.does == weave)
    needs(terrains == 2 && !content[rule.terrain[0]].walkable() && content[rule.terrain[1]].safe(),
          "two in 'terrain': a wall and safe ground");
  if (rule.does == moss || rule.does == relief || rule.does == plots)
    needs(std::ranges::all_of(rule.terrain, [&](TerrainId id) { return content[id].safe(); }), "safe 'terrain'");
  if (rule.does == relief || rule.does == plots) needs(terrains >= 2 && terrains <= 4, "two to four in 'terrain'");
  if (rule.does == opening || rule.does == weave || rule.does == relief || rule.does == plots)
    needs(floor.hall && rule.phase > 0 && rule.amount <= 100, "a 'hall', a 'phase' and an 'amount' up to 100");
  if (rule.does == pulse || rule.does == opening || rule.does == plots) {
    needs(rule.ability && rule.ability->aim == Aim::self && !rule.called.empty(),
          "an 'ability' with no 'aim', and 'called'");
    check_abilities(content, floor, {*rule.ability});
  }
}

void check_floor(const Content& content, const FloorDef& floor) {
  if (floor.kind == FloorKind::split) return;
  require(floor.recipe.has_value() == floor.drawing.rows.empty(), floor, "needs a 'recipe' or a 'drawing', not both");
  require(floor.sight >= 1 && floor.sight <= 60, floor, "takes a 'sight' of 1 to 60");
  require(floor.vaults.high <= 12 && floor.monsters <= 500 && floor.items <= 500, floor,
          "takes up to 12 'vaults', and up to 500 percent of 'monsters' and 'items'");
  require(content[terrain_for(content, floor, '.')].safe(), floor, "needs safe ground for the tile '.'");
  check_spots(content, floor, floor.tiles, floor.dressing);
  check_drawing(content, floor, floor.drawing, floor.tiles);
  for (const LivingRule& rule : floor.living) check_rule(content, floor, rule);
  if (!floor.hall) return;
  const Hall& hall = *floor.hall;
  require(hall.columns >= 4 && hall.rows >= 4 && hall.width >= 1 &&
              floor.drawing.size().contains(
                  {hall.x + hall.columns * (hall.width + 1), hall.y + hall.rows * (hall.width + 1)}),
          floor, "needs a 'hall' of at least 4 columns and 4 rows that lies within its 'drawing'");
}

void check_building(const Content& content) {
  const Building& building = content.building;
  const Entry entry{.name = "building", .origin = building.origin};
  for (const std::vector<Range>* counts : {&building.monster_groups, &building.finds})
    require(std::ssize(*counts) == last_depth && std::ranges::all_of(*counts, [](Range r) { return r.high <= 99; }),
            entry, fmt::format("needs {} numbers up to 99 in 'monster_groups' and in 'finds'", last_depth));
  require(building.grades.size() == 3, entry, "needs three 'grades': common, fine and rare");
  for (const GradeOdds& odds : building.grades)
    require(odds.level.high <= 20 && odds.level_per_depth <= 100, entry,
            "takes a 'level' up to 20 and a 'level_per_depth' up to 100");
  for (const char tile : {'#', '.', '+', '<', '>'})
    require(building.tiles.find(tile) != nullptr && building.tiles.find(tile)->terrain, entry,
            fmt::format("needs terrain for the tile '{}'", tile));
  check_spots(content, entry, building.tiles, building.dressing);
  require(building.seal && content[building.seal].safe() && building.tutorial, entry,
          "needs a 'tutorial', and safe terrain as the 'seal'");
  for (const Guardian& guardian : building.guardians)
    require(guardian.monster && content[guardian.monster].traits.has(Trait::guardian), entry,
            "needs a 'monster' with the trait 'guardian' in each of 'guardians'");
}

}  // namespace

const Spot* SpotTable::find(char tile) const {
  const auto found = std::ranges::find(entries, tile, &std::pair<char, Spot>::first);
  return found == entries.end() ? nullptr : &found->second;
}

const Spot* spot_for(const Content& content, const FloorDef& floor, char tile) {
  const Spot* own = floor.tiles.find(tile);
  return own != nullptr ? own : content.building.tiles.find(tile);
}

const Spot* spot_for(const Content& content, const FloorDef& floor, const VaultDef& vault, char tile) {
  if (const Spot* own = vault.tiles.find(tile)) return own;
  return tile == '#' || tile == '.' || tile == '+' ? spot_for(content, floor, tile) : content.building.tiles.find(tile);
}

TerrainId terrain_for(const Content& content, const FloorDef& floor, char tile) {
  for (const Spot* spot : {spot_for(content, floor, tile), floor.tiles.find('.')})
    if (spot != nullptr && spot->terrain) return spot->terrain;
  return content.building.tiles.find('.')->terrain;
}

void Reader::read(const Node& node, Spot& value) const {
  if (node.type == Node::Type::string) return read(node, value.terrain);
  read<Spot>(node, value);
}

void Reader::read(const Node& node, SpotTable& value) const {
  for (const Node& entry : node.table()) {
    if (entry.key.size() != 1 || entry.key[0] < ' ' || entry.key[0] > '~')
      entry.fail(fmt::format("'{}' is not a tile; write one ASCII character in quotes", mapgen::printable(entry.key)));
    std::erase_if(value.entries, [&](const auto& known) { return known.first == entry.key[0]; });
    read(entry, value.entries.emplace_back(entry.key[0], Spot{}).second);
  }
}

void Reader::read(const Node& node, Drawing& value) const {
  std::vector<std::string_view> lines;
  std::size_t indent = std::string_view::npos;
  std::size_t width = 0;
  for (std::string_view line : mapgen::split_text(node.string(), '\n')) {
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    if (line.empty()) continue;
    if (std::ranges::any_of(line, [](char tile) { return tile < ' ' || tile > '~'; }))
      node.fail("a drawing takes plain ASCII characters, and spaces rather than tabs");
    indent = std::min(indent, line.find_first_not_of(' '));
    width = std::max(width, line.size());
    lines.push_back(line);
  }
  value.rows.clear();
  for (const std::string_view line : lines) value.rows.emplace_back(line.substr(indent)).resize(width - indent, ' ');
  const auto [columns, rows] = value.size();
  if (std::min(columns, rows) < 3 || std::max(columns, rows) > longest_drawing_side)
    node.fail(fmt::format("a drawing takes 3 to {} rows and columns", longest_drawing_side));
}

void validate_floors(const Content& content) {
  check_building(content);
  for (const FloorDef& floor : content.floors) check_floor(content, floor);
  for (const VaultDef& vault : content.vaults) {
    require(!vault.drawing.rows.empty(), vault, "needs a 'drawing'");
    check_spots(content, vault, vault.tiles, vault.outside);
    check_drawing(content, vault, vault.drawing, vault.tiles);
  }
  for (int depth = 1; depth <= last_depth; ++depth)
    require(std::ranges::any_of(content.floors,
                                [depth](const FloorDef& def) { return def.weight > 0 && def.depths.contains(depth); }),
            {.name = "building", .origin = content.building.origin}, fmt::format("has no floor for depth {}", depth));
}

}  // namespace underweave
