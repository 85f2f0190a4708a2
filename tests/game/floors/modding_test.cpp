#include <fmt/format.h>

#include "mapgen/core/files.hpp"
#include "tests/game/floors/visit.hpp"
#include "tests/support/catch.hpp"

namespace underweave {
namespace {

std::string floor_mod_fault(const std::string& text) {
  return error_of([&] { check_floors(load_content({{"mod.toml", text}})); });
}

std::string modded_floor(std::string_view keys) {
  return fmt::format("[[floors]]\nname = 'test'\ndescription = 'A test.'\ndepths = 2\n{}\n", keys);
}

TEST_CASE("the examples in the manual build, and turn up in runs") {
  const std::string page = mapgen::read_file("docs/modding-floors.md", 1 << 20);
  std::string text;
  for (std::size_t at = 0; (at = page.find("```toml\n", at)) != std::string::npos; at += 8)
    text += page.substr(at + 8, page.find("```", at + 8) - at - 8);
  const Content content = load_content({{"mod.toml", text}});
  REQUIRE(content.floors.size() > shipped_content().floors.size());
  REQUIRE(content.vaults.size() > shipped_content().vaults.size());
  bool met_floor = false;
  bool met_vault = false;
  for (int i = 0; i < 400 && !(met_floor && met_vault); ++i) {
    const Floor floor = build_floor(content, i / 4, i % 4 + 1);
    met_floor = met_floor || floor.def.index + 1U == content.floors.size();
    for (const VaultId vault : floor.vaults) met_vault = met_vault || vault.index + 1U == content.vaults.size();
  }
  CHECK(met_floor);
  CHECK(met_vault);
}

TEST_CASE("a drawing reads alike with CRLF, any indent and blank lines") {
  const auto rows_of = [](std::string_view drawing) {
    const std::string text = fmt::format("[[vaults]]\nname = 'v'\ndescription = 'V.'\ndrawing = '''{}'''", drawing);
    return load_content({{"mod.toml", text}}).vaults.back().drawing.rows;
  };
  CHECK(rows_of("\n###\n#.+\n ##\n") == std::vector<std::string>{"###", "#.+", " ##"});
  CHECK(rows_of("\r\n\r\n    ###  \r\n    #.+\r\n     ##\r\n  ") == rows_of("\n###\n#.+\n ##\n"));
}

TEST_CASE("a floor that cannot work is refused with its file and line") {
  const std::string caves = "recipe = { size = '30x20', step = [{ use = 'caves' }] }\n";
  CHECK(floor_mod_fault(modded_floor(caves)).empty());
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "needs a 'recipe' or a 'drawing'"},
      {"recipe = { step = [{ use = 'cavez' }] }", "did you mean 'caves'"},
      {"recipe = { step = [{ use = 'caves', fill = 99 }] }", "fill"},
      {"recipe = { step = [{ use = 'caves', size = '300x300' }] }", "sides of 3 to"},
      {"recipe = { step = [{ use = 'rooms', prefabs = 'rooms.txt' }] }", "cannot read files"},
      {"recipe = { step = [{ use = 'town' }] }", "which means nothing"},
      {"recipe = { dungeon = false, size = '30x20', step = [{ use = 'caves' }] }", "needs an entrance"},
      {"recipe = 3", "recipe"},
      {caves + "tiles = { '.' = 'lava' }", "safe ground"},
      {caves + "tiles = { ab = 'lava' }", "not a tile"},
      {caves + "dressing = [{ put = 'fire' }]", "cloud"},
      {caves + "dressing = [{ put = { terrain = 'wall', item = 'dart' } }]", "inside 'wall'"},
      {caves + "living = [{ does = 'moss' }]", "three in 'terrain'"},
      {caves + "living = [{ does = 'pulse' }]", "'ability'"},
      {caves + "living = [{ does = 'plots', terrain = ['floor', 'sand'] }]", "'hall'"},
      {"weight = 0\ndrawing = '''\n#####\n#<#>#\n#####'''", "no safe walk"},
      {"drawing = '''\n#####\n#<q>#\n#####'''", "draws 'q'"},
      {"drawing = '''\n#####\n#<\t>#\n#####'''", "tabs"},
  };
  for (const auto& one : cases) {
    const std::string fault = floor_mod_fault(modded_floor(one.first));
    INFO(one.first << " gave " << fault);
    CHECK(fault.starts_with("mod.toml:"));
    CHECK(mentions(fault, one.second));
  }
}

}  // namespace
}  // namespace underweave
