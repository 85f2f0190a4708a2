#include <algorithm>

#include "game/ui/map/camera.hpp"
#include "game/ui/pages/help.hpp"
#include "game/ui/play/describe.hpp"
#include "game/ui/play/log.hpp"
#include "game/ui/preferences/shipped.hpp"
#include "game/ui/title/title.hpp"
#include "tests/game/ui/sitting.hpp"

using namespace underweave;

TEST_CASE("the screen shows depth, turn and floor code, with the cursor on the player") {
  Sitting sitting("@ . . j", {.cast = {{'j', "jackal"}}, .mood = Mood::asleep});
  ScriptedConsole console("", GENERATE(Size{smallest_screen}, Size{80, 24}, Size{200, 60}));
  const std::string screen = sitting.run(console);
  for (const std::string& part :
       {"floor " + sitting.seen.floor_code, std::string("Depth 1"), std::string("Turn 0"), std::string("j Jackal")})
    CHECK(mentions(screen, part));
  CHECK(console.canvas()[console.canvas().cursor.value_or(Point{})].glyph == '@');
}

TEST_CASE("arrows, the keypad and vi keys all walk") {
  Sitting sitting(open_hall);
  sitting.press("Right 3 y y .");
  CHECK(sitting.place() == Point{3, 1});
  CHECK(sitting.sent.size() == 5);
}

TEST_CASE("on hexes, up and down zigzag to hold the column") {
  Sitting sitting(open_hall, {.grid = mapgen::Grid::hex});
  sitting.press("Up Up Down Down Down Down");
  CHECK(sitting.place() == Point{3, 4});
}

TEST_CASE("arrows and Enter alone step diagonally") {
  Sitting sitting(open_hall);
  sitting.press("Enter Down Down Enter Left Left Enter");
  CHECK(sitting.place() == Point{2, 1});
}

TEST_CASE("in harm's way the command menu opens on a step") {
  Sitting sitting(open_hall);
  sitting.omens.push_back({sitting.scene.you().at});
  sitting.press("Enter Enter Left Left Enter");
  CHECK(sitting.place() == Point{2, 1});
}

TEST_CASE("the command menu is searched by typing") {
  Sitting sitting(open_hall);
  sitting.press("Enter w a i t Enter");
  CHECK(sitting.sent == std::vector{Command{}});
}

TEST_CASE("typing a command's title picks that command") {
  for (std::size_t i = 0; i < names_of_enum<Action>.size(); ++i) {
    const auto action = static_cast<Action>(i);
    ScriptedConsole console;
    for (const char letter : words_for(action).title) console.script.emplace_back(Key{static_cast<char32_t>(letter)});
    console.script.emplace_back(Key{key::enter});
    Ui ui(console);
    INFO(words_for(action).title);
    CHECK(pick_action(ui, "", Action::explore) == action);
  }
}

TEST_CASE("a deadly step asks first, and a held key does not answer") {
  Sitting sitting("! .\n. @");
  CHECK(mentions(sitting.press("y y y y"), "Step into the lava?"));
  sitting.press("y Enter y Esc");
  CHECK(sitting.sent.empty());
  CHECK(mentions(sitting.press("y Y"), "lava"));
  CHECK(sitting.place() == Point{0, 0});
}

TEST_CASE("look gives odds and blows, and takes no turn") {
  Sitting sitting("@ . . j", {.cast = {{'j', "jackal"}}});
  const std::string screen = sitting.press("x");
  const SeenActor& jackal = sitting.seen.actors.at(0);
  CHECK(mentions(screen, "You hit " + std::to_string(jackal.attack.hit_percent) + "%"));
  CHECK(mentions(screen, "It hits " + std::to_string(jackal.threat.hit_percent) + "%"));
  CHECK(sitting.sent.empty());
}

TEST_CASE("aiming starts on the nearest foe, cycles, and repeats at the same one") {
  Sitting sitting("j . . @ . . . . g", {.cast = {{'j', "jackal"}, {'g', "gremlin"}}});
  for (const char letter : {'j', 'g'})
    sitting.scene.toughen(sitting.scene[letter]).make(sitting.scene[letter], "stuck");
  sitting.press("f Tab Enter r f Tab f");
  REQUIRE(sitting.sent.size() == 3);
  CHECK(sitting.sent[0].at == sitting.scene['g'].at);
  CHECK(sitting.sent[1] == sitting.sent[0]);
  CHECK(sitting.sent[2].at == sitting.scene['j'].at);
}

TEST_CASE("a key cuts an animation short and is not lost") {
  const auto frames_when = [](bool impatient) {
    Sitting sitting("@ . . . . . . .");
    ScriptedConsole console("f L Enter .");
    console.impatient = impatient;
    sitting.run(console);
    CHECK(sitting.sent.size() == 2);
    return console.frames;
  };
  CHECK(frames_when(true) + 4 < frames_when(false));
}

