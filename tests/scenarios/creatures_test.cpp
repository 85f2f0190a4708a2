#include <set>

#include "game/rules/melee.hpp"
#include "game/rules/movement.hpp"
#include "game/rules/perception.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"

using namespace underweave;
using enum mapgen::Direction;

TEST_CASE("the dark hides what is past the lantern, unless something glows") {
  Scene scene("@ . . . . . . . . . r .", {.cast = {{'r', "deserter"}}, .dark = true, .mood = Mood::asleep});
  CHECK(scene.view().actors.empty());
  CHECK(scene.lay("glowcap", {11, 0}).wait().view().actors.size() == 1);
}

TEST_CASE("tall grass and smoke block sight") {
  Scene scene("@ . & r", {.cast = {{'r', "deserter"}}, .mood = Mood::asleep});
  CHECK(scene.view().actors.empty());
  CHECK(scene.lay("floor", {2, 0}).view().actors.size() == 1);
  CHECK(scene.release("smoke", {1, 0}, 5).view().actors.empty());
}

TEST_CASE("light, and being on fire, make the player easier to notice") {
  Scene dark("@ .", {.dark = true});
  const int in_the_dark = dark.view().noticed_within;
  CHECK(Scene("@ .").view().noticed_within > in_the_dark);
  CHECK(dark.make(dark.you(), "burning").view().noticed_within > in_the_dark);
}

TEST_CASE("a sleeper beyond the player's stealth never wakes") {
  Scene scene("@ . . . . r", {.cast = {{'r', "deserter"}}, .dark = true, .mood = Mood::asleep});
  CHECK(scene.wear("shadow cloak").wait(100)['r'].mood == Mood::asleep);
  CHECK(scene.wear("plate harness").toughen(scene.you()).wait(55)['r'].mood == Mood::hunting);
}

TEST_CASE("noise goes round corners, but not through rock") {
  Scene scene(R"(@ . . . . # a
                 # # # # . # #
                 # # # b . # #)",
              {.cast = {{'a', "deserter"}, {'b', "hod carrier"}}, .mood = Mood::asleep});
  scene.hurl("cracker", {3, 0});
  CHECK(scene['a'].mood == Mood::asleep);
  CHECK(scene['b'].mood != Mood::asleep);
}

TEST_CASE("a blind hunter goes for the noise, not for the player") {
  Scene scene("@ . . . . b . . . .", {.cast = {{'b', "pit mole"}}, .mood = Mood::wandering});
  make_noise(scene.game, scene.cell({9, 0}), 8);
  CHECK(scene.wait(3)['b'].at == scene.cell({8, 0}));
}

TEST_CASE("a knife does four times its damage to a sleeper") {
  Scene scene("@ r", {.cast = {{'r', "hod carrier"}}, .mood = Mood::asleep});
  const Range knife = scene.game.content[scene.id<ItemId>("knife")].damage;
  CHECK(scene.view().actors.at(0).attack.damage == knife.scaled(400));
  CHECK(knife.scaled(400).contains(Scene::wounds(scene.move(east)['r'])));
}

TEST_CASE("the odds on show are the odds that are rolled") {
  Scene scene("@ r", {.cast = {{'r', "mirror knight"}}});
  scene.wear("sword").toughen(scene.you());
  scene['r'].health = scene['r'].max_health = 9999;
  const Odds odds = scene.view().actors.at(0).attack;
  constexpr int swings = 1000;
  int hits = 0;
  for (int i = 0; i < swings; ++i) {
    const int before = scene['r'].health;
    attack(scene.game, scene.you(), {&scene['r']});
    if (scene['r'].health == before) continue;
    ++hits;
    REQUIRE(odds.damage.contains(before - scene['r'].health));
  }
  CHECK(std::abs(hits - odds.hit_percent * swings / 100) < 40);
}

