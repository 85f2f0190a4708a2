#include "game/protocol/knowledge.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"

using namespace underweave;
using enum mapgen::Direction;

TEST_CASE("an unknown potion gives nothing away until it is drunk") {
  Scene scene("@");
  const int slot = scene.give("potion of haste");
  scene.give("potion of haste");
  CHECK_FALSE(item_in_slot(scene.view(), slot)->item);
  scene.send(Command::with(Verb::use, slot));
  CHECK(item_name(scene.game.content, *item_in_slot(scene.view(), slot)) == "potion of haste");
}

TEST_CASE("a thrown potion does to a monster what it would do to a drinker") {
  Scene scene("@ . . r", {.cast = {{'r', "deserter"}}});
  CHECK(scene.hurl("potion of haste", {3, 0}).is(scene['r'], "hasted"));
}

TEST_CASE("enchanting waits for a choice, and nothing else can be done meanwhile") {
  Scene scene("@");
  const int staff = scene.give("staff of embers", 1);
  const int dart = scene.give("dart");
  scene.use("scroll of enchanting");
  CHECK(scene.game.world.turn == 0);
  CHECK(perform(scene.game, {}).has_value());
  CHECK(perform(scene.game, Command::with(Verb::choose, dart)).has_value());
  scene.send(Command::with(Verb::choose, staff));
  CHECK(item_in(scene.game, staff)->level == 2);
  CHECK(item_in(scene.game, staff)->charges == 3);
}

TEST_CASE("a spent staff is ready exactly when it says") {
  Scene scene("@ . . .");
  const Command zap = Command::with(Verb::use, scene.give("staff of gales"), scene.cell({3, 0}));
  while (item_in(scene.game, zap.slot)->charges > 0) scene.send(zap);
  const int ready_in = item_in_slot(scene.view(), zap.slot)->ready_in;
  CHECK(perform(scene.wait(ready_in - 1).game, zap).has_value());
  CHECK_FALSE(perform(scene.wait().game, zap).has_value());
}

TEST_CASE("taking one prize gives up the rest, and wares must be paid for") {
  Scene scene("@ . . .");
  const auto item = [&](const char* name) { return make_item(scene.game.content, scene.id<ItemId>(name)); };
  scene.game.floor().loot = {{.item = item("axe"), .at = scene.cell({1, 0}), .offer = 1},
                             {.item = item("whip"), .at = scene.cell({2, 0}), .offer = 1},
                             {.item = item("maul"), .at = scene.cell({3, 0}), .price = 50}};
  CHECK(scene.move(east).game.floor().loot.size() == 3);
  CHECK(scene.send({Verb::take}).game.floor().loot.size() == 1);
  CHECK(perform(scene.move(east, 2).game, {Verb::take}) == "That costs 50 coins, and you have 0.");
  scene.game.world.coins = 60;
  CHECK(scene.send({Verb::take}).game.world.coins == 10);
}

TEST_CASE("a full pack leaves an item where it lies") {
  Scene scene("@ .");
  while (std::ssize(scene.you().items) < pack_size) scene.give("axe");
  drop_item(scene.game, make_item(scene.game.content, scene.id<ItemId>("whip")), scene.cell({1, 0}));
  CHECK(scene.move(east).game.floor().loot.size() == 1);
  CHECK(mentions(scene.log, "no room"));
}

TEST_CASE("every item can be used and thrown, and every monster fought, on every shape") {
  const auto grid = GENERATE(mapgen::Grid::square, mapgen::Grid::hex);
  const bool wrap = GENERATE(false, true);
  const Content& content = shipped_content();
  for (std::size_t i = 0; i < content.items.size(); ++i) {
    const std::string& monster = content.monsters[i % content.monsters.size()].name;
    INFO(content.items[i].name << " against " << monster);
    Scene scene(R"(. " " ~ = . .
                   . @ . m . ! .
                   . / % ~ + . .
                   . . # . . . >)",
                {.cast = {{'m', monster}}, .grid = grid, .wrap = wrap, .seed = static_cast<int>(i)});
    for (const Verb verb : {Verb::equip, Verb::use, Verb::hurl}) {
      perform(scene.game, Command::with(verb, scene.give(content.items[i].name, 3), scene.cell({3, 1})));
      perform(scene.game, Command::with(Verb::choose, 0));
      REQUIRE(world_fault(content, scene.game.world).value_or("") == no_fault);
    }
    CHECK(error_of([&] { scene.wait(8); }).empty());
  }
}

TEST_CASE("an item that comes to nothing says so") {
  const std::string item = GENERATE("looking glass", "changeling's needle", "staff of venom", "taming collar");
  CAPTURE(item);
  Scene scene("@ W . . . . . . . . . . . . . . . .", {.cast = {{'W', "the Undertow"}}});
  CHECK(mentions(scene.toughen(scene.you()).use(item, {1, 0}).log, "The Undertow resists"));
  CHECK(scene.game.floor().monsters.size() == 1);
  scene.game.floor().bedrock = true;
  CHECK(mentions(scene.use("potion of descent").log, "This floor will not give."));
}

TEST_CASE("on a small floor a teleport still goes far") {
  Scene scene("@ . . . . . . . .", {.seed = GENERATE(range(1, 12))});
  CHECK(scene.use("scroll of elsewhere").you().at.x >= scene.cell({6, 0}).x);
}

TEST_CASE("a skeleton key is not spent on what it cannot open") {
  Scene scene("@ G", {.cast = {{'G', "gate"}}});
  CHECK(mentions(error_of([&] { scene.use("skeleton key", {1, 0}); }), "would do nothing"));
  CHECK(scene.lay("portcullis", {1, 0}).use("skeleton key", {1, 0}).terrain_at({1, 0}) == "floor");
}

TEST_CASE("every charm leaves a line in the log") {
  for (const ItemDef& def : shipped_content().items) {
    if (def.kind != ItemKind::charm || find_ability(def.abilities, Trigger::use) == nullptr) continue;
    CAPTURE(def.name);
    Scene scene("@ . . .");
    CHECK(scene.use(def.name, {2, 0}).log.contains('.'));
  }
}

TEST_CASE("flight gives warning before it ends, and doom says that it has struck") {
  Scene scene("@ .");
  CHECK(mentions(scene.make(scene.you(), "levitating", 6).wait().log, "begin to sink"));
  CHECK(mentions(scene.make(scene.you(), "doomed", 1).wait().log, "You feel the knot draw tight."));
}