TEST_CASE("the pack compares gear, and puts it on") {
  Sitting sitting("@ .");
  const std::string letter(1, static_cast<char>('a' + sitting.scene.give("sword")));
  const std::string screen = sitting.press("i " + letter);
  CHECK(mentions(screen, "Against your knife:"));
  CHECK(mentions(screen, "▲ damage"));
  sitting.press("i " + letter + " Enter");
  CHECK(sitting.sent.at(0).verb == Verb::equip);
}

TEST_CASE("a pending choice comes back until it is answered") {
  Sitting sitting("@ .");
  const std::string letter(1, static_cast<char>('a' + sitting.scene.give("scroll of enchanting")));
  CHECK(mentions(sitting.press("a " + letter + " Esc l"), "It would become:"));
  sitting.press("a");
  CHECK(sitting.seen.pack.at(0).level == 1);
}

TEST_CASE("explore says why it stopped") {
  Sitting sitting("@ . . . . . . . . . . . . . . . . . . . j",
                  {.cast = {{'j', "jackal"}}, .dark = true, .mood = Mood::wandering});
  CHECK(mentions(sitting.press("o").substr(0, 160), "jackal"));
}

TEST_CASE("a click travels, and pasted text does nothing") {
  Sitting sitting(open_hall);
  ScriptedConsole first;
  sitting.run(first);
  ScriptedConsole console;
  console.script = {mapgen::Paste{"hhh"},
                    Mouse{Mouse::Button::left, first.canvas().cursor.value_or(Point{}) + Point{6, 2}}};
  sitting.run(console);
  CHECK(sitting.place() == Point{6, 4});
}

TEST_CASE("the screen reader is told of foes and exits in words") {
  Sitting sitting("# . # #\n. @ . j", {.cast = {{'j', "jackal"}}});
  sitting.settings.screen_reader = true;
  const std::string screen = sitting.press("");
  CHECK(mentions(screen, "Creatures: jackal, health"));
  CHECK(mentions(screen, ", 2 east."));
  CHECK(mentions(screen, "Exits: east 2; north 1; west 1."));
  CHECK_FALSE(mentions(screen, "#"));
}

TEST_CASE("death is explained") {
  Sitting sitting("@ j", {.cast = {{'j', "jackal"}}});
  sitting.scene.you().health = 1;
  sitting.scene.give("potion of healing");
  const std::string screen = sitting.press(". . . . . . . . . . . .");
  CHECK(mentions(screen, "killed by a jackal"));
  CHECK(mentions(screen, "Still in your pack"));
}

TEST_CASE("trouble with saving stays on screen") {
  Sitting sitting(open_hall);
  sitting.trouble = "The disk is full.";
  CHECK(mentions(sitting.press("l l Esc"), "The disk is full."));
  CHECK(mentions(sitting.press("S"), "Quit all the same?"));
}

TEST_CASE("a hint appears once, and takes no key") {
  Sitting sitting(open_hall);
  sitting.settings.hints = true;
  CHECK(mentions(sitting.press("l"), "lists every command"));
  CHECK(sitting.sent.size() == 1);
  CHECK_FALSE(mentions(sitting.press(". . . . . . . . . . . ."), "lists every command"));
}

TEST_CASE("the tutorial moves on as its lessons are done") {
  Sitting sitting("@ . . . . j", {.cast = {{'j', "jackal"}}, .mood = Mood::asleep});
  sitting.play_options.tutorial = true;
  CHECK(mentions(sitting.press(""), "You are the @."));
  CHECK(mentions(sitting.press("l h l h"), "A foe!"));
}

TEST_CASE("the log counts repeats") {
  const Theme theme = load_theme("dark");
  Log log;
  for (const char* words : {"It bites.", "You miss.", "It bites."}) log.add(words, Tone::plain, 1);
  CHECK(log.news(theme).plain() == "It bites. (×2) You miss.");
  log.age();
  CHECK(log.news(theme).empty());
}

TEST_CASE("the camera keeps its focus in view, and maps screen to cell and back") {
  Rng rng(3);
  for (int trial = 0; trial < 60; ++trial) {
    const Topology topology{{rng.between(3, 90), 2 * rng.between(2, 25)},
                            trial % 2 == 0 ? mapgen::Grid::hex : mapgen::Grid::square,
                            trial % 3 == 0};
    const Rect viewport{0, 2, 57, 21};
    Camera camera;
    Point focus = topology.size.centre();
    for (int step = 0; step < 20; ++step) {
      focus = topology.locate(focus + Point{rng.between(-9, 9), rng.between(-9, 9)}).value_or(focus);
      camera.follow(viewport, topology, {trial % 2 == 0 ? 2 : 1, 1}, focus,
                    trial % 5 < 2 ? std::optional(Rect{0, 0, focus.x + 1, focus.y + 1}) : std::nullopt);
      REQUIRE(camera.to_screen(focus));
    }
    camera.for_each_cell([&](Point cell, Point screen) {
      if (camera.to_screen(cell) != screen || camera.to_cell(screen) != cell ||
          !viewport.contains(screen + Point{camera.cell_size().width - 1, 0}))
        FAIL("trial " << trial);
    });
  }
}

