#include <algorithm>
#include <string>
#include <vector>

#include "game/rules/perception.hpp"
#include "game/ui/play/game_screen.hpp"
#include "game/ui/play/shelves.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scene.hpp"
#include "tests/support/scripted_console.hpp"

using namespace underweave;

namespace legend_test {

struct Watcher {
  explicit Watcher(Settings settings = {}) : ui(console, std::move(settings)) {}

  std::string show(const PlayerView& view) {
    screen.note(view);
    const Ui::Screen shown(ui, Ui::Screen::all, [&] { screen.draw(view); });
    ui.show();
    return console.text();
  }

  ScriptedConsole console;
  Ui ui;
  GameScreen screen{ui, shipped_content()};
};

/// The row on which the words are, or -1.
long row_of(const std::string& screen, std::string_view words) {
  const std::size_t at = screen.find(words);
  return at == std::string::npos ? -1 : std::ranges::count(screen.substr(0, at), '\n');
}

TEST_CASE("shelved entries fit, never overlap, keep their sections in order, and hold still when nothing changes") {
  Rng rng(1);
  std::vector<Shelved> before;
  for (int frame = 0; frame < 2000; ++frame) {
    std::vector<Shelved> entries;
    for (int key = 0, room = 12; key < 12; ++key)
      if (const int height = rng.between(1, 3); rng.chance(50) && height <= room) {
        entries.push_back({key, key / 4, height});
        room -= height;
      }
    shelve(entries, 5, 17, before);
    for (const Shelved& one : entries) {
      const bool clear = std::ranges::all_of(entries, [&](const Shelved& other) {
        return other.key <= one.key || one.row + one.height <= other.row ||
               (other.section == one.section && other.row + other.height <= one.row);
      });
      if (!clear || one.row < 5 || one.row + one.height > 17) FAIL("frame " << frame);
    }
    before = entries;
    shelve(entries, 5, 17, before);
    REQUIRE(std::ranges::equal(entries, before, {}, &Shelved::row, &Shelved::row));
  }
}

TEST_CASE("a line of the legend keeps its place as others come and go") {
  Scene scene("@ . j . a", {.cast = {{'j', "jackal"}, {'a', "adder"}}});
  scene.game.floor().loot.push_back(
      {.item = make_item(shipped_content(), scene.id<ItemId>("sword")), .at = scene.cell({1, 0})});
  remember(scene.game);
  PlayerView view = scene.view();
  Watcher watcher;
  const std::string first = watcher.show(view);
  REQUIRE((0 < row_of(first, "Jackal") && row_of(first, "Jackal") < row_of(first, "Adder")));
  REQUIRE(row_of(first, "Sword") > row_of(first, "Adder"));

  view.events.clear();
  view.actors.erase(view.actors.begin());
  view.sight[scene.cell({1, 0})] = sight::none;
  ++view.turn;
  const std::string second = watcher.show(view);
  CHECK(row_of(second, "Jackal") == -1);
  for (const char* name : {"Adder", "Sword"}) CHECK(row_of(second, name) == row_of(first, name));

  view.turn += 50;
  CHECK(row_of(watcher.show(view), "Sword") == -1);
}

TEST_CASE("in a crowd, the foe that is being fought has its health bar") {
  Scene scene("j a r\n. @ .\ng m p", {.cast = {{'j', "jackal"},
                                               {'a', "adder"},
                                               {'r', "thread rat"},
                                               {'g', "gremlin"},
                                               {'m', "tarnish mite"},
                                               {'p', "pincushion"}}});
  --scene['p'].health;
  const std::string screen = Watcher().show(scene.view());
  CHECK(row_of(screen, "■·") == row_of(screen, "Pincushion") + 1);
}

TEST_CASE("the plain theme marks what is news") {
  PlayerView view = Scene("@ .").view();
  Watcher watcher({.theme = "plain"});
  view.events = {{.text = "Something happens."}};
  CHECK(watcher.show(view).starts_with(">Something happens."));
  view.events.clear();
  CHECK(watcher.show(view).starts_with(" Something happens."));
}

}  // namespace legend_test