TEST_CASE("each weapon strikes in its own pattern") {
  const auto wounded_by = [](const char* weapon) {
    Scene scene(R"(a . . . .
                   @ b c . .
                   . . . . .)",
                {.cast = {{'a', "reaver"}, {'b', "kiln drake"}, {'c', "hod carrier"}}, .mood = Mood::asleep});
    std::string wounded;
    scene.wear(weapon).move(east);
    for (const char letter : {'a', 'b', 'c'})
      if (Scene::wounds(scene[letter]) > 0) wounded += letter;
    return wounded;
  };
  CHECK(wounded_by("sword") == "b");
  CHECK(wounded_by("spear") == "bc");
  CHECK(wounded_by("axe") == "ab");
}

TEST_CASE("a whip strikes from afar, a rapier on the step in, a flail in passing") {
  const SceneOptions sleeper{.cast = {{'r', "reaver"}}, .mood = Mood::asleep};
  Scene whip("@ . . . r", sleeper);
  CHECK(Scene::wounds(whip.wear("whip").move(east)['r']) > 0);
  CHECK(whip.you().at == whip.cell({0, 0}));
  Scene rapier("@ . r", sleeper);
  CHECK(Scene::wounds(rapier.wear("rapier").move(east)['r']) > 0);
  Scene flail("@ .\n. r", sleeper);
  CHECK(Scene::wounds(flail.wear("flail").move(east)['r']) > 0);
}

TEST_CASE("the quick gain ground and the slow lose it") {
  Scene scene(R"(@ . . . . . . . . j
                 . . . . . . . . . n)",
              {.cast = {{'j', "jackal"}, {'n', "deserter"}}});
  scene.make(scene['n'], "slowed").wait(4);
  CHECK(scene['j'].at.x <= scene.cell({3, 0}).x);
  CHECK(scene['n'].at.x == scene.cell({6, 0}).x);
}

TEST_CASE("a marked blow misses whoever steps aside, and a charge can end in a chasm") {
  Scene scene(R"(: @ . . . . q
                 # . . . . . .)",
              {.cast = {{'q', "spindle boar"}}});
  REQUIRE_FALSE(scene.wait().view().omens.empty());
  SECTION("stepping aside") {
    CHECK(Scene::wounds(scene.move(south).you()) == 0);
    CHECK(scene.find('q') == nullptr);
  }
  SECTION("standing still") { CHECK(scene.wait().game.floor().depth == 2); }
}

TEST_CASE("an eel hides in its pond, and is helpless to follow out of it") {
  Scene scene("@ . . e = =", {.cast = {{'e', "eel"}}});
  CHECK(scene.view().actors.empty());
  CHECK(scene.wait(10).picture().starts_with("@ . . "));
}

TEST_CASE("a false purse passes for an item until it bites") {
  Scene scene("@ . . M", {.cast = {{'M', "false purse"}}, .mood = Mood::wandering});
  CHECK(scene.wait(3).view().items.size() == 1);
  CHECK(scene.move(east, 2).view().actors.size() == 1);
}

TEST_CASE("an ooze splits without gaining health") {
  Scene scene("@ o . .", {.cast = {{'o', "felt ooze"}}, .mood = Mood::asleep});
  const int whole = scene['o'].health;
  scene.wear("pair of needles").move(east);
  int total = 0;
  for (const Actor& half : scene.game.floor().monsters) total += half.health;
  CHECK(scene.game.floor().monsters.size() > 1);
  CHECK(total < whole);
}

TEST_CASE("a thief runs with an item, and drops it in death") {
  Scene scene("@ b . . . . . .", {.cast = {{'b', "magpie"}}});
  scene.make(scene.you(), "stuck", 1).wait(3);
  REQUIRE(scene['b'].items.size() == 1);
  CHECK(scene['b'].at.x > scene.cell({2, 0}).x);
  slay(scene.game, scene['b'], "a test");
  CHECK(scene.game.floor().loot.size() == 1);
}

