#include "mapgen/core/rng.hpp"
#include "mapgen/screen/glyphs.hpp"
#include "mapgen/screen/input.hpp"
#include "mapgen/screen/painter.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/emulator.hpp"

using namespace mapgen;

TEST_CASE("text is clipped, cut with an ellipsis and kept harmless") {
  Canvas canvas({8, 3});
  canvas.text({-2, 0}, "a café au lait", {});
  canvas.text({0, 1}, "much too long", {}, 5);
  canvas.text({0, 2}, "\x1b[m\xff", {});
  CHECK(plain_text(canvas) == "café au\nmuch…\n?[m?\n");
}

TEST_CASE("lines wrap at spaces, at line ends, and inside a word that fits nowhere") {
  CHECK(wrapped("one two three\n\nélévations", 7) ==
        std::vector<std::string_view>{"one two", "three", "", "élévati", "ons"});
}

TEST_CASE("key names read back, and forgive their spelling") {
  for (const char* name : {"a", "A", "-", "Space", "Ctrl-p", "Shift-Left", "Alt-+", "F12", "é"})
    CHECK(key_name(parse_key(name).value_or(Key{})) == name);
  CHECK(parse_key(" CTRL+P ") == parse_key("Ctrl-p"));
  CHECK(parse_key("shift-a") == parse_key("A"));
  CHECK_FALSE(parse_key("Hyper-x"));
  CHECK_FALSE(parse_key(""));
}

TEST_CASE("ink never vanishes into its paper") {
  Rng rng(1);
  for (int i = 0; i < 5000; ++i) {
    const Colour ink = rgb(static_cast<std::uint32_t>(rng()));
    const Colour paper = i % 2 == 0 ? Colour{} : rgb(static_cast<std::uint32_t>(rng()));
    for (const ColourDepth depth : {ColourDepth::eight, ColourDepth::sixteen, ColourDepth::indexed}) {
      const Pen pen = pen_for({ink, paper}, depth);
      if (pen.ink == pen.paper || pen.ink == 8) FAIL("try " << i << " at depth " << static_cast<int>(depth));
    }
  }
}

TEST_CASE("the painter's bytes lead an emulator from each canvas to the next") {
  Rng rng(2);
  const std::array colours{rgb(0x000000), rgb(0xff0000), rgb(0x203040), rgb(0xffffff)};
  const std::array<std::uint16_t, 5> attributes{0, 0, 0, attribute::bold, attribute::reverse};
  Canvas canvas({40, 6});
  Emulator emulator(canvas.size());
  Painter painter(ansi_dialect());
  for (int frame = 0; frame < 200; ++frame) {
    for (int change = 0; change < 8; ++change) {
      const Rect area{rng.below(40), rng.below(6), rng.chance(20) ? 30 : 2, 1};
      canvas.fill(area, {rng.pick(std::u32string_view(U"   a█")),
                         {rng.pick(colours), rng.pick(colours), rng.pick(attributes)}});
    }
    canvas.cursor = Point{rng.below(40), rng.below(6)};
    if (rng.chance(30)) canvas.pan = {{2, 1, 30, 4}, {rng.below(9), rng.below(3)}};
    emulator.feed(painter.paint(canvas));
    REQUIRE(emulator.text() == plain_text(canvas));
    REQUIRE(emulator.cursor == canvas.cursor);
    for_each_point(canvas.size(), [&](Point p) {
      const Style style = canvas[p].style;
      const Emulator::Spot& spot = emulator.spots[p];
      const bool reversed = style.attributes == attribute::reverse;
      const bool ink_shows = reversed || canvas[p].glyph != ' ';
      if (rgb(spot.paper) != style.paper || (ink_shows && rgb(spot.ink) != style.ink) ||
          reversed != ((spot.renditions & 1 << 7) != 0))
        FAIL("frame " << frame << " at " << p.x << "," << p.y);
    });
  }
  CHECK(emulator.scrolls == 0);
  CHECK(painter.paint(canvas).empty());
}

TEST_CASE("a pan sends little more than what comes into view") {
  const auto view_from = [](Point origin) {
    Canvas canvas({80, 24});
    canvas.pan = {{0, 2, 60, 20}, origin};
    for_each_point(canvas.pan.area, [&](Point p) {
      canvas[p] = {'#', {rgb(static_cast<std::uint32_t>(scramble((p.x + origin.x) * 1000 + p.y + origin.y)))}};
    });
    return canvas;
  };
  Painter painter(ansi_dialect());
  const std::size_t whole = painter.paint(view_from({5, 5})).size();
  CHECK(painter.paint(view_from({8, 4})).size() < whole / 5);
  CHECK(painter.paint(view_from({5, 5})).size() < whole / 5);
}
