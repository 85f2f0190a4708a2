#include <clocale>

#include "mapgen/core/rng.hpp"
#include "mapgen/screen/glyphs.hpp"
#include "mapgen/screen/input.hpp"
#include "mapgen/screen/painter.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/emulator.hpp"

using namespace mapgen;

namespace {

struct Utf8Locale {
  Utf8Locale() { REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr); }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { std::setlocale(LC_CTYPE, "C"); }
};

Colour colour_shown(int number) { return number >= Emulator::direct ? rgb(number) : palette_colour(number); }

/// Half a double-width glyph shows as a question mark, or a blank.
bool shows_as_drawn(const Emulator::Spot& spot, const Canvas& canvas, Point p) {
  const Cell cell = canvas[p];
  if (cell.glyph == wide_tail && p.x > 0 && glyph_width(canvas[p - Point{1, 0}].glyph) == 2) return spot.glyph.empty();
  const bool halved =
      glyph_width(cell.glyph) == 2 && (p.x + 1 == canvas.size().width || canvas[p + Point{1, 0}].glyph != wide_tail);
  const std::string glyph = halved ? "?" : cell.glyph == wide_tail ? " " : glyph_text(cell.glyph);
  const auto agrees = [&](int wanted, int rendition) {
    return ((cell.style.attributes & wanted) != 0) == ((spot.renditions & 1 << rendition) != 0);
  };
  const bool ink_shows = glyph != " " || (cell.style.attributes & (attribute::underline | attribute::reverse)) != 0;
  return spot.glyph == glyph && colour_shown(spot.paper) == cell.style.paper && agrees(attribute::underline, 4) &&
         agrees(attribute::reverse, 7) &&
         (!ink_shows ||
          (colour_shown(spot.ink) == cell.style.ink && agrees(attribute::bold, 1) && agrees(attribute::dim, 2)));
}

}  // namespace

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

TEST_CASE("a colour is the same in either half of a picture's cell") {
  Rng rng(4);
  for (int i = 0; i < 200; ++i) {
    const Colour one = rgb(static_cast<std::uint32_t>(rng.between(1, 0xffffff)));
    const Colour other = blend(one, rgb(0x808080), 20);
    const Pen pen = pen_for({one, other, attribute::pixels}, ColourDepth::indexed);
    REQUIRE(pen.ink == pen_for({other, one, attribute::pixels}, ColourDepth::indexed).paper);
    REQUIRE(pen.attributes == 0);
  }
}

TEST_CASE("the painter's bytes lead an emulator from each canvas to the next") {
  const bool wide = GENERATE(false, true);
  const bool ends_attributes = GENERATE(false, true);
  const Utf8Locale locale;
  Rng rng(2);
  const std::array colours{rgb(0x000000), rgb(0xff0000), rgb(0x203040), rgb(0xffffff)};
  const std::array<std::uint16_t, 7> attributes{
      0, 0, 0, attribute::bold, attribute::dim, attribute::underline, attribute::reverse};
  Canvas canvas({40, 6});
  Emulator emulator(canvas.size());
  Dialect dialect = ansi_dialect();
  dialect.ends_attributes = ends_attributes;
  Painter painter(dialect);
  for (int frame = 0; frame < 200; ++frame) {
    for (int change = 0; change < 8; ++change) {
      const Rect area{rng.below(40), rng.below(6), rng.chance(20) ? 30 : 2, 1};
      const Style style{rng.pick(colours), rng.pick(colours), rng.pick(attributes)};
      canvas.fill(area, {rng.pick(std::u32string_view(U"   a█")), style});
      if (wide && rng.chance(30)) canvas.text({area.x, area.y}, rng.chance(50) ? "織物" : "布", style);
    }
    canvas.cursor = Point{rng.below(40), rng.below(6)};
    if (rng.chance(30)) canvas.pan = {{2, 1, 30, 4}, {rng.below(9), rng.below(3)}};
    emulator.feed(painter.paint(canvas));
    REQUIRE(emulator.cursor == canvas.cursor);
    for_each_point(canvas.size(), [&](Point p) {
      if (!shows_as_drawn(emulator.spots[p], canvas, p)) FAIL("frame " << frame << " at " << p.x << "," << p.y);
    });
  }
  CHECK(emulator.scrolls == 0);
  CHECK(painter.paint(canvas).empty());
}

TEST_CASE("double-width text fills two columns, and is cut and wrapped between glyphs") {
  const Utf8Locale locale;
  Canvas canvas({8, 2});
  CHECK(canvas.text({0, 0}, "a織物", {}) == 5);
  CHECK(canvas.text({0, 1}, "織物の織物", {}, 6) == 5);
  CHECK(plain_text(canvas) == "a織物\n織物…\n");
  CHECK(wrapped("織物の 織", 5) == std::vector<std::string_view>{"織物", "の 織"});
  CHECK(wrapped("織物", 1) == std::vector<std::string_view>{"織", "物"});
}

TEST_CASE("a combining accent joins its letter, or is dropped") {
  const std::string typed = "Cafe\u0301 n\u0303q\u0301\u0323\u0370";
  Canvas canvas({12, 1});
  CHECK(canvas.text({0, 0}, typed, {}) == 8);
  CHECK(plain_text(canvas) == "Caf\u00e9 \u00f1q\u0370\n");
  CHECK(text_width(typed) == 8);
  CHECK(first_glyphs(typed, 4) == "Cafe\u0301");
  CHECK(wrapped("e\u0301a\u0300", 1) == std::vector<std::string_view>{"e\u0301", "a\u0300"});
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