TEST_CASE("one key leaves the title, whose weaving ends by itself") {
  ScriptedConsole console("Enter", GENERATE(Size{smallest_screen}, Size{151, 47}));
  Ui ui(console);
  int started = 0;
  run_title(ui, [&] { return std::vector<TitleChoice>{{"New run", "", 'n', [&] { return ++started > 0; }}}; }, "1");
  CHECK(started == 1);
  CHECK(mentions(console.text(), "New run"));
}

TEST_CASE("random keys and clicks break no screen") {
  Rng rng(4);
  const std::vector<std::string> themes = shipped_names("themes");
  const KeyMap keys("vi");
  for (int trial = 0; trial < 12; ++trial) {
    Sitting sitting("@ . \" \" ~ = . j\n. # # + . . . .\n. . g . . % . .\n. . . . _ . . .",
                    {.cast = {{'j', "jackal"}, {'g', "gremlin"}},
                     .grid = trial % 2 == 0 ? mapgen::Grid::hex : mapgen::Grid::square,
                     .wrap = trial % 3 == 0,
                     .seed = trial});
    for (const ItemId id : sitting.content().ids<ItemId>())
      if (rng.chance(9) && !sitting.content()[id].pocketed() && sitting.scene.you().items.size() < pack_size)
        sitting.scene.give(sitting.content()[id].name);
    sitting.settings = {.theme = rng.pick(themes), .screen_reader = trial % 5 == 4};
    const Size size = trial % 2 == 0 ? smallest_screen : Size{120, 40};
    ScriptedConsole console("", size);
    for (int i = 0; i < 300; ++i) {
      const Point at{rng.below(size.width), rng.below(size.height)};
      if (rng.chance(10)) console.script.emplace_back(Mouse{static_cast<Mouse::Button>(rng.below(5)), at});
      if (rng.chance(40)) console.script.emplace_back(Key{rng.chance(50) ? key::escape : key::enter});
      console.script.emplace_back(keys.keys(static_cast<Action>(rng.below(static_cast<int>(Action::quit))))[0]);
    }
    CHECK_NOTHROW(sitting.run(console));
  }
}

TEST_CASE("standing on a ware shows its price and how it compares, and one key buys it") {
  Sitting sitting("@ . . . . . . .");
  sitting.scene.game.floor().loot.push_back({.item = make_item(sitting.content(), sitting.scene.id<ItemId>("sword"), 0),
                                             .at = sitting.scene.cell({1, 0}),
                                             .price = 30});
  sitting.scene.game.world.coins = 45;
  const std::string screen = sitting.press("l");
  CHECK(mentions(screen, "Costs 30 coins; you have 45."));
  CHECK(mentions(screen, "Against your knife:"));
  sitting.press("g");
  CHECK(sitting.seen.coins == 15);
}

TEST_CASE("victory has a screen of its own") {
  Sitting sitting("@ .");
  sitting.scene.game.floor().depth = last_depth;
  sitting.scene.game.world.outcome = Outcome::won;
  sitting.play_options.epilogue = [] { return "Your best run."; };
  const std::string screen = sitting.press("l l");
  CHECK(mentions(screen, "The Shuttle is yours"));
  CHECK(mentions(screen, "Your best run."));
}

TEST_CASE("depth, turn and floor code stay in view under every page") {
  Sitting sitting(open_hall);
  const std::string screen = sitting.press(GENERATE("i", "?", "Enter", "p", "m", "\\", "=", "@", "x", "G", "Q"));
  for (const std::string& part : {"floor " + sitting.seen.floor_code, std::string("Depth 1"), std::string("Turn 0")})
    CHECK(mentions(screen, part));
}

TEST_CASE("waiting in harm asks first, once for each stay") {
  Sitting sitting("@ ^ .", {.cast = {{'^', "gas trap"}}});
  sitting.scene.you().at = sitting.scene.cell({1, 0});
  CHECK(mentions(sitting.press(". . ."), "step out of it. Wait"));
  CHECK(sitting.sent.empty());
  sitting.press(". Y . r");
  CHECK(sitting.sent.size() == 3);
  sitting.scene.toughen(sitting.scene.you());
  CHECK(mentions(sitting.press(". Y l h Y ."), "step out of it. Wait"));
}