TEST_CASE("a healer mends its friends") {
  Scene scene("@ | . h g", {.cast = {{'h', "hod carrier"}, {'g', "gremlin darner"}}});
  scene['h'].health = 1;
  CHECK(scene.wait()['h'].health > 1);
}

TEST_CASE("discord turns monsters on each other") {
  Scene scene("@ | a b", {.cast = {{'a', "reaver"}, {'b', "darning troll"}}});
  scene.toughen(scene['a']).toughen(scene['b']).use("scroll of discord").wait(6);
  CHECK(Scene::wounds(scene['a']) > 0);
}

TEST_CASE("a freed prisoner fights for the player, and follows down the stairs") {
  Scene scene("> @ . . . . g", {.cast = {{'g', "gremlin"}, {'r', "reaver"}}});
  add_monster(scene.game, make_prisoner(scene.game.content, scene.id<MonsterId>("reaver"), scene.cell({2, 0})));
  CHECK(scene.move(east).wait(12).find('g') == nullptr);
  CHECK(scene.move(west).send({Verb::descend})['r'].side == Side::player);
}

TEST_CASE("what is conjured goes with its conjurer") {
  Scene scene("@ | . . . L", {.cast = {{'L', "pattern cutter"}, {'x', "flying blade"}}});
  REQUIRE(scene.wait().find('x') != nullptr);
  slay(scene.game, scene['L'], "a test");
  CHECK(scene.find('x') == nullptr);
}

TEST_CASE("a mirror knight turns a bolt back, but not a beam") {
  Scene scene("@ . | . K", {.cast = {{'K', "mirror knight"}}});
  CHECK(Scene::wounds(scene.use("staff of embers", {4, 0}).you()) > 0);
  CHECK(Scene::wounds(scene['K']) == 0);
  CHECK(Scene::wounds(scene.use("staff of lightning", {4, 0})['K']) > 0);
}

TEST_CASE("a caryatid moves only unseen") {
  Scene scene("@ . . . . . C", {.cast = {{'C', "caryatid"}}});
  CHECK(scene.wait(3)['C'].at == scene.cell({6, 0}));
  CHECK(scene.make(scene.you(), "blinded").wait()['C'].at != scene.cell({6, 0}));
}

TEST_CASE("a monster keeps out of fire, and leaves gas") {
  Scene scene("@ . . r . .", {.cast = {{'r', "deserter"}}});
  CHECK(scene.release("fire", {2, 0}, 9).wait(3)['r'].at == scene.cell({3, 0}));
  CHECK(scene.release("poison gas", {3, 0}, 5).wait()['r'].at == scene.cell({4, 0}));
}

TEST_CASE("nobody is kept helpless") {
  Scene scene("@");
  scene.release("poppy haze", {0, 0}, 99).wait();
  CHECK(scene.game.world.turn <= 7);
  CHECK(scene.is(scene.you(), "steadied"));
}

TEST_CASE("a ward undoes one death") {
  Scene scene("@");
  scene.use("scroll of the last thread");
  inflict(scene.game, scene.you(), {.amount = 999, .cause = "a test"});
  CHECK(scene.game.world.outcome == Outcome::playing);
  inflict(scene.game, scene.you(), {.amount = 999, .cause = "a test"});
  CHECK(scene.game.world.outcome == Outcome::died);
}

TEST_CASE("a guardian's death opens the stairs") {
  Scene scene("@ X . W", {.cast = {{'X', "sealed stairs"}, {'W', "the Plumb Warden"}}, .mood = Mood::asleep});
  CHECK(perform(scene.move(east).game, {Verb::descend}).has_value());
  slay(scene.game, scene['W'], "a test");
  CHECK(scene.send({Verb::descend}).game.floor().depth == 2);
}

