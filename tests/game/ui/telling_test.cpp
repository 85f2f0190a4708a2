// What the game tells the player in words: to a screen reader, while aiming, in the log and in lessons.

#include <fmt/format.h>

#include <algorithm>

#include "game/content/describe.hpp"
#include "game/protocol/knowledge.hpp"
#include "game/rules/perception.hpp"
#include "game/ui/play/surroundings.hpp"
#include "tests/game/ui/sitting.hpp"

using namespace underweave;

namespace telling_test {

std::string in_words(Scene& scene, const std::vector<Omen>& omens) {
  PlayerView view = scene.view();
  view.omens = omens;
  ScriptedConsole console;
  const Ui ui(console);
  return surroundings({ui, scene.game.content, view}).plain();
}

std::vector<Omen> blast_on_player(Scene& scene) {
  std::vector<Omen> omens;
  for (const Point p : scene.game.topology().disc(scene.you().at, 1)) omens.push_back({p, OmenKind::blow, 2});
  return omens;
}

TEST_CASE("the screen reader announces reweaving at any distance") {
  Scene scene(open_hall);
  CHECK(mentions(in_words(scene, {{scene.cell({3, 0}), OmenKind::opening}, {scene.cell({6, 2}), OmenKind::closing}}),
                 "Danger: A wall will open 2 north next turn; A wall will close 3 east next turn."));
}

TEST_CASE("a blast is told once, with its extent and a way out that is open") {
  Scene scene(R"(# # . # #
                 # . . . #
                 ! . @ . j
                 # . . . #
                 # # # # #)",
              {.cast = {{'j', "jackal"}}});
  CHECK(mentions(in_words(scene, blast_on_player(scene)),
                 "Danger: A blow will land here in 2 turns, on 9 cells; nearest safe: 2 north.\n"));
  CHECK(mentions(in_words(scene, blast_on_player(scene)), "Here: You, floor.\n"));
  remember(scene.lay("wall", {2, 0}).game);
  CHECK(mentions(in_words(scene, blast_on_player(scene)), "no safe cell in reach"));
  Scene bend("@ . #\n# . #\n# . #\n. . #");
  CHECK(mentions(in_words(bend, blast_on_player(bend)), "nearest safe: 1 south-east, then 1 south"));
}

TEST_CASE("a cloud is told once, with a way out") {
  Scene scene(open_hall);
  for (const Point p : scene.game.topology().disc({3, 2}, 1)) scene.release("poison gas", p, 9);
  scene.release("poison gas", {5, 2}, 9).release("poison gas", {3, 0}, 9).release("poison gas", {1, 2}, 9);
  CHECK(mentions(in_words(scene, {}), "Danger: nearest safe: 2 south; poison gas all round."));
}

TEST_CASE("a throw's odds are the least and the most that real throws do") {
  const char* gear = GENERATE("knife", "maul");
  const char* foe = GENERATE("jackal", "shield bearer");
  const Mood mood = GENERATE(Mood::asleep, Mood::hunting);
  const int height = GENERATE(0, 2);
  CAPTURE(gear, foe, name_of(mood), height);
  Range told;
  Range dealt{999, 0};
  for (int seed = 1; seed <= 40; ++seed) {
    Scene scene("@ . . . j", {.cast = {{'j', foe}}, .mood = mood, .seed = seed});
    scene.wear(gear, 2).toughen(scene['j']);
    scene.game.floor().heights.reset(scene.game.topology().size);
    scene.game.floor().heights[scene.you().at] = static_cast<std::uint8_t>(height);
    const int slot = scene.give("javelin");
    const PlayerView view = scene.view();
    told = throw_odds(scene.game.content, view, *item_in_slot(view, slot), view.actors.at(0)).damage;
    perform(scene.game, Command::with(Verb::hurl, slot, scene['j'].at));
    for (const Event& event : scene.game.events)
      if (event.text.starts_with("The javelin hits"))
        dealt = {std::min(dealt.low, event.amount), std::max(dealt.high, event.amount)};
  }
  CHECK((dealt.low >= told.low && dealt.low <= told.low + 1 && dealt.high <= told.high && dealt.high >= told.high - 1));
}

TEST_CASE("aiming gives the odds of what is aimed, and never the blade's") {
  Sitting sitting("@ . . j", {.cast = {{'j', "jackal"}}});
  sitting.settings.screen_reader = GENERATE(false, true);
  sitting.scene.wear("maul")['j'].health = 4;
  ScriptedConsole console("f", {160, 24});
  const std::string screen = sitting.run(console);
  CHECK(
      mentions(screen, fmt::format("Hits {}% for 2-5 of its 4 health.", sitting.seen.actors.at(0).attack.hit_percent)));
  CHECK_FALSE(mentions(screen, "You hit"));
  ScriptedConsole pot("t " + std::string(1, static_cast<char>('a' + sitting.scene.give("fire pot"))), {160, 24});
  CHECK(mentions(sitting.run(pot), "Takes 4-7 of its 4 health."));
  CHECK(mentions(sitting.press("x"), "You hit"));
}

TEST_CASE("sudden harm to a creature in sight is logged, whatever its cause") {
  Scene pot("@ . . . j", {.cast = {{'j', "jackal"}}});
  pot.toughen(pot['j']).hurl("fire pot", {4, 0});
  CHECK(mentions(pot.log, "The fire pot bursts.\nThe fire pot hurts the jackal ("));
  Scene keg("@ . . . . . 0 j", {.cast = {{'j', "jackal"}}, .mood = Mood::asleep});
  keg.toughen(keg['j']).hurl("fire pot", {5, 0}).wait(5);
  CHECK(mentions(keg.log, "The powder keg hurts the jackal ("));
  CHECK_FALSE(mentions(keg.log, "The fire hurts"));
}

TEST_CASE("a keg's card says what its blast does") {
  const Content& content = shipped_content();
  CHECK(mentions(fmt::format("{}", fmt::join(facts(content, content[content.find<TerrainId>("powder keg")]), " ")),
                 "smashes what can break"));
}

TEST_CASE("a lesson that is passed over hides no other") {
  Sitting sitting(R"(@ . . . . . j " ")", {.cast = {{'j', "jackal"}}, .mood = Mood::asleep});
  sitting.play_options.tutorial = true;
  sitting.scene.lay("grass", {6, 0}).make(sitting.scene['j'], "drowsing");
  CHECK(mentions(sitting.press(". . . ."), "A foe!"));
  sitting.scene.give("fire pot");
  CHECK(mentions(sitting.press(". . . ."), "Grass burns"));

  Sitting doors("@ . + . r", {.cast = {{'r', "thread rat"}}, .mood = Mood::asleep});
  doors.play_options.tutorial = true;
  doors.scene.make(doors.scene['r'], "drowsing");
  CHECK(mentions(doors.press(". . . . l l"), "A foe!"));
  CHECK_FALSE(mentions(doors.press("h h . . . l l h h . . . l l"), "A foe!"));
}

}  // namespace telling_test
