#include <set>

#include "mapgen/core/hash.hpp"
#include "mapgen/generators/mine.hpp"
#include "mapgen/generators/realm.hpp"
#include "mapgen/generators/rooms.hpp"
#include "mapgen/generators/ship.hpp"
#include "mapgen/generators/town.hpp"
#include "mapgen/spatial/finish.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

namespace mapgen {
namespace {

template <class Settings>
using Generator = Map (*)(const Seed&, const Settings&, Watcher);

/// Checks maps of random options and sizes, a third of them close to the smallest.
template <class Settings, class Check>
void sweep_recipe(const std::string& name, Generator<Settings> make, Size least, Check check) {
  Rng rng(2);
  for (int seed = 0; seed < 120; ++seed) {
    Settings settings;
    if (seed % 2 == 0) oracles::scramble_numbers(settings, rng);
    settings.size.width = least.width + rng.below(seed % 3 == 0 ? 3 : 60);
    settings.size.height = least.height + rng.below(seed % 3 == 0 ? 3 : 40);
    INFO(oracles::command(name, seed, settings));
    const Map map = make(seed, settings, {});
    REQUIRE(oracles::sound(map));
    check(map, settings);
  }
  Settings small;
  small.size = {least.width - 1, least.height};
  CHECK(mentions(error_of([&] { make(1, small, {}); }), "size takes"));
}

TEST_CASE("a town's buildings are typed, apart, and have one door each") {
  sweep_recipe("town", town, {24, 20}, [](const Map& map, const TownOptions& options) {
    REQUIRE(oracles::sealed(map));
    REQUIRE(oracles::rooms_apart(map));
    REQUIRE(oracles::count_rooms(map, "square") == 1);
    REQUIRE(oracles::count_tiles(map, tile::door) == std::ssize(map.rooms) - 1);
    if (options.shops != TownOptions().shops || options.inns != TownOptions().inns || map.rooms.size() < 4) return;
    for (const char* kind : {"home", "shop", "inn"}) REQUIRE(oracles::count_rooms(map, kind) > 0);
  });
}

TEST_CASE("a mine's strata are joined by shafts") {
  sweep_recipe("mine", mine, {24, 16}, [](const Map& map, const MineOptions& options) {
    REQUIRE(std::ssize(map.strata) == options.strata - 1);
    REQUIRE((oracles::count_rooms(map, "hall") > 0) == (options.halls > 0));
    const Map* above = &map;
    for (const Map& stratum : map.strata) {
      REQUIRE(oracles::sound(stratum));
      REQUIRE(above->marker("shaft") == above->marker("exit"));
      REQUIRE(stratum.marker("entrance") == above->marker("exit"));
      above = &stratum;
    }
    REQUIRE(oracles::sealed(*above));
    REQUIRE_FALSE(above->marker("shaft"));
  });
}

TEST_CASE("a ship has its key rooms from stern to bow, and holds its air") {
  sweep_recipe("ship", ship, {46, 21}, [](const Map& map, const ShipOptions&) {
    REQUIRE(oracles::rooms_apart(map));
    REQUIRE(map.rooms.size() >= 3);
    REQUIRE(map.rooms[0].kind + map.rooms[1].kind + map.rooms[2].kind == "engine roomreactorbridge");
    REQUIRE(map.rooms[0].bounds.x < map.rooms[1].bounds.x);
    REQUIRE(map.rooms[1].bounds.x < map.rooms[2].bounds.x);
    REQUIRE(map.rooms[0].bounds.contains(*map.marker("entrance")));
    REQUIRE(map.rooms[2].bounds.contains(*map.marker("exit")));
    const auto air = oracles::reach(map, *map.marker("entrance"), [&](Point p) {
      return map.tiles[p] != ship_tile::hull && map.tiles[p] != ship_tile::window;
    });
    REQUIRE(air[{0, 0}] == 0);
  });
}

TEST_CASE("a realm's roads join its settlements, and its rivers run down to the sea") {
  sweep_recipe("realm", realm, {24, 16}, [](const Map& map, const RealmOptions&) {
    const auto one_of = [&](Point p, std::string_view tiles) { return tiles.contains(map.tiles[p]); };
    const auto roads = oracles::reach(map, map.marker("city").value(), [&](Point p) { return one_of(p, ",=vo@<>"); });
    for (const Marker& marker : map.markers) REQUIRE((roads[marker.at] == 1 || one_of(marker.at, "<>")));
    bool drains = true;
    for_each_point(map.size(), [&](Point p) {
      if (map.tiles[p] != realm_tile::river) return;
      drains = drains && std::ranges::any_of(map.topology.neighbours(p), [&](Point next) {
                 return one_of(next, "r=~w<>") && map.heights[next] <= map.heights[p];
               });
    });
    REQUIRE(drains);
  });
  const Map usual = realm(1, {.size = {160, 100}});
  for (const char wanted : std::string_view("w~:.dT\"n^Ar,=vo@")) CHECK(oracles::count_tiles(usual, wanted) > 0);
}

/// A pond, a room made by hand, scattered rocks, and an entrance.
void fix_landmarks(Draft& draft, Rng& rng) {
  const int x = rng.between(3, 20);
  for_each_point(Rect{x, rng.between(3, 20), 8, 6}, [&](Point p) { draft.fix(p, tile::water); });
  const Rect hut{x + 20, rng.between(3, 20), 7, 6};
  for_each_point(hut, [&](Point p) { draft.fix(p, hut.grown(-1).contains(p) ? tile::floor : tile::wall); });
  draft.fix({hut.x + 3, hut.bottom() - 1}, tile::door);
  for (int column = 50; column < 58; column += 2) draft.fix({column, rng.between(1, 28)}, tile::wall);
  draft.fix({rng.between(1, 58), 31}, tile::entrance);
}

template <class Settings>
void check_convention(Generator<Settings> make, void (*carve)(Draft&, const Settings&), Settings settings = {}) {
  settings.size = {60, 34};
  for (int seed = 0; seed < 30; ++seed) {
    INFO("seed " << seed);
    Draft draft({settings.size}, seed);
    Rng rng(seed);
    fix_landmarks(draft, rng);
    const Draft before = draft;
    carve(draft, settings);
    const Map map = finish_dungeon(std::move(draft));
    int changed = 0;
    before.fixed.for_each_set([&](Point p) { changed += map.tiles[p] != before.map.tiles[p] ? 1 : 0; });
    REQUIRE(changed == 0);
    REQUIRE(oracles::sound(map));
    REQUIRE(oracles::count_tiles(map, tile::entrance) == 1);
    REQUIRE(before.fixed[*map.marker("entrance")]);
  }
  std::set<std::string> captions;
  CHECK(make(7, settings, [&](const Frame& frame) { captions.emplace(frame.caption); }) == make(7, settings, {}));
  CHECK(captions.size() >= 4);
}

TEST_CASE("fixed cells are kept, and watching changes nothing") {
  SECTION("rooms") { check_convention(rooms, carve_rooms, {.locks = 2}); }
  SECTION("rooms with corridors") {
    check_convention(rooms, carve_rooms, {.corridors = Corridors::straight, .passage_width = 2});
  }
  SECTION("town") { check_convention(town, carve_town); }
  SECTION("mine") { check_convention(mine, carve_mine); }
  SECTION("ship") { check_convention(ship, carve_ship); }
  SECTION("realm") { check_convention(realm, carve_realm); }
}

TEST_CASE("rooms and the recipes give the same maps everywhere", "[golden]") {
  const auto digest = [](const Map& map) { return hash_text(hash_map(map)); };
  CHECK(digest(rooms(1)) == "97bdaff597be5af1");
  CHECK(
      digest(rooms(2, {.placement = RoomPlacement::bsp, .corridors = Corridors::l_shaped, .streams = 1, .locks = 3})) ==
      "14a024bb8a838111");
  CHECK(digest(town(1)) == "34bcff75acc357ff");
  CHECK(digest(mine(1)) == "cf9a289f01fc3f39");
  CHECK(digest(ship(1)) == "558a6b47f56c13b2");
  CHECK(digest(realm(1)) == "f35004edb652731a");
}

}  // namespace
}  // namespace mapgen