TEST_CASE("the Dyer cannot be hurt while a vat is near") {
  Scene scene("@ | . D v", {.cast = {{'D', "the Dyer"}, {'v', "dye vat"}}});
  scene.toughen(scene.you()).wait().use("staff of lightning", {3, 0});
  CHECK(Scene::wounds(scene['D']) == 0);
  slay(scene.game, scene['v'], "a test");
  CHECK(Scene::wounds(scene.wait(2).use("staff of lightning", {3, 0})['D']) > 0);
}

TEST_CASE("the weave tightens on a player who lingers") {
  Scene scene("@ . . . . . . . . . . . . . . >", {.cast = {{'U', "unraveller"}}});
  const int time = scene.game.content.tuning.floor_time;
  CHECK(scene.wait(time - 1).find('U') == nullptr);
  CHECK(mentions(scene.log, "tightening"));
  CHECK(scene.wait().find('U') != nullptr);
}

TEST_CASE("a wounded guardian leaves its post, and the Dyer calls her vats however she is roused") {
  Scene scene(R"(@ . . . . . . . . D . .
                 . . . . . . . . . . . .
                 . . . . . . . . . . . .)",
              {.cast = {{'D', "the Dyer"}, {'v', "dye vat"}}, .mood = Mood::asleep});
  CHECK(scene.toughen(scene.you()).hurl("dart", {9, 0}).find('v') != nullptr);
  CHECK(scene.wait(12)['D'].at.x < scene.cell({9, 0}).x);
}

TEST_CASE("an eel pulled onto dry stone is helpless") {
  Scene scene("@ . . e", {.cast = {{'e', "eel"}}});
  pull(scene.game, scene['e'], scene.you().at, 2);
  CHECK(Scene::wounds(scene.wait(10).you()) == 0);
}

TEST_CASE("a mole comes straight through the rock") {
  Scene scene("@ # # # d", {.cast = {{'d', "pit mole"}}});
  scene['d'].goal = scene.you().at;
  CHECK(scene.wait(6).picture() == "@ d ; ; .");
}

TEST_CASE("a hunter with no other way blunders into a web") {
  Scene scene("@ . % r", {.cast = {{'r', "deserter"}}});
  CHECK(scene.wait().is(scene['r'], "stuck"));
}

TEST_CASE("a marked shock shows all the water that it will run through") {
  Scene scene("@ ~ ~ ~ . | . B", {.cast = {{'B', "storm petrel"}}});
  scene.toughen(scene.you()).move(east);
  while (scene.view().omens.empty() && scene.game.world.turn < 9) scene.wait();
  CHECK(scene.view().omens.size() == 3);
}

TEST_CASE("copies do not copy") {
  Scene scene("@ | . u u . . . .\n# # . . . . . . .", {.cast = {{'u', "understudy"}}});
  CHECK(scene.wait(150).game.floor().monsters.size() <= 10);
}

TEST_CASE("a shove ends in the first cell of lava") {
  Scene scene("@ r ! ! !", {.cast = {{'r', "reaver"}}});
  push(scene.game, scene.toughen(scene['r'])['r'], scene.you().at, 3);
  CHECK(scene['r'].at == scene.cell({2, 0}));
}

TEST_CASE("every marked blow can be walked out of") {
  const std::string open = ". . . . . . . . . . . . .\n";
  const std::string hall = open + open + open + open + open + ". . . . . @ . . . m . . .\n" + open;
  for (const MonsterDef& monster : shipped_content().monsters) {
    if (std::ranges::none_of(monster.abilities, &Ability::windup)) continue;
    INFO(monster.name);
    Scene scene(hall, {.cast = {{'m', monster.name}}});
    scene.toughen(scene.you()).toughen(scene['m']);
    for (int turn = 0; turn < 30 && scene.find('m') != nullptr && !scene['m'].windup; ++turn) scene.wait();
    if (scene.find('m') == nullptr || !scene['m'].windup) continue;
    const Windup windup = scene['m'].windup.value_or(Windup{});
    const auto is_clear = [&](Point p) { return !std::ranges::contains(windup.cells, p); };
    const Point refuge = nearest_cell(scene.game, scene.you().at, is_clear).value_or(Point{});
    CHECK(scene.game.topology().distance(scene.you().at, refuge) <= windup.turns);
  }
}

