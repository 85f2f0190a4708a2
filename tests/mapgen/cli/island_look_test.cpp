#include "mapgen/cli/map_view.hpp"
#include "mapgen/cli/watch.hpp"
#include "mapgen/generators/island.hpp"
#include "mapgen/pictures/picture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scripted_console.hpp"

using namespace mapgen;

TEST_CASE("in the terminal an island's water moves and its land does not") {
  const Map map = island(1, {14});
  const auto view_at = [&](int milliseconds) {
    Canvas canvas(map.size());
    cli::draw_map_view(canvas, canvas.bounds(), map, {}, cli::Zoom::narrow, {},
                       std::chrono::milliseconds(milliseconds));
    return canvas;
  };
  const Canvas before = view_at(0);
  const Canvas after = view_at(500);
  std::string moved;
  for_each_point(map.size(), [&](Point p) {
    if (before[p] != after[p]) moved += map.tiles[p];
  });
  CHECK(mentions(moved, "~"));
  CHECK(mentions(moved, "w"));
  CHECK(moved.find_first_not_of("~wW ") == std::string::npos);
}

TEST_CASE("the view of an island pans") {
  const auto screen_after = [](std::string_view keys) {
    ScriptedConsole console(keys);
    console.impatient = true;
    // Paused, so that the water is still.
    cli::watch_on(console, {"island", Registry::standard().find("island").create()}, {Seed(1), 0, true, true});
    return console.canvas();
  };
  const Canvas centred = screen_after("");
  CHECK(mentions(plain_text(centred), "Arrows pan"));
  CHECK(screen_after("Right")[Point{20, 10}] == centred[Point{36, 10}]);
  CHECK((screen_after("Right") != centred));
  CHECK((screen_after("Right Left") == centred));
}

TEST_CASE("an island is drawn in relief, the same every time, with lens effects for PNG only") {
  const std::vector maps{island(1, {10})};
  const std::string plain = draw_picture(maps, PictureFormat::png, {.pixels = 8});
  CHECK((plain == draw_picture(maps, PictureFormat::png, {.pixels = 8})));
  CHECK((plain != draw_picture(maps, PictureFormat::png, {.draw = PictureStyle::tiles, .pixels = 8})));
  CHECK((plain != draw_picture(maps, PictureFormat::png, {.pixels = 8, .solution = true})));
  // Grain does not compress.
  CHECK(draw_picture(maps, PictureFormat::png, {.pixels = 8, .grain = 50}).size() > plain.size());
  CHECK((draw_picture(maps, PictureFormat::png, {.pixels = 8, .miniature = 100}) != plain));
  CHECK_FALSE(mentions(draw_picture(maps, PictureFormat::svg), "<image"));
  CHECK(mentions(error_of([&] { draw_picture(maps, PictureFormat::svg, {.grain = 1}); }), "write a PNG"));
}
