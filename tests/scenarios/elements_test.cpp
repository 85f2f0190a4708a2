#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"

using namespace underweave;
using enum mapgen::Direction;

TEST_CASE("fire crosses grass and stops at water") {
  Scene scene(R"(@ . & & ~ &)");
  scene.ignite({2, 0}).wait(20);
  CHECK(scene.picture() == R"(@ . , , ~ &)");
  CHECK(scene.game.floor().clouds.empty());
}

TEST_CASE("fire spreads on hexes to six neighbours, and no others") {
  Scene scene(R"(/ . . . @
                  . / / . .
                 . / / / .
                  . / / . .
                 . . . . /)",
              {.grid = mapgen::Grid::hex});
  scene.ignite({2, 2});
  CHECK(scene.picture() == "/ . . . @\n. , , . .\n. , , , .\n. , , . .\n. . . . /");
}

TEST_CASE("fire crosses the seam of a torus") {
  Scene scene(R"(/ . . . . /
                 . . . . . .
                 . . . @ . .)",
              {.wrap = true});
  CHECK(scene.ignite({0, 0}).terrain_at({5, 0}) == "ash");
}

TEST_CASE("fire burns the player and a monster alike") {
  const Point target = GENERATE(Point{0, 0}, Point{4, 0});
  Scene scene("@ # # # r", {.cast = {{'r', "hod carrier"}}, .mood = Mood::asleep});
  scene.release("fire", target, 3).wait();
  const Actor& victim = target.x == 0 ? scene.you() : scene['r'];
  CHECK(scene.is(victim, "burning"));
  CHECK(Scene::wounds(victim) >= 3);
}

TEST_CASE("a burning walker lights the grass underfoot") {
  Scene scene(R"(@ " .)");
  scene.make(scene.you(), "burning", 3).move(east);
  CHECK(scene.cloud_at({1, 0}) == "fire");
}

TEST_CASE("water puts out a burning walker, and keeps the wet from catching") {
  Scene scene("@ ~ .");
  scene.make(scene.you(), "burning").move(east);
  CHECK_FALSE(scene.is(scene.you(), "burning"));
  CHECK_FALSE(scene.move(east).make(scene.you(), "burning").is(scene.you(), "burning"));
}

TEST_CASE("a shut door holds back gas") {
  Scene scene(". . . + @");
  scene.release("poison gas", {1, 0}, 300).wait(8);
  CHECK(scene.cloud_at({2, 0}) == "poison gas");
  CHECK_FALSE(scene.is(scene.you(), "poisoned"));
}

TEST_CASE("gas passes between bars") {
  Scene scene(". . . | @");
  CHECK(scene.release("poison gas", {1, 0}, 900).wait(6).is(scene.you(), "poisoned"));
}

TEST_CASE("a door swings shut behind a walker, and burns away") {
  Scene scene("@ + . . .");
  CHECK(scene.move(east).terrain_at({1, 0}) == "open door");
  CHECK(scene.move(east, 3).terrain_at({1, 0}) == "door");
  CHECK(scene.ignite({1, 0}).terrain_at({1, 0}) == "ash");
}

TEST_CASE("gas thins away") {
  Scene scene(". . . . # @");
  CHECK(scene.release("smoke", {0, 0}, 60).wait(3).cloud_at({1, 0}) == "smoke");
  CHECK(scene.wait(30).game.floor().clouds.empty());
}

TEST_CASE("marsh gas explodes all at once, from a flame or a spark") {
  Scene scene(". . . r # @", {.cast = {{'r', "hod carrier"}}, .mood = Mood::asleep});
  for (int x = 0; x < 4; ++x) scene.release("marsh gas", {x, 0}, 9);
  scene.touch({0, 0}, GENERATE(Element::fire, Element::shock));
  CHECK(scene.cloud_at({3, 0}) == "fire");
  CHECK(Scene::wounds(scene['r']) >= 6);
}

TEST_CASE("fire burns off poison gas") {
  Scene scene(". # @");
  CHECK(scene.release("poison gas", {0, 0}, 50).ignite({0, 0}).cloud_at({0, 0}) == "fire");
}

