#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "game/floors/report.hpp"
#include "game/floors/survey.hpp"
#include "tests/game/floors/visit.hpp"
#include "tests/support/catch.hpp"

namespace underweave {
namespace {

constexpr int swept_seeds = 30;

template <class Check>
void for_each_real_floor(Check&& check) {
  static const std::vector<Floor> floors = [] {
    std::vector<Floor> built;
    built.reserve(swept_seeds * last_depth);
    for (int i = 0; i < swept_seeds * last_depth; ++i)
      built.push_back(build_floor(shipped_content(), i / last_depth + 1, i % last_depth + 1));
    return built;
  }();
  for (std::size_t i = 0; i < floors.size(); ++i) {
    INFO(fmt::format("underweave floor --seed {} --depth {} --print", i / last_depth + 1, floors[i].depth));
    check(floors[i], static_cast<int>(i) / last_depth + 1);
  }
}

FloorKind kind_of(const Floor& floor) { return shipped_content()[floor.def].kind; }

TEST_CASE("every act has one floor by each builder, and the Loom comes last") {
  const Content& content = shipped_content();
  std::set<std::vector<FloorKind>> first_acts;
  for (int seed = 1; seed <= 300; ++seed) {
    std::vector<FloorKind> kinds;
    for (const FloorId id : floor_order(content, seed)) kinds.push_back(content[id].kind);
    INFO(seed);
    for (auto act = kinds.begin(); act + 1 != kinds.end(); act += floors_per_act) {
      REQUIRE(std::set(act, act + floors_per_act).size() == floors_per_act);
      REQUIRE(act[floors_per_act - 1] != FloorKind::split);
    }
    REQUIRE(kinds.front() == FloorKind::rooms);
    REQUIRE(kinds.back() == FloorKind::loom);
    REQUIRE(std::ranges::adjacent_find(kinds) == kinds.end());
    first_acts.emplace(kinds.begin(), kinds.begin() + floors_per_act);
  }
  CHECK(first_acts.size() == 12);
}

TEST_CASE("every floor has a safe walk to its keys, and with them to its exit") {
  for_each_real_floor([](const Floor& floor, int) {
    if (kind_of(floor) == FloorKind::split) return;
    const auto before_locks =
        walk_from(floor, floor.entrance, [](const TerrainDef& terrain) { return terrain.safe(); });
    int keys = 0;
    for (const Loot& loot : floor.loot) {
      if (shipped_content()[loot.item.kind].kind != ItemKind::key) continue;
      REQUIRE(lists(before_locks, loot.at));
      keys += loot.item.kind == named<ItemId>("iron key") ? 1 : 0;
    }
    REQUIRE(keys >= std::ranges::count(floor.terrain, named<TerrainId>("locked door")));
    REQUIRE(lists(walk_from(floor, floor.entrance,
                            [](const TerrainDef& terrain) {
                              return terrain.safe() || terrain.name == "locked door" || terrain.name == "great door";
                            }),
                  floor.exit));
  });
}

TEST_CASE("every floor is a small, sound world, with no monster beside the entrance") {
  for_each_real_floor([](const Floor& floor, int) {
    Visit visit(floor);
    REQUIRE(world_fault(shipped_content(), visit.game.world).value_or("") == no_fault);
    REQUIRE(floor.topology.size.width <= 61);
    REQUIRE(floor.topology.size.height <= 36);
    for (const Actor& monster : floor.monsters)
      if (monster.side == Side::monsters && floor.vaults.empty())
        REQUIRE(floor.topology.distance(monster.at, floor.entrance) > 2);
  });
}

TEST_CASE("guardians hold depths 5, 10 and 15, over bedrock") {
  for_each_real_floor([](const Floor& floor, int) {
    const bool guarded = floor.depth % floors_per_act == 0 || floor.depth == last_depth;
    REQUIRE(std::ranges::count_if(floor.monsters, [](const Actor& monster) {
              return shipped_content()[monster.kind].traits.has(Trait::guardian);
            }) == (guarded ? 1 : 0));
    if (!guarded) return;
    REQUIRE(floor.bedrock);
    for (const char* way_down : {"chasm", "stairs down"})
      REQUIRE(!std::ranges::contains(floor.terrain, named<TerrainId>(way_down)));
  });
}

TEST_CASE("a run holds each quota in full and no vault twice") {
  const Content& content = shipped_content();
  std::map<std::pair<int, std::string>, int> laid;
  for_each_real_floor([&](const Floor& floor, int seed) {
    for (const Loot& loot : floor.loot)
      if (loot.price == 0 && loot.offer == 0) ++laid[{seed, content[loot.item.kind].name}];
    for (const VaultId vault : floor.vaults) REQUIRE(++laid[{seed, "vault " + content[vault].name}] == 1);
  });
  for (const ItemDef& item : content.items)
    for (int seed = 1; item.quota > 0 && seed <= swept_seeds; ++seed) REQUIRE(laid[{seed, item.name}] == item.quota);
}

/// Adds what the abilities of those already met can make, until nothing is new.
void add_what_they_make(std::set<std::string>& met) {
  const Content& content = shipped_content();
  const auto follow = [&](const auto& defs) {
    for (const auto& def : defs)
      for (const Ability& ability : def.abilities)
        for (const Effect& effect : ability.effects) {
          if (met.contains(def.name) && effect.monster) met.insert(content[effect.monster].name);
          if (met.contains(def.name) && effect.item) met.insert(content[effect.item].name);
        }
  };
  for (std::size_t before = 0; before != met.size();) {
    before = met.size();
    follow(content.monsters);
    follow(content.items);
    follow(content.runes);
  }
}

TEST_CASE("every floor, vault, monster, item and rune turns up in real seeds") {
  const Content& content = shipped_content();
  std::set<std::string> met{content[content.tuning.player].name, content[content.tuning.hunter].name,
                            content[content.building.tutorial].name};
  for (const KitItem& kit : content.tuning.kit) met.insert(content[kit.item].name);
  std::vector<std::string> missing{"everything"};
  for (int seed = 1; seed <= 200 && !missing.empty(); ++seed) {
    for (int depth = 1; depth <= last_depth; ++depth) {
      const Floor floor = build_floor(content, seed, depth);
      met.insert(content[floor.def].name);
      for (const VaultId vault : floor.vaults) met.insert(content[vault].name);
      for (const Actor& monster : floor.monsters) met.insert(content[monster.kind].name);
      for (const Loot& loot : floor.loot) {
        met.insert(content[loot.item.kind].name);
        if (loot.item.rune) met.insert(content[loot.item.rune].name);
      }
    }
    add_what_they_make(met);
    missing.clear();
    const auto look_for = [&](const auto&... tables) {
      (std::ranges::for_each(tables,
                             [&](const Entry& def) {
                               if (!met.contains(def.name)) missing.push_back(def.name);
                             }),
       ...);
    };
    look_for(content.floors, content.vaults, content.monsters, content.items, content.runes);
  }
  CAPTURE(missing);
  CHECK(missing.empty());
  CHECK(content.vaults.size() >= 40);
}

TEST_CASE("the JSON of a floor is one of mapgen's maps, with what it holds") {
  for_each_real_floor([](const Floor& floor, int seed) {
    if (seed > 1) return;
    const auto json = nlohmann::json::parse(floor_json(shipped_content(), seed, floor));
    REQUIRE(json["kind"] == name_of(kind_of(floor)));
    REQUIRE(json["code"] == floor_code(shipped_content(), seed, floor.depth));
    REQUIRE(json["monsters"].size() == floor.monsters.size());
    REQUIRE(json["items"].size() == floor.loot.size());
    REQUIRE(json.contains("boards") == (kind_of(floor) == FloorKind::split));
    REQUIRE(json.contains("passages") == (kind_of(floor) == FloorKind::maze));
    REQUIRE(json.contains("hexes") == (kind_of(floor) == FloorKind::island));
    const auto rows = json["rows"].get<std::vector<std::string>>();
    int mislabelled = 0;
    mapgen::for_each_point(floor.topology.size, [&](Point p) {
      if (json["legend"][rows[p.y].substr(p.x, 1)]["name"] != shipped_content()[floor.terrain[p]].name) ++mislabelled;
    });
    REQUIRE(mislabelled == 0);
  });
}

TEST_CASE("the check of a new floor finds each kind of fault") {
  const Content& content = shipped_content();
  const Floor sound = build_tutorial(content);
  const auto key = [](Floor& floor) {
    return std::ranges::find(floor.loot, named<ItemId>("iron key"), [](const Loot& loot) { return loot.item.kind; });
  };
  const auto fault_after = [&](auto&& change) {
    Floor floor = sound;
    change(floor);
    return floor_fault(content, floor).value_or("");
  };
  CHECK(fault_after([](Floor&) {}).empty());
  CHECK(mentions(fault_after([&](Floor& floor) { floor.loot.erase(key(floor)); }), "no safe walk"));
  CHECK(mentions(fault_after([&](Floor& floor) { key(floor)->at = floor.exit + Point{1, 0}; }), "key"));
  CHECK(mentions(fault_after([](Floor& floor) { floor.loot[0].at = floor.loot[1].at; }), "under another"));
  for (const char* obstacle : {"secret door", "deep water", "hidden net trap"})
    CHECK(!fault_after([&](Floor& floor) {
             std::ranges::replace(floor.terrain, named<TerrainId>("door"), named<TerrainId>(obstacle));
           }).empty());
}

}  // namespace
}  // namespace underweave
