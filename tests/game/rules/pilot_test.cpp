#include "game/pilot/pilot.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"

using namespace underweave;
using Task = Errand::Task;

namespace {

/// Runs an errand to its end, and gives the reason for stopping.
std::string run_errand(Scene& scene, Errand errand, Sleepers* sleepers = nullptr) {
  Trail trail;
  Pilot pilot(scene.game.content, scene.view(), errand, trail, sleepers);
  for (int steps = 0; steps < 500; ++steps) {
    const Advice advice = pilot.next(scene.view());
    if (const auto* stop = std::get_if<Stop>(&advice)) return stop->reason;
    scene.send(std::get<Command>(advice));
  }
  return "never stopped";
}

}  // namespace

TEST_CASE("explore sees every room, gathers what lies about, and says when it is done") {
  Scene scene(R"(@ . # . . .
                 . . + . # .
                 # # # # # .
                 . . . + . .)",
              {.grid = GENERATE(mapgen::Grid::square, mapgen::Grid::hex), .dark = true});
  drop_item(scene.game, make_item(scene.game.content, scene.id<ItemId>("axe")), scene.cell({0, 3}));
  CHECK(mentions(run_errand(scene, {Task::explore}), "nothing more to see"));
  CHECK(scene.game.floor().loot.empty());
}

TEST_CASE("explore stops for a threat, for the stairs, and short of a known trap") {
  Scene threat("@ . + . . r", {.cast = {{'r', "deserter"}}});
  CHECK(run_errand(threat, {Task::explore}) == "A deserter is in view.");
  CHECK(run_errand(threat, {Task::explore}) == "A deserter is in view.");
  Scene sleeper("@ . + . . + .\n# # # . # # #\n# # # | # # #\n# # # . # # #\n# # # r # # #",
                {.cast = {{'r', "deserter"}}, .dark = true, .mood = Mood::asleep});
  CHECK(run_errand(sleeper.wear("shadow cloak"), {Task::explore}) == "You see a deserter, asleep.");
  CHECK(mentions(run_errand(sleeper, {Task::explore}), "nothing more to see"));
  Scene stairs("@ . + . . > . + .");
  CHECK(run_errand(stairs, {Task::explore}) == "You find the stairs down.");
  Scene trap("@ . ^ + .", {.cast = {{'^', "flame trap"}}});
  CHECK(run_errand(trap, {Task::explore}) == "What is left lies past the flame trap.");
  CHECK(trap.game.floor().clouds.empty());
}

TEST_CASE("errands stop once short of a sleeper's notice, and go on when asked again") {
  Scene scene("@" + std::string(13, '.') + "r" + std::string(9, '.'),
              {.cast = {{'r', "deserter"}}, .mood = Mood::asleep});
  scene.wear("shadow cloak").make(scene['r'], "drowsing");
  const Errand errand =
      GENERATE_REF(Errand{Task::explore}, Errand{Task::travel, scene.cell({11, 0})}, Errand{Task::run});
  const auto distance = [&] { return scene['r'].at.x - scene.you().at.x; };
  Sleepers sleepers;
  CHECK(run_errand(scene, errand, &sleepers) == "Going on could wake the deserter: ask again to risk it.");
  CHECK(distance() == scene.view().noticed_within + 1);
  scene.wait();
  CHECK(mentions(run_errand(scene, errand, &sleepers), "could wake"));
  CHECK_FALSE(mentions(run_errand(scene, errand, &sleepers), "could wake"));
  CHECK(distance() <= scene.view().noticed_within);
}

TEST_CASE("explore sees all else before it goes near a sleeper, and rest asks first") {
  Scene scene(". . . + . . . . . . . . . . @ . . . r . + .", {.cast = {{'r', "deserter"}}, .mood = Mood::asleep});
  scene.make(scene['r'], "drowsing").you().health -= 5;
  Sleepers sleepers;
  CHECK(run_errand(scene, {Task::rest}, &sleepers) == "Resting here could wake the deserter: ask again to risk it.");
  scene.wait();
  CHECK(mentions(run_errand(scene, {Task::explore}, &sleepers), "could wake the deserter"));
  CHECK(scene.view().terrain[scene.cell({0, 0})]);
  CHECK(scene['r'].at.x - scene.you().at.x > scene.view().noticed_within);
}

TEST_CASE("travel goes round hazards, and not at all if there is no safe way") {
  Scene scene(R"(@ = .
                 . ! .
                 . . .)");
  CHECK(run_errand(scene, {Task::travel, scene.cell({2, 0})}).empty());
  CHECK(scene.game.world.turn == 4);
  Scene cut_off("@ . = = .");
  CHECK(run_errand(cut_off, {Task::travel, cut_off.cell({4, 0})}) == "The way there lies past the deep water.");
}

