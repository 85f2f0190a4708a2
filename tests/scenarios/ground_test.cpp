#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"

using namespace underweave;
using enum mapgen::Direction;

TEST_CASE("nothing steps, strikes or is thrown between two diagonal walls") {
  Scene scene(R"(@ #
                 # r)",
              {.cast = {{'r', "deserter"}}});
  CHECK(perform(scene.game, Command::move(south_east)) == "The gap is too narrow.");
  scene.hurl("javelin", {1, 1}).wait(5);
  CHECK(Scene::wounds(scene['r']) == 0);
  CHECK(Scene::wounds(scene.you()) == 0);
  CHECK(scene.view().actors.empty());
}

TEST_CASE("a hex floor has no north") {
  Scene scene(". .\n @ .", {.grid = mapgen::Grid::hex});
  CHECK(perform(scene.game, Command::move(north)).has_value());
  CHECK(scene.move(north_east).picture() == ". @\n. .");
}

TEST_CASE("a hunter takes the short way round a torus") {
  Scene scene(R"(. @ . . . . . . r .
                 # # # # # # # # # #
                 # # # # # # # # # #)",
              {.cast = {{'r', "deserter"}}, .wrap = true});
  CHECK(scene.wait(2)['r'].at == Point{0, 0});
}

TEST_CASE("a web holds one walker and tears; a spinner walks over it") {
  Scene scene("@ % . . % s", {.cast = {{'s', "brood mother"}}});
  scene.move(east);
  CHECK(scene.is(scene.you(), "stuck"));
  CHECK(scene.move(east).picture() == ". @ . s % .");
}

TEST_CASE("fire frees the stuck and runs through webs") {
  Scene scene("% % % # @");
  CHECK(scene.ignite({0, 0}).picture() == ", , , # @");
  CHECK_FALSE(scene.make(scene.you(), "stuck").ignite({4, 0}).is(scene.you(), "stuck"));
}

TEST_CASE("deep water halves a walker's pace, but not a swimmer's") {
  Scene scene("@ = = =");
  CHECK(scene.move(east).game.world.clock == 2 * turn_length);
  CHECK(scene.wear("eelskin suit").move(east).game.world.clock == 3 * turn_length);
}

TEST_CASE("three steps on a road take the time of two") {
  Scene scene("@ - - -", {.cast = {{'-', "road"}}});
  CHECK(scene.move(east, 3).game.world.clock <= 2 * turn_length);
}

TEST_CASE("a monster shoved into lava burns; one that flies does not") {
  Scene scene(R"(@ r !
                 m # #
                 ! # #)",
              {.cast = {{'r', "gremlin"}, {'m', "magpie"}}, .mood = Mood::asleep});
  scene.toughen(scene['m']);
  CHECK(scene.use("staff of gales", {1, 0}).find('r') == nullptr);
  CHECK_FALSE(scene.use("staff of gales", {0, 1}).is(scene['m'], "burning"));
}

TEST_CASE("the fireproof wade through lava") {
  Scene scene("@ ! .");
  CHECK(Scene::wounds(scene.make(scene.you(), "fireproof").move(east, 2).you()) == 0);
}

TEST_CASE("a shove carries on across ice") {
  Scene scene("@ r _ _ _ _ _ . .", {.cast = {{'r', "deserter"}}});
  scene.make(scene['r'], "stunned").toughen(scene['r']);
  CHECK(scene.wear("maul").move(east).picture() == "@ . _ _ _ _ _ r .");
}

TEST_CASE("a monster shoved down a chasm waits on the next floor") {
  Scene scene("> @ r :", {.cast = {{'r', "reaver"}}});
  scene.use("staff of gales", {2, 0});
  CHECK(scene.find('r') == nullptr);
  scene.move(west).send({Verb::descend});
  CHECK(scene.game.floor().depth == 2);
  CHECK(Scene::wounds(scene['r']) > 0);
}

TEST_CASE("a chasm drops the player a floor, and the fall never kills") {
  Scene scene("@ :");
  scene.you().health = 2;
  scene.move(east);
  CHECK(scene.game.floor().depth == 2);
  CHECK(scene.you().health == 1);
  CHECK_FALSE(scene.game.floor().is_sealed(scene.you().at));
}

TEST_CASE("a flight that ends over a chasm is a fall") {
  Scene scene("@ : .");
  CHECK(scene.make(scene.you(), "levitating", 3).move(east).game.floor().depth == 1);
  CHECK(scene.wait(2).game.floor().depth == 2);
}

TEST_CASE("no chasm opens in a guardian's floor") {
  Scene scene(". @ .");
  scene.game.floor().bedrock = true;
  CHECK(scene.use("potion of descent").picture() == ". @ .");
}