TEST_CASE("a flood drowns a fire") {
  Scene scene("@ . . . . . . . .");
  scene.release("fire", {7, 0}, 20).hurl("potion of the flood", {6, 0});
  CHECK(scene.cloud_at({7, 0}) != "fire");
  CHECK(scene.terrain_at({7, 0}) == "shallow water");
}

TEST_CASE("frost bridges deep water, until it thaws") {
  Scene scene("@ = = = .");
  CHECK(scene.use("staff of frost", {4, 0}).picture() == "@ _ _ _ .");
  CHECK(scene.wait(40).picture() == "@ = = = .");
}

TEST_CASE("fire melts ice back to the water that it was") {
  Scene scene("@ . = _");
  scene.touch({2, 0}, Element::cold).ignite({2, 0}).ignite({3, 0});
  CHECK(scene.picture() == "@ . = ~");
}

TEST_CASE("frost and water each give lava a crust") {
  Scene scene("@ . ! !");
  scene.touch({2, 0}, Element::cold).touch({3, 0}, Element::water);
  CHECK(scene.terrain_at({2, 0}) == "crust");
  CHECK(scene.terrain_at({3, 0}) == "crust");
  CHECK(scene.cloud_at({3, 0}) == "steam");
}

TEST_CASE("freezing fog ices the water that it rolls over") {
  Scene scene("~ ~ # @");
  CHECK(scene.release("freezing fog", {0, 0}, 60).wait(3).picture() == "_ _ # @");
}

TEST_CASE("cold freezes the wet, and fire thaws them") {
  Scene scene("@ # r", {.cast = {{'r', "hod carrier"}}});
  CHECK_FALSE(scene.touch({2, 0}, Element::cold).is(scene['r'], "frozen"));
  CHECK(scene.make(scene['r'], "soaked").touch({2, 0}, Element::cold).is(scene['r'], "frozen"));
  CHECK_FALSE(scene.ignite({2, 0}).is(scene['r'], "frozen"));
}

TEST_CASE("a shock runs through water to waders, but not to fliers or the dry") {
  Scene scene(R"(@ . ~ ~ #
                 # # # ~ #
                 # d m r #)",
              {.cast = {{'r', "hod carrier"}, {'m', "harpy"}, {'d', "deserter"}}, .mood = Mood::asleep});
  scene.lay("shallow water", {3, 2}).lay("shallow water", {2, 2}).use("staff of lightning", {3, 0});
  CHECK(Scene::wounds(scene['r']) > 0);
  CHECK(Scene::wounds(scene['m']) == 0);
  CHECK(Scene::wounds(scene['d']) == 0);
}

TEST_CASE("a shock comes back to a sender who stands in the same water") {
  Scene scene("@ ~ ~ ~");
  CHECK(Scene::wounds(scene.move(east).use("staff of lightning", {3, 0}).you()) > 0);
}

TEST_CASE("oil makes a creature catch fire, and water washes it off") {
  Scene scene("@ / . ~");
  CHECK(scene.move(east, 2).is(scene.you(), "oiled"));
  SECTION("fire") { CHECK(scene.ignite({2, 0}).is(scene.you(), "burning")); }
  SECTION("water") { CHECK_FALSE(scene.move(east).is(scene.you(), "oiled")); }
}

TEST_CASE("one keg sets off the next, and they break the wall") {
  Scene scene("@ . . . . . 0 . 0 # .");
  CHECK(scene.ignite({6, 0}).picture() == "@ . . . . . , . , ; .");
}

TEST_CASE("no force breaks out of the map") {
  Scene scene("@");
  scene.use("scroll of shattering").use("scroll of shattering");
  CHECK(scene.terrain_at({-1, 0}) == "rubble");
  CHECK(scene.terrain_at({-2, 0}) == "wall");
}

TEST_CASE("an ember beetle's death lights the grass") {
  Scene scene(R"(@ . . c)", {.cast = {{'c', "ember beetle"}}});
  scene.lay("grass", {3, 0});
  slay(scene.game, scene['c'], "a test");
  CHECK(scene.terrain_at({3, 0}) == "ash");
}

TEST_CASE("a gale blows gas away") {
  Scene scene("@ . . .");
  CHECK(scene.release("poison gas", {2, 0}, 40).use("staff of gales", {3, 0}).game.floor().clouds.empty());
}
