#include "game/content/content.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "game/content/describe.hpp"
#include "game/content/packed.hpp"
#include "game/content/wording.hpp"
#include "mapgen/core/files.hpp"
#include "tests/support/catch.hpp"

using namespace underweave;

namespace {

std::string complaint_about(const std::string& text) {
  return error_of([&] { load_content({{"mod.toml", text}}); });
}

std::string outline_of(const mapgen::Node& node) {
  std::string outline = fmt::format("{}:{} {} {} = {}{} [", *node.file, node.line, static_cast<int>(node.type),
                                    node.key, node.text, node.number);
  for (const mapgen::Node& child : node.children) outline += outline_of(child);
  return outline + "]";
}

const std::string new_monster = "[[monsters]]\nname = \"gnat\"\ndescription = \"Small.\"\n";

/// All that a monster is, apart from its numbers, looks and where it lives.
std::string behaviour_of(const MonsterDef& monster) {
  std::string kind =
      fmt::format("{} {} {} {}", monster.traits.bits, monster.immune.bits, monster.weak.bits, monster.damage.high > 0);
  for (const Ability& ability : monster.abilities) {
    kind += fmt::format(" on {} {}", name_of(ability.on), name_of(ability.aim));
    for (const Effect& effect : ability.effects)
      kind += fmt::format(" {} {} {} {}", name_of(effect.does), name_of(effect.element), effect.status.index,
                          effect.terrain.index);
  }
  return kind;
}

}  // namespace

TEST_CASE("the shipped content is valid, and as deep as promised") {
  const Content content = load_content({});
  CHECK(content.monsters.size() >= 70);
  CHECK(content.items.size() >= 100);
  CHECK(content.statuses.size() >= 25);
}

TEST_CASE("no two fighting monsters differ only in numbers") {
  std::map<std::string, std::string> seen;
  for (const MonsterDef& monster : shipped_content().monsters) {
    if (monster.damage.high == 0 && monster.abilities.empty()) continue;
    const auto placed = seen.emplace(behaviour_of(monster), monster.name);
    CHECK(placed.first->second == monster.name);
  }
}