TEST_CASE("travel does not try to walk up a river") {
  Scene scene("@ r r r r r .", {.cast = {{'r', "river"}}});
  scene.game.floor().flow.reset(scene.game.topology().size, mapgen::direction_bit(Direction::west));
  CHECK(run_errand(scene, {Task::travel, scene.cell({6, 0})}) == "You know of no safe way there.");
}

TEST_CASE("travel takes another way when a river keeps sweeping it back") {
  Scene scene(R"(. r # # #
                 @ r ! # #
                 . # . . .
                 . # # # .
                 . . . . .)",
              {.cast = {{'r', "river"}}});
  scene.game.floor().flow.reset(scene.game.topology().size, mapgen::direction_bit(Direction::north));
  scene.use("scroll of the pattern");
  CHECK(run_errand(scene, {Task::travel, scene.cell({2, 2})}).empty());
  CHECK(scene.you().at == scene.cell({2, 2}));
}

TEST_CASE("travel gives up rather than swing between cells for ever") {
  Scene scene("@ . . . .");
  Trail trail;
  Pilot pilot(scene.game.content, scene.view(), {Task::travel, scene.cell({4, 0})}, trail);
  int steps = 0;
  // The view never changes, as if every step were undone.
  while (steps < 99 && std::holds_alternative<Command>(pilot.next(scene.view()))) ++steps;
  CHECK(steps == 2);
}

TEST_CASE("a run follows a passage round its bends, to where it opens") {
  Scene scene(R"(@ . . # # . .
                 # # . # # . .
                 # # . . . . .
                 # # # # # . .)");
  run_errand(scene, {.task = Task::run, .direction = Direction::east});
  CHECK(scene.you().at == scene.cell({5, 2}));
}

TEST_CASE("rest ends when healed, and at the first wound") {
  Scene scene("@");
  scene.you().health -= 5;
  CHECK(run_errand(scene, {Task::rest}) == "You are rested.");
  CHECK(run_errand(scene.make(scene.you(), "poisoned", 9), {Task::rest}) == "You are poisoned, and it hurts.");
}

TEST_CASE("fight closes in, strikes, and will not gamble the last of the player's health") {
  Scene scene("@ . r", {.cast = {{'r', "gremlin"}}, .mood = Mood::asleep});
  scene.wear("pair of needles")['r'].health = scene['r'].max_health = 17;
  run_errand(scene, {Task::fight});
  run_errand(scene, {Task::fight});
  CHECK(Scene::wounds(scene['r']) > 0);
  scene['r'].health = 1;
  scene.you().health = 2;
  CHECK(mentions(run_errand(scene, {Task::fight}), "could kill you"));
}

TEST_CASE("a step into harm asks first") {
  Scene scene(R"(! . .
                 : @ =)");
  const auto warning = [&](Direction direction) {
    return step_warning(scene.game.content, scene.view(), direction).value_or("");
  };
  CHECK(warning(Direction::north_west) == "Step into the lava?");
  CHECK(warning(Direction::west) == "Jump down the chasm?");
  CHECK(warning(Direction::east).empty());
  scene.make(scene.you(), "levitating");
  CHECK(warning(Direction::west).empty());
}

TEST_CASE("fight walks on when a step towards the foe hides it") {
  Scene scene(R"(@ = = = r
                 . # # # .
                 . . . . .)",
              {.cast = {{'r', "gremlin"}}, .dark = true, .mood = Mood::asleep});
  scene.wear("shadow cloak", 3).use("scroll of the pattern");
  CHECK(run_errand(scene, {Task::fight}).empty());
  CHECK(scene.game.world.turn > 2);
  CHECK(scene.view().actors.size() == 1);
}

TEST_CASE("explore opens a lock whose key it holds, and points to a lever") {
  Scene scene("G @ . L . l", {.cast = {{'L', "locked door"}, {'l', "lever"}, {'G', "gate"}}});
  CHECK(run_errand(scene, {Task::explore}) == "There is nothing more to see. You have not found an open way down.");
  scene.give("iron key");
  CHECK(run_errand(scene, {Task::explore}) == "You find the lever.");
  CHECK(mentions(run_errand(scene, {Task::explore}), "not tried the lever"));
  CHECK(mentions(run_errand(scene, {Task::travel, scene.cell({5, 0})}), "beside the lever"));
}