TEST_CASE("a coming blow shows its countdown, and is not waited for unasked") {
  Sitting sitting(open_hall);
  sitting.omens = {{sitting.scene.cell({3, 2}), OmenKind::blow, 2}, {sitting.scene.cell({4, 2}), OmenKind::blow, 2}};
  const std::string screen = sitting.press("");
  CHECK(mentions(screen, "2 Blow lands in 2"));
  CHECK(mentions(screen, "@ 2×"));
  CHECK(mentions(sitting.press("."), "about to strike here"));
  sitting.settings.screen_reader = true;
  CHECK(mentions(sitting.press(""), "A blow will land here in 2 turns"));
}

TEST_CASE("in the tutorial, explore stops at a new lesson, and no floor code is shown") {
  Sitting sitting(R"(@.............".........................)", {.dark = true});
  sitting.play_options.tutorial = true;
  sitting.scene.game.floor().def = sitting.content().building.tutorial;
  const std::string screen = sitting.press("o");
  CHECK(mentions(screen, "Grass burns"));
  CHECK(sitting.place().x == 11);
  CHECK(mentions(screen, "tutorial"));
  CHECK_FALSE(mentions(screen, sitting.seen.floor_code));
  sitting.press("o o");
  CHECK(sitting.place().x > 20);
}

TEST_CASE("a large window has what is known in its middle") {
  Sitting sitting("@" + std::string(80, '.'), {.dark = true});
  ScriptedConsole console("", {140, 45});
  sitting.run(console);
  const int column = console.canvas().cursor.value_or(Point{}).x;
  CHECK((column > 44 && column < 62));
}

TEST_CASE("a condition stays on one line with its turns") {
  Sitting sitting(open_hall);
  for (const char* status : {"confused", "hasted"})
    sitting.scene.you().statuses.push_back({sitting.scene.id<StatusId>(status), 12});
  CHECK(mentions(sitting.press(""), "Hasted 12"));
}

TEST_CASE("aiming names its target, and look tells the first blow off guard from the rest") {
  Sitting sitting("@ . . j", {.cast = {{'j', "jackal"}}, .mood = Mood::asleep});
  sitting.scene.toughen(sitting.scene['j']);
  CHECK(mentions(sitting.press("f"), "Throw a dart at the jackal."));
  ScriptedConsole console;
  const Ui ui(console);
  const Describer words{ui, sitting.content(), sitting.seen};
  CHECK(mentions(words.card(sitting.seen.actors.at(0)).plain(), "first blow off guard, then for a quarter of that"));
}

TEST_CASE("weapons of different pace are compared by the turn") {
  Sitting sitting("@ .");
  const auto card_of = [&](const char* item) {
    return sitting.press("i " + std::string(1, static_cast<char>('a' + sitting.scene.give(item))));
  };
  CHECK(mentions(card_of("pair of needles"), "▲ damage a turn 7.0, from 4.5"));
  CHECK(mentions(card_of("maul"), "▲ damage a turn 8.0, from 4.5"));
}

TEST_CASE("an item's label keeps its kind while that fits") {
  Sitting sitting("@ .");
  ScriptedConsole console;
  const Ui ui(console);
  const Describer words{ui, sitting.content(), sitting.seen};
  const SeenItem scroll{.item = sitting.scene.id<ItemId>("scroll of dread"), .kind = ItemKind::scroll};
  CHECK(words.label(scroll, 17).plain() == "? Scroll of dread");
  CHECK(words.label(scroll, 16).plain() == "? Dread scroll");
  CHECK(words.label(scroll, 13).plain() == "? Dread");
}

TEST_CASE("fire shoots the bow in hand") {
  Sitting sitting("@ . . r", {.cast = {{'r', "deserter"}}});
  sitting.scene.wear("shortbow");
  sitting.press("f Enter");
  REQUIRE(sitting.sent.size() == 1);
  CHECK(sitting.sent[0].verb == Verb::use);
}

TEST_CASE("aiming warns only of what can catch you, and tells of a foe that is immune") {
  const auto aiming = [](std::string_view item) {
    Sitting sitting("@ . W", {.cast = {{'W', "the Undertow"}}});
    return sitting.press(std::string{'a', ' ', static_cast<char>('a' + sitting.scene.give(item))});
  };
  const std::string quill = aiming("Cartographer's quill");
  CHECK((mentions(quill, "at the Undertow.") && !mentions(quill, "caught")));
  CHECK(mentions(aiming("looking glass"), "immune"));
}

TEST_CASE("the last turn of flight over lava asks first") {
  for (const std::string_view key : {"l", "."}) {
    Sitting sitting("@ ! ! .");
    sitting.scene.make(sitting.scene.you(), "levitating", 2).move(Direction::east);
    CHECK(mentions(sitting.press(key), "come down in the lava"));
    CHECK(sitting.sent.empty());
  }
}