TEST_CASE("descriptions take their numbers from the data") {
  const Content content = load_content({{"mod.toml", R"([[items]]
name = "staff of embers"
charges = 3
recharge = 60
abilities = [{ aim = "bolt", range = 4, effects = [{ does = "damage", amount = "10..20", element = "fire", per_level = 50 }] }])"}});
  const ItemDef& staff = content[content.find<ItemId>("staff of embers")];
  CHECK(facts(content, staff, 2) == std::vector<std::string>{"Holds 4 uses, and regains one in 50 turns.",
                                                             "Use (4-cell bolt): 20-40 fire damage."});
  for (const ItemDef& item : content.items) {
    INFO(item.name);
    CHECK((!facts(content, item, 0).empty() || item.kind == ItemKind::key));
  }
}

TEST_CASE("a mod changes the keys that it gives, and adds what is new") {
  const Content& shipped = shipped_content();
  const Content content = load_content({{"mod.toml", "[[monsters]]\nname = \" Jackal\"\nhealth = 77\n" + new_monster}});
  const MonsterDef& jackal = content[content.find<MonsterId>("jackal")];
  CHECK(jackal.health == 77);
  CHECK(jackal.damage == shipped[shipped.find<MonsterId>("jackal")].damage);
  CHECK(content.monsters.size() == shipped.monsters.size() + 1);
  CHECK(content.digest != shipped.digest);
}

TEST_CASE("a mod's digest does not depend on how the file was saved") {
  const auto digest = [](const std::string& text) { return load_content({{"mod.toml", text}}).digest; };
  CHECK(digest(new_monster) ==
        digest("\xef\xbb\xbf# mine\r\n[[monsters]] \r\n\r\n name=\"gnat\"\r\ndescription = 'Small.'"));
  CHECK(digest(new_monster) != digest(new_monster + "health = 2"));
}

TEST_CASE("a mistake in content names its file, line and cause") {
  const std::vector<std::array<std::string, 3>> cases{
      {new_monster + "helth = 3", "mod.toml:4", "health"},
      {new_monster + "health = 0", "mod.toml:4", "9999"},
      {new_monster + "damage = \"5..2\"", "mod.toml:4", "low to high"},
      {new_monster + "colour = \"red\"", "mod.toml:4", "not a colour"},
      {new_monster + "escort = [\"jakal\"]", "mod.toml:4", "jackal"},
      {new_monster + "traits = [\"flys\"]", "mod.toml:4", "flies"},
      {new_monster + "abilities = [{ effects = [{ does = \"status\", amount = 2 }] }]", "mod.toml:4", "needs 'status'"},
      {new_monster + new_monster, "mod.toml:4", "already defined at mod.toml:1"},
      {"[[monsters]]\nname = \"gnat\"", "mod.toml:1", "description"},
      {"[[monster]]\nname = \"gnat\"", "mod.toml:1", "monsters"},
      {new_monster + R"(abilities = [{ on = "death", effects = [{ does = "summon", monster = "gnat", amount = 1 }] }])",
       "mod.toml:1", "endless loop"},
      {new_monster + R"(abilities = [{ on = "cold", radius = 1, effects = [{ does = "touch", element = "cold" }] }])",
       "mod.toml:1", "endless loop"},
  };
  for (const auto& mistake : cases) {
    const std::string complaint = complaint_about(mistake[0]);
    INFO(mistake[0] << "\ngave: " << complaint);
    CHECK(mentions(complaint, mistake[1]));
    CHECK(mentions(complaint, mistake[2]));
  }
}

TEST_CASE("a mod's text cannot drive the terminal") {
  const Content content =
      load_content({{"mod.toml", "[[monsters]]\nname = \"a\\u001b[2J\"\ndescription = \"b\\u0007\\nc\""}});
  CHECK(content.monsters.back().name == "a?[2J");
  CHECK(content.monsters.back().description == "b? c");
}

TEST_CASE("verbs agree with you") {
  CHECK(second_person("lashes out") == "lash out");
  CHECK(second_person("misses") == "miss");
  CHECK(second_person("is stuck") == "are stuck");
  CHECK(second_person("flies") == "fly");
  CHECK(second_person("dies") == "die");
  CHECK(second_person("goes up") == "go up");
  CHECK(plural_of("potion of life") == "potions of life");
}

TEST_CASE("what the build packed is what the files say") {
  REQUIRE(packed_files().size() > 10);
  for (const mapgen::TextFile& packed : packed_files()) {
    const mapgen::TextFile& file = *std::ranges::find(shipped_files(), packed.path, &mapgen::TextFile::path);
    CHECK(outline_of(unpack_document(packed)) == outline_of(mapgen::parse_document(file)));
  }
}

TEST_CASE("the modding guide's first mod loads") {
  const std::string guide = mapgen::read_file("docs/modding.md", 1 << 20);
  const std::size_t start = guide.find("```toml") + 7;
  const Content content = load_content({{"hive.toml", guide.substr(start, guide.find("```", start) - start)}});
  CHECK(content.monsters.back().name == "wax wasp");
  CHECK(content.items.back().name == "bee smoker");
  CHECK(content.floors.back().name == "the River's hive");
}

TEST_CASE("a name's length is counted in characters") {
  const auto complaint_at = [](int letters) {
    std::string name;
    for (int i = 0; i < letters; ++i) name += "ж";
    return complaint_about(fmt::format("[[monsters]]\nname = '{}'\ndescription = 'Long.'", name));
  };
  CHECK(complaint_at(40) == no_fault);
  CHECK(mentions(complaint_at(41), "1 to 40 characters"));
}

TEST_CASE("the modding guide names every effect, trait, trigger and key") {
  const std::string guide =
      mapgen::read_file("docs/modding.md", 1 << 20) + mapgen::read_file("docs/modding-floors.md", 1 << 20);
  const auto expect = [&](const auto&... lists) {
    for (const std::span<const std::string_view> names : {std::span<const std::string_view>(lists)...})
      for (const std::string_view name : names) {
        CAPTURE(name);
        CHECK(mentions(guide, fmt::format("`{}`", name)));
      }
  };
  expect(names_of_enum<EffectKind>, names_of_enum<Trait>, names_of_enum<Trigger>, names_of_enum<Aim>,
         names_of_enum<Condition>, names_of_enum<ItemKind>, names_of_enum<TerrainFlag>, names_of_enum<Hazard>);
  expect(names_of_fields<Ability>, names_of_fields<Effect>, names_of_fields<Powers>, names_of_fields<Stats>,
         names_of_fields<MonsterDef>, names_of_fields<ItemDef>, names_of_fields<RuneDef>, names_of_fields<StatusDef>,
         names_of_fields<TerrainDef>, names_of_fields<FloorDef>, names_of_fields<VaultDef>);
}