TEST_CASE("an item never comes to rest in lava or under another") {
  Scene scene("@ . . ! .");
  scene.hurl("javelin", {3, 0}).hurl("bolas", {3, 0});
  const auto& loot = scene.game.floor().loot;
  REQUIRE(loot.size() == 2);
  CHECK(std::set{loot[0].at, loot[1].at} == std::set{scene.cell({2, 0}), scene.cell({4, 0})});
}

TEST_CASE("a hidden trap looks like floor until it is sprung") {
  Scene scene("@ ^ .", {.cast = {{'^', "hidden net trap"}}});
  CHECK(scene.game.content[scene.view().terrain[scene.cell({1, 0})]].name == "floor");
  CHECK(scene.move(east).is(scene.you(), "stuck"));
  CHECK(scene.terrain_at({1, 0}) == "net trap");
}

TEST_CASE("a thrown dart springs a trap under a monster's nose") {
  Scene scene("@ . . . ^ r", {.cast = {{'^', "net trap"}, {'r', "deserter"}}, .mood = Mood::asleep});
  CHECK(scene.hurl("dart", {4, 0}).is(scene['r'], "stuck"));
}

TEST_CASE("a monster walks round a trap, but can be shoved onto it") {
  Scene scene(R"(@ . ^ r
                 # . . .)",
              {.cast = {{'^', "net trap"}, {'r', "deserter"}}});
  CHECK_FALSE(scene.wait(2).is(scene['r'], "stuck"));
  Scene shoved("@ r ^", {.cast = {{'^', "net trap"}, {'r', "deserter"}}});
  shoved.make(shoved['r'], "stunned").toughen(shoved['r']);
  CHECK(shoved.wear("maul").move(east).is(shoved['r'], "stuck"));
}

TEST_CASE("walking past a secret door finds it") {
  Scene scene("@ . s", {.cast = {{'s', "secret door"}}});
  CHECK(scene.move(east).terrain_at({2, 0}) == "door");
}

TEST_CASE("a lock takes a key") {
  Scene scene("@ L .", {.cast = {{'L', "locked door"}}});
  CHECK(perform(scene.game, Command::move(east)) == "The locked door needs an iron key.");
  scene.give("iron key");
  CHECK(scene.move(east, 3).picture() == ". . @");
  CHECK(scene.view().pocket.empty());
}

TEST_CASE("a river carries a wader downstream, and lets go at its mouth") {
  Scene scene("@ r r r =", {.cast = {{'r', "river"}}});
  scene.game.floor().flow.reset(scene.game.topology().size, mapgen::direction_bit(east));
  CHECK(scene.move(east).picture() == ". r @ r =");
  CHECK(scene.wait(5).picture() == ". r r @ =");
}

TEST_CASE("high ground strikes harder and sees over what stands below") {
  Scene scene("@ r & . .", {.cast = {{'r', "hod carrier"}}});
  const Range level = scene.wear("maul").view().actors.at(0).attack.damage;
  scene.game.floor().heights.reset(scene.game.topology().size);
  rebuild_derived(scene.game);
  CHECK(scene.view().sight[scene.cell({4, 0})] == sight::none);
  scene.game.floor().heights[scene.you().at] = 1;
  rebuild_derived(scene.game);
  CHECK(scene.view().sight[scene.cell({4, 0})] != sight::none);
  CHECK(scene.view().actors.at(0).attack.damage == level.scaled(125));
}

TEST_CASE("a crystal wall shuts a passage for a while, and never on anyone") {
  Scene scene("@ . . r .", {.cast = {{'r', "deserter"}, {'C', "crystal wall"}}});
  CHECK(scene.use("staff of crystal", {3, 0}).picture() == "@ . C r C");
  CHECK(scene.wait(10).terrain_at({2, 0}) == "floor");
}

TEST_CASE("a blink stops at bars") {
  Scene scene("@ . . | . .");
  CHECK(scene.use("staff of blinking", {5, 0}).picture() == ". . @ | . .");
}

TEST_CASE("nobody trades places into a cage") {
  Scene scene("@ . | r", {.cast = {{'r', "deserter"}}});
  CHECK(scene.use("staff of exchange", {3, 0}).picture() == "@ . | r");
}

TEST_CASE("a conjured wall fades on the map's rim too") {
  Scene scene("@");
  const Point rim = scene.cell({-2, 0});
  scene.game.floor().terrain[rim] = scene.id<TerrainId>("floor");
  REQUIRE(set_terrain(scene.game, rim, scene.id<TerrainId>("crystal wall"), 3));
  CHECK(scene.wait(4).terrain_at({-2, 0}) == "floor");
}
