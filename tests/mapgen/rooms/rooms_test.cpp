#include "mapgen/generators/rooms.hpp"

#include <set>

#include "mapgen/spatial/finish.hpp"
#include "tests/mapgen/rooms/oracles.hpp"
#include "tests/support/catch.hpp"

namespace mapgen {
namespace {

RoomsOptions random_rooms_options(Rng& rng) {
  RoomsOptions options;
  oracles::scramble_numbers(options, rng);
  options.min_room = rng.between(3, 9);
  options.max_room = options.min_room + options.passage_width + rng.below(20);
  const int least = options.min_room + options.passage_width + 2;
  options.size.width = std::max(7, least + rng.below(rng.chance(30) ? 8 : 140));
  options.size.height = std::max(7, least + rng.below(30));
  options.placement = static_cast<RoomPlacement>(rng.below(2));
  options.corridors = static_cast<Corridors>(rng.below(3));
  options.algorithm = static_cast<MazeAlgorithm>(rng.below(3));
  options.remove_dead_ends = rng.chance(50) ? all_dead_ends : rng.below(20);
  options.streams = rng.chance(70) ? 0 : options.streams;
  return options;
}

int corridor_dead_ends(const Map& map) {
  int count = 0;
  for_each_point(map.size(), [&](Point p) {
    const bool passage = map.tiles[p] == tile::corridor || map.tiles[p] == tile::door;
    if (passage && oracles::open_sides(map, p) < 2) ++count;
  });
  return count;
}

TEST_CASE("rooms are sound, apart and within their size range under any options") {
  Rng rng(1);
  for (int seed = 0; seed < 400; ++seed) {
    const RoomsOptions options = random_rooms_options(rng);
    INFO(oracles::command("rooms", seed, options));
    const Map map = rooms(seed, options);
    REQUIRE(oracles::sound(map));
    REQUIRE(oracles::sealed(map));
    REQUIRE(oracles::rooms_apart(map));
    REQUIRE((options.streams > 0 || !map.rooms.empty()));
    REQUIRE(std::ranges::all_of(map.rooms, [&](const Room& room) {
      return std::min(room.bounds.width, room.bounds.height) >= options.min_room &&
             std::max(room.bounds.width, room.bounds.height) <= options.max_room;
    }));
  }
}

TEST_CASE("rooms work at every small size") {
  RoomsOptions options;
  for_each_point(Rect{7, 7, 14, 14}, [&](Point size) {
    options.size = {size.x, size.y};
    INFO(oracles::command("rooms", size.x, options));
    REQUIRE(oracles::sound(rooms(size.x, options)));
  });
}

TEST_CASE("dead ends are removed fully, up to a count, or not at all") {
  for (int seed = 0; seed < 10; ++seed) {
    RoomsOptions options;
    INFO(oracles::command("rooms", seed, options));
    CHECK(corridor_dead_ends(rooms(seed, options)) == 0);
    options.remove_dead_ends = 0;
    const int all = corridor_dead_ends(rooms(seed, options));
    CHECK(all > 40);
    options.remove_dead_ends = 25;
    CHECK(corridor_dead_ends(rooms(seed, options)) == all - 25);
  }
}

TEST_CASE("a doorway that is filled in leaves nothing in the corner of a shaped room") {
  for (int seed = 0; seed < 30; ++seed) {
    const RoomsOptions options{.min_room = 7, .max_room = 15, .attempts = 1000, .round = 50, .cross = 50};
    INFO(oracles::command("rooms", seed, options));
    CHECK(corridor_dead_ends(rooms(seed, options)) == 0);
  }
}

TEST_CASE("with no loops the rooms and the maze form a tree") {
  // Euler's formula: cells, less neighbouring pairs, plus open 2x2 blocks, is 1 less the loops.
  const auto loops_in = [](const Map& map) {
    int characteristic = 0;
    for_each_point(Size{map.size().width - 1, map.size().height - 1}, [&](Point p) {
      if (!map.walkable(p)) return;
      const int east = map.walkable(p + Point{1, 0}) ? 1 : 0;
      const int south = map.walkable(p + Point{0, 1}) ? 1 : 0;
      characteristic += 1 - east - south + (map.walkable(p + Point{1, 1}) ? east * south : 0);
    });
    return 1 - characteristic;
  };
  RoomsOptions options{.round = 0, .cross = 0, .remove_dead_ends = 0, .pillars = 0, .pools = 0};
  for (int seed = 0; seed < 12; ++seed) {
    options.algorithm = static_cast<MazeAlgorithm>(seed % 3);
    options.loops = 0;
    CHECK(loops_in(rooms(seed, options)) == 0);
    options.loops = 100;
    CHECK(loops_in(rooms(seed, options)) > 8);
  }
}

TEST_CASE("each share of the rooms options shows on the map, and none at zero") {
  const Map plain = rooms(1, {.round = 0, .cross = 0, .doors = 0, .pillars = 0, .pools = 0, .traps = 0});
  CHECK(plain.text().find_first_not_of("#.,<>\n") == std::string::npos);
  CHECK(oracles::count_rooms(plain, "rectangle") == std::ssize(plain.rooms));
  const Map usual = rooms(1, {.size = {200, 100}});
  for (const Tile wanted : {tile::door, tile::pillar, tile::water, tile::trap})
    CHECK(oracles::count_tiles(usual, wanted) > 0);
  const Map round = rooms(1, {.round = 100, .cross = 0});
  CHECK(oracles::count_rooms(round, "round") == std::ssize(round.rooms));
  const Map cross = rooms(1, {.min_room = 7, .cross = 100});
  CHECK(oracles::count_rooms(cross, "cross") == std::ssize(cross.rooms));
  for (const Room& room : cross.rooms) CHECK(cross.tiles[{room.bounds.x, room.bounds.y}] != tile::floor);
}

TEST_CASE("wide passages let a wide walker reach every room") {
  const Map map = rooms(3, {.round = 0, .cross = 0, .passage_width = 3, .pillars = 0, .pools = 0});
  const auto fits = [&](Point p) {
    return std::ranges::count_if(map.topology.disc(p, 1), [&](Point q) { return map.walkable(q); }) == 9;
  };
  const auto seen = oracles::reach(map, map.rooms[0].bounds.centre(), fits);
  for (const Room& room : map.rooms) CHECK(seen[room.bounds.centre()] == 1);
}

TEST_CASE("a corridor crosses water on a bridge") {
  for (const Corridors corridors : {Corridors::maze, Corridors::straight, Corridors::l_shaped}) {
    Draft draft({{80, 40}}, 5);
    const Rect river{38, 0, 4, 40};
    for_each_point(river, [&](Point p) { draft.put(p, tile::water); });
    carve_rooms(draft, {.corridors = corridors});
    std::set<Tile> crossing;
    for_each_point(river, [&](Point p) { crossing.insert(draft.map.tiles[p]); });
    CHECK(crossing == std::set{tile::bridge, tile::water});
    const Map finished = finish_dungeon(std::move(draft));
    CHECK(oracles::sound(finished));
  }
}

TEST_CASE("impossible rooms options are refused with the reason") {
  CHECK(mentions(error_of([] { rooms(1, {.size = {6, 50}}); }), "7x7"));
  CHECK(mentions(error_of([] { rooms(1, {.min_room = 9, .max_room = 5}); }), "above max-room"));
  CHECK(mentions(error_of([] { rooms(1, {.min_room = 6, .max_room = 6}); }), "sides of 7"));
  CHECK(mentions(error_of([] { rooms(1, {.size = {80, 10}, .min_room = 9}); }), "11x11"));
  CHECK(mentions(error_of([] { rooms(1, {.remove_dead_ends = -1}); }), "all, none or a count"));
  Draft hex({{40, 40}, Grid::hex}, 1);
  CHECK(mentions(error_of([&] { carve_rooms(hex, {}); }), "square grid"));
}

}  // namespace
}  // namespace mapgen
