#include "game/rules/statuses.hpp"
#include "game/rules/terrain.hpp"
#include "tests/game/floors/visit.hpp"
#include "tests/support/catch.hpp"

namespace underweave {
namespace {

Visit visit_vault(std::string_view name) { return Visit(without_monsters(vault_named(name))); }

/// The first item that cannot be walked to.
Point shut_prize(Visit& visit) {
  return std::ranges::find_if(visit.floor().loot, [&](const Loot& loot) { return !visit.can_walk_to(loot.at); })->at;
}

/// A column and row of the vault's drawing.
Point in_vault(int x, int y) { return {x + 3, y + 3}; }

bool suffers(Visit& visit, std::string_view status) { return has_status(visit.you(), named<StatusId>(status)); }

TEST_CASE("every vault has a way in, and holds something") {
  for (const VaultDef& vault : shipped_content().vaults) {
    INFO(vault.name);
    const Floor floor = vault_named(vault.name);
    const auto outside = walk_from(floor, floor.entrance, [](const TerrainDef& terrain) {
      return terrain.walkable() || terrain.is(TerrainFlag::notable) || terrain.disguise || terrain.name == "wall";
    });
    for (const Loot& loot : floor.loot) CHECK(lists(outside, loot.at));
    const bool has_feature =
        std::ranges::any_of(floor.terrain, [](TerrainId id) { return shipped_content()[id].is(TerrainFlag::notable); });
    CHECK((has_feature || !floor.loot.empty() || !floor.monsters.empty()));
  }
}

TEST_CASE("a key opens the armoury, which gives one weapon of three") {
  Visit visit = visit_vault("armoury");
  REQUIRE(visit.floor().loot.size() == 3);
  CHECK(mentions(error_of([&] { visit.walk_into("locked door"); }), "needs an iron key"));
  visit.give("iron key");
  const Point prize = shut_prize(visit);
  CHECK(visit.walk_into("locked door").can_walk_to(prize));
  CHECK(visit.walk_into(prize).send({Verb::take}).floor().loot.empty());
}

TEST_CASE("one brass key opens one of two doors, and one latch one of three cells") {
  Visit fork = visit_vault("forked lock");
  fork.walk_into(fork.floor().loot.back().at).walk_into("brass door");
  CHECK(mentions(error_of([&] { fork.walk_into("brass door"); }), "needs a brass key"));
  Visit cells = visit_vault("three cells");
  CHECK(cells.walk_into("latch").count("gate") == 2);
  CHECK(cells.count("latch") == 0);
}

TEST_CASE("each puzzle opens to what lies outside it") {
  const auto opens = [](std::string_view name, auto&& solve) {
    INFO(name);
    Visit visit = visit_vault(name);
    const Point prize = shut_prize(visit);
    solve(visit);
    CHECK(visit.wait(15).can_walk_to(prize));
  };
  opens("menagerie", [](Visit& visit) { visit.walk_into("lever"); });
  opens("cracked tomb", [](Visit& visit) { visit.walk_into("cracked wall"); });
  opens("priest hole", [](Visit& visit) { visit.walk_into("secret door"); });
  opens("barricade", [](Visit& visit) { visit.stand_at(in_vault(10, 2)).hurl("fire pot", visit.find("barricade")); });
  opens("cold hearth",
        [](Visit& visit) { visit.stand_at(in_vault(7, 4)).hurl("potion of flame", visit.find("cold hearth")); });
  opens("far plate", [](Visit& visit) { visit.stand_at(in_vault(5, 4)).hurl("dart", visit.find("far plate")); });
  opens("lightning rod",
        [](Visit& visit) { visit.stand_at(in_vault(11, 2)).use("staff of lightning", visit.find("lightning rod")); });
  opens("lightning rod", [](Visit& visit) { visit.stand_at(in_vault(10, 2)).use("potion of storms"); });
  opens("lava moat", [](Visit& visit) { visit.stand_at(in_vault(1, 2)).hurl("potion of winter", in_vault(5, 2)); });
  opens("powder magazine", [](Visit& visit) { visit.stand_at(in_vault(1, 2)).hurl("fire pot", in_vault(6, 2)); });
}

TEST_CASE("the hurrying gate stays open for the way through the brambles, and a lever lets one out") {
  Visit visit = visit_vault("hurrying gate");
  const Point gate = visit.find("gate");
  visit.walk_into("spring plate");
  SECTION("through") {
    while (visit.you().at.x <= gate.x) visit.send(Command::move(Direction::east));
    CHECK(visit.wait(5).count("gate") == 1);
    CHECK(visit.walk_into("lever").can_walk_to(visit.floor().entrance));
  }
  SECTION("the lever is pulled while the gate is still up") {
    visit.stand_at(gate + Point{1, 0}).walk_into("lever");
    CHECK(visit.wait(15).can_walk_to(visit.floor().entrance));
  }
  SECTION("round") {
    using enum Direction;
    for (const Direction step : {north, north_east, east, east, east, east, east, east, south_east})
      visit.send(Command::move(step));
    CHECK(mentions(error_of([&] { visit.send(Command::move(south_east)); }), "in the way"));
  }
}

TEST_CASE("each baited pedestal does what it says, once, and leaves a way out") {
  const auto springs = [](std::string_view name, std::string_view pedestal, auto&& sprung) {
    INFO(name);
    Visit visit = visit_vault(name);
    const int before = visit.count(pedestal);
    visit.walk_into(pedestal);
    CHECK(sprung(visit));
    CHECK(visit.count(pedestal) == before - 1);
    CHECK(visit.game.loot_at(visit.you().at) == nullptr);
    for (Actor& monster : visit.floor().monsters) remove_monster(visit.game, monster);
    CHECK(visit.wait(25).can_walk_to(visit.floor().entrance));
  };
  springs("cistern", "dripping pedestal", [](Visit& visit) { return visit.count("deep water") > 20; });
  springs("hayloft", "flint pedestal", [](Visit& visit) { return visit.count("ash") > 0; });
  springs("fume cupboard", "stained pedestal", [](Visit& visit) { return suffers(visit, "poisoned"); });
  springs("gallery", "watched pedestal", [](Visit& visit) { return visit.population("caryatid") == 3; });
  springs("rotten floor", "creaking pedestal", [](Visit& visit) { return visit.count("rotten boards") == 0; });
  springs("barracks", "belled pedestal", [](Visit& visit) { return mentions(visit.log, "bell"); });
  springs("duelling ring", "champion's pedestal",
          [](Visit& visit) { return visit.count("gate") == 0 && !visit.can_walk_to(visit.floor().entrance); });
  springs("hall of greed", "knotted pedestal", [](Visit& visit) { return !visit.floor().monsters.empty(); });
  springs("idol's niche", "glaring pedestal", [](Visit& visit) { return suffers(visit, "blinded"); });
}

TEST_CASE("each altar keeps its bargain, once") {
  const auto bargains = [](std::string_view name, std::string_view altar, auto&& kept) {
    INFO(name);
    Visit visit = visit_vault(name);
    visit.you().max_health = 100;
    visit.you().health = 50;
    visit.give("potion of healing");
    visit.give("potion of fury");
    visit.walk_into(altar);
    CHECK(kept(visit));
    CHECK(visit.count(altar) == 0);
  };
  bargains("blood font", "blood font",
           [](Visit& visit) { return visit.you().max_health > 100 && suffers(visit, "weakened"); });
  bargains("offering bowl", "offering bowl", [](Visit& visit) { return visit.floor().loot.size() == 1; });
  bargains("naming stone", "naming stone",
           [](Visit& visit) { return is_identified(visit.game, named<ItemId>("potion of fury")); });
  bargains("hall of mirrors", "tall mirror",
           [](Visit& visit) { return suffers(visit, "invisible") && suffers(visit, "silenced"); });
  bargains("wayside fountain", "fountain", [](Visit& visit) { return visit.you().health == 100; });
  bargains("fates' knot", "fates' knot",
           [](Visit& visit) { return suffers(visit, "warded") && suffers(visit, "doomed"); });
}

}  // namespace
}  // namespace underweave