TEST_CASE("travel to a lever ends straight before it") {
  Scene scene(R"(@ . . #
                 . . . #
                 . . . l)",
              {.cast = {{'l', "lever"}}});
  CHECK(mentions(run_errand(scene, {Task::travel, scene.cell({3, 2})}), "beside the lever"));
  CHECK(scene.you().at == scene.cell({2, 2}));
}

TEST_CASE("sealed stairs are put down to their guardian, and not to whatever else can be worked") {
  Scene scene("B @ . S", {.cast = {{'B', "beacon"}, {'S', "sealed stairs"}}});
  CHECK(run_errand(scene, {Task::descend}) == "The stairs are sealed until their guardian falls.");
  CHECK(mentions(run_errand(scene, {Task::explore}), "sealed until their guardian falls"));
}

TEST_CASE("fight leaves to the player a blow that would burst its victim over them") {
  Scene scene("@ p", {.cast = {{'p', "marsh bladder"}}, .mood = Mood::asleep});
  scene['p'].health = 1;
  CHECK(run_errand(scene, {Task::fight}) ==
        "The marsh bladder bursts when it dies: throw something, or strike by hand.");
  CHECK(scene.game.world.turn == 0);
}

TEST_CASE("a run up a river ends at the first step that the current undoes") {
  Scene scene("@ r r r r r .", {.cast = {{'r', "river"}}});
  scene.game.floor().flow.reset(scene.game.topology().size, mapgen::direction_bit(Direction::west));
  CHECK(run_errand(scene, {.task = Task::run, .direction = Direction::east}) == "You are carried off your course.");
  CHECK(scene.game.world.turn == 2);
}

TEST_CASE("travel waits for a blow that is about to land on its only way") {
  Scene scene("@ . . . .");
  PlayerView view = scene.view();
  view.omens.push_back({scene.cell({2, 0})});
  Trail trail;
  Pilot pilot(scene.game.content, view, {Task::travel, scene.cell({4, 0})}, trail);
  CHECK(std::get<Command>(pilot.next(view)).verb == Verb::wait);
  CHECK(std::get<Command>(pilot.next(scene.wait().view())) == Command::move(Direction::east));
}

TEST_CASE("automation will not pick a losing fight, walk on while dying, or stand in fire") {
  Scene hopeless("@ r", {.cast = {{'r', "stalker"}}});
  CHECK(mentions(run_errand(hopeless, {Task::fight}), "would lose to the stalker"));
  Scene dying("@ . >");
  dying.make(dying.you(), "burning", 4).you().health = 5;
  CHECK(mentions(run_errand(dying, {Task::descend}), "could kill you"));
  Scene alight("@ . >");
  CHECK(run_errand(alight.release("fire", {0, 0}, 5), {Task::rest}) == "You are in the fire: step out of it.");
}

TEST_CASE("fight says that a foe cannot be hurt, not that there is none") {
  Scene scene("@ r", {.cast = {{'r', "deserter"}}});
  CHECK(run_errand(scene.make(scene['r'], "untouchable"), {Task::fight}) ==
        "Your blows cannot hurt the deserter just now.");
}

TEST_CASE("fight goes on after struggles in a web") {
  Scene scene("@ . . . r", {.cast = {{'r', "deserter"}}, .mood = Mood::asleep, .seed = GENERATE(1, 2, 3, 4)});
  scene.make(scene['r'], "stunned").make(scene.you(), "stuck", 6);
  Trail trail;
  for (int presses = 0; scene.you().at != scene.cell({3, 0}); ++presses) {
    REQUIRE(presses < 20);
    const Advice advice = Pilot(scene.game.content, scene.view(), {Task::fight}, trail).next(scene.view());
    REQUIRE(std::holds_alternative<Command>(advice));
    scene.send(std::get<Command>(advice));
  }
}

TEST_CASE("fight seeks out a guardian that is only sensed") {
  Scene scene("@ . # K\n# . . .", {.cast = {{'K', "the Keeper"}}, .mood = Mood::asleep});
  scene.toughen(scene.you()).make(scene['K'], "stunned");
  scene['K'].health = 1;
  scene.make(scene.you(), "telepathic");
  REQUIRE(scene.view().actors.at(0).sensed);
  run_errand(scene, {Task::fight});
  CHECK(scene.you().at != scene.cell({0, 0}));
}

TEST_CASE("fight will not light the gas that the player stands in") {
  Scene scene("@ c", {.cast = {{'c', "ember beetle"}}});
  scene.release("marsh gas", {0, 0}, 5).release("marsh gas", {1, 0}, 5)['c'].health = 1;
  CHECK(mentions(run_errand(scene, {Task::fight}), "bursts when it dies"));
}