TEST_CASE("a coward can be run down") {
  Scene scene("@ r . . . . . . . . . . . . . .", {.cast = {{'r', "thread rat"}}});
  scene['r'].health = 1;
  scene.wait();
  for (int turn = 0; turn < 9 && scene.find('r') != nullptr; ++turn) scene.move(east);
  CHECK(scene.find('r') == nullptr);
}

TEST_CASE("a stalker keeps one hand on the wall, so it walks every passage of a tree and never leaves a loop") {
  const auto cells_walked = [](std::string_view picture) {
    Scene scene(picture, {.cast = {{'S', "stalker"}}, .mood = Mood::wandering});
    std::set<Point> walked;
    for (int turn = 0; turn < 80; ++turn) walked.insert(scene.wait()['S'].at);
    return walked.size();
  };
  CHECK(cells_walked(R"(S . . . . # @
                        . # . # . # #
                        . # . # . . .)") == 13);
  // The spur leads off the loop's inner wall, which is not the one that it holds.
  CHECK(cells_walked(R"(. . . . . # @
                        . # . # . # #
                        . # # # . # #
                        . . S . . # #)") == 14);
}

TEST_CASE("the Undertow charges the water even from its stairs, and gives time to wade out") {
  const std::string row = ". . . . . . . . . . . . .\n";
  Scene scene(row + row + row + row + ". . . . . @ W . . . . . .\n" + row + row + row + row,
              {.cast = {{'W', "the Undertow"}}, .seed = GENERATE(1, 2, 3)});
  scene.toughen(scene.you()).lay("sealed stairs", {6, 4});
  for (int turn = 0; turn < 12 && !scene['W'].windup; ++turn) scene.wait();
  REQUIRE(scene['W'].windup);
  REQUIRE(scene['W'].at == scene.cell({6, 4}));
  const int turns = scene['W'].windup->turns;
  const int health = scene.you().health;
  const auto escapes = [&](Direction way) {
    Scene trial = scene;
    return !trial.move(way, turns)['W'].windup && trial.you().health == health;
  };
  CHECK(std::ranges::any_of(std::array{west, north_west, south_west}, escapes));
  CHECK(scene.wait(turns).you().health < health);
}

TEST_CASE("frost holds a guardian long enough for a blow") {
  Scene scene("@ W", {.cast = {{'W', "the Undertow"}}});
  CHECK(scene.is(scene.toughen(scene.you()).use("staff of frost", {1, 0})['W'], "frozen"));
}

TEST_CASE("what the player's own step calls up does not strike before the player's next move") {
  Scene scene(". . . .\n@ K . .\n. . . .", {.cast = {{'K', "knotted pedestal"}}});
  scene.toughen(scene.you()).move(east);
  REQUIRE(scene.game.floor().monsters.size() == 2);
  CHECK(scene.log.ends_with("appears.\n"));
  CHECK(Scene::wounds(scene.you()) == 0);
  CHECK(Scene::wounds(scene.wait(5).you()) > 0);
}

TEST_CASE("an ally in sight comes down the stairs, and one that is lost is told of") {
  Scene scene("j . . . . . . . . . . . . . . . @ > # . . . . . . . . . . . . . r",
              {.cast = {{'j', "deserter"}, {'r', "thread rat"}}});
  scene.game.floor().sight_range = 30;
  for (const char ally : {'j', 'r'}) scene.make(scene[ally], "stuck")[ally].side = Side::player;
  scene.move(east).send({Verb::descend});
  CHECK(std::ranges::count(scene.game.floor().monsters, Side::player, &Actor::side) == 1);
  CHECK(mentions(scene.log, "Your thread rat is left behind."));
}
