#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "game/protocol/knowledge.hpp"
#include "game/rules/play.hpp"
#include "game/ui/pages/folded_map.hpp"
#include "game/ui/pages/overview.hpp"
#include "game/ui/play/game_screen.hpp"
#include "tests/game/ui/sitting.hpp"

using namespace underweave;

namespace map_test {

PlayerView whole_floor(int seed, int depth) {
  return Play(shipped_content(), {.seed = seed, .scope = Scope::single_floor, .depth = depth}).all_seeing_view();
}

/// Draws views as a terminal with those abilities would have them.
struct Easel {
  explicit Easel(mapgen::Abilities abilities, Size size = {80, 24}) : console("", size) { console.can = abilities; }

  std::string show(const PlayerView& view) {
    const Ui::Screen shown(ui, Ui::Screen::all, [&] { screen.draw(view); });
    ui.show();
    return console.text();
  }
  std::u32string glyphs_at(Point cell) const {
    std::u32string glyphs;
    mapgen::for_each_point(screen.camera().area_of(cell).value_or(Rect{}),
                           [&](Point p) { glyphs += ui.canvas[p].glyph; });
    return glyphs;
  }

  ScriptedConsole console;
  Ui ui{console};
  GameScreen screen{ui, shipped_content()};
};

TEST_CASE("on no floor do terrains that differ in harm or footing look alike without colour") {
  const Content& content = shipped_content();
  const bool unicode = GENERATE(false, true);
  Easel easel({mapgen::ColourDepth::none, unicode});
  PlayerView view = Scene(open_hall).view();
  // Items and spells can put any terrain on any floor. An island's sea has a wave on this cell.
  const Point cell{4, 2};
  for (const FloorId floor : content.ids<FloorId>()) {
    view.floor = floor;
    view.heights.reset(content[floor].kind == FloorKind::island ? view.topology.size : Size{});
    std::map<char32_t, const TerrainDef*> first;
    for (const TerrainId id : content.ids<TerrainId>()) {
      const TerrainDef& def = content[id];
      if (def.disguise) continue;
      view.terrain[cell] = id;
      easel.show(view);
      const char32_t glyph = easel.glyphs_at(cell).at(0);
      const TerrainDef& other = *first.try_emplace(glyph, &def).first->second;
      if (def.walkable() != other.walkable() || def.hazard != other.hazard)
        FAIL_CHECK(def.name << " looks like " << other.name << " in " << content[floor].name);
      if (glyph < 0x80 && std::isalpha(static_cast<int>(glyph)) != 0) FAIL_CHECK(def.name << " looks like a monster");
    }
  }
}

TEST_CASE("heights are told by digits, and rivers by no stair, trap or letter") {
  const Content& content = shipped_content();
  PlayerView view = whole_floor(7, 9);
  view.actors.clear();
  view.items.clear();
  view.clouds.clear();
  const bool coloured = GENERATE(false, true);
  Easel easel({coloured ? mapgen::ColourDepth::direct : mapgen::ColourDepth::none, coloured}, {140, 50});
  easel.show(view);
  int hills = 0;
  int rivers = 0;
  mapgen::for_each_point(view.topology.size, [&](Point p) {
    const TerrainDef& def = content[view.terrain[p]];
    const std::u32string glyphs = easel.glyphs_at(p);
    if (p == view.you.at) return;
    if (view.flow[p] != 0) {
      ++rivers;
      CHECK(glyphs.find_first_of(U"<>^v") == std::u32string::npos);
    } else if (view.heights[p] > 0 && def.walkable() && (is_featureless(def) || (!coloured && view.cliffs[p] == 0))) {
      ++hills;
      if (!glyphs.contains(U'0' + view.heights[p])) FAIL_CHECK(def.name << " at " << p.x << "," << p.y);
    }
  });
  CHECK((hills > 20 && rivers > 0));
}

TEST_CASE("each builder with walls has its own") {
  const Theme theme = load_theme("dark");
  std::set<std::string> walls;
  for (const FloorKind kind : {FloorKind::rooms, FloorKind::caves, FloorKind::maze, FloorKind::loom})
    walls.insert(theme.builder(kind).masonry);
  CHECK(walls.size() == 4);
}

TEST_CASE("the ground keeps its legend beside a crowd of things") {
  PlayerView view = whole_floor(7, 9);
  view.actors.resize(2);
  const std::string screen = Easel({}, GENERATE(Size{80, 24}, Size{180, 50})).show(view);
  CHECK(mentions(screen, "_| Cliff"));
  CHECK(mentions(screen, "< Landing"));
}

TEST_CASE("the view comes back after looking and aiming") {
  const auto cursor_after = [](const std::string& keys) {
    ScriptedConsole console(keys);
    Sitting(std::string(60, '.') + "@" + std::string(60, '.')).run(console);
    return console.canvas().cursor.value_or(Point{}).x;
  };
  CHECK(cursor_after("h h h " + std::string(GENERATE("x", "f")) + " L L L L L L L L Esc") == cursor_after("h h h"));
}

TEST_CASE("the camera takes in the nearest threat") {
  PlayerView view = Scene(std::string(60, '.') + "@" + std::string(60, '.') + "j", {.cast = {{'j', "jackal"}}}).view();
  const Point foe = view.you.at + Point{GENERATE(-35, 35), 0};
  view.actors = {{.kind = shipped_content().find<MonsterId>("jackal"), .at = foe, .health = 1, .max_health = 1}};
  Easel easel({});
  easel.show(view);
  CHECK_FALSE(easel.screen.camera().to_screen(foe));
  view.actors[0].mood = Mood::hunting;
  easel.show(view);
  CHECK(easel.screen.camera().to_screen(foe));
  CHECK(easel.screen.camera().to_screen(view.you.at));
}

TEST_CASE("the overview holds every floor whole, as text, with each thing in its place") {
  const Content& content = shipped_content();
  const Size size = GENERATE(Size{smallest_screen}, Size{80, 24}, Size{40, 16});
  for (int depth = 1; depth <= last_depth; ++depth) {
    CAPTURE(depth, size.width);
    PlayerView view = whole_floor(7, depth);
    if (view.claim) continue;
    view.actors.clear();
    Easel easel({mapgen::ColourDepth::none, false}, size);
    easel.ui.canvas.reset(size);
    const Rect area{0, 1, size.width, size.height - 2};
    const FoldedMap map(content, view, area);
    map.draw(easel.ui, view.you.at);
    CHECK(map.bounds().size() == view.topology.size);
    mapgen::for_each_point(view.topology.size, [&](Point p) {
      if (!area.contains(map.to_screen(p))) FAIL("off the screen");
    });
    CHECK(easel.ui.canvas[map.to_screen(view.you.at)].glyph == '@');
    if (size.width < smallest_screen.width) continue;
    for (const SeenItem& item : view.items) {
      CHECK(easel.ui.canvas[map.to_screen(item.at)].glyph == glyph_of(easel.ui, content, item));
      CHECK(map.to_cell(map.to_screen(item.at)) == item.at);
    }
  }
}

TEST_CASE("the Claim's overview has its regions") {
  ScriptedConsole console;
  Ui ui(console);
  show_overview(ui, shipped_content(), whole_floor(7, 3));
  for (const char* pattern : {"+++", "~~~", "///", "==="}) CHECK(mentions(console.text(), pattern));
}

}  // namespace map_test
