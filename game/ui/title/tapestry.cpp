#include "game/ui/title/tapestry.hpp"

#include <algorithm>

#include "mapgen/generators/maze.hpp"
#include "mapgen/spatial/maze_graph.hpp"

namespace underweave {

void Tapestry::weave(Size screen) {
  const Topology cells{{(screen.width + 1) / 2, screen.height}};
  mapgen::BitGrid mask(cells.size);
  mapgen::for_each_point(cells.size, [&](Point p) {
    if (std::ranges::none_of(clearings_, [&](Rect area) { return area.contains({2 * p.x, p.y}); })) mask.set(p);
  });
  maze_ = mapgen::weave_maze(cells, mapgen::MazeAlgorithm::wilson, rng_, mask);
  // In a low window the clearings cut the cloth in pieces, each of which grows from a root of its own.
  distances_.reset(cells.size, -1);
  mask.for_each_set([&](Point root) {
    if (distances_[root] >= 0) return;
    const Layer<int> piece = mapgen::maze_distances(maze_, root);
    std::ranges::transform(piece, distances_, distances_.begin(), [](int a, int b) { return std::max(a, b); });
  });
  farthest_ = std::max(1, std::ranges::max(distances_));
}

void Tapestry::unfold(Ui& ui) {
  while (ui.animates() && frame_ < frames && ui.pause(std::chrono::milliseconds(33))) ++frame_;
}

void Tapestry::draw(Ui& ui, const std::vector<Rect>& clearings) {
  if (!ui.animates()) finish();
  if (clearings != clearings_) {
    clearings_ = clearings;
    weave(ui.canvas.size());
  }
  constexpr int glowing = 8;
  const Theme& theme = ui.theme();
  const int front = (farthest_ + glowing) * frame_ / frames;
  mapgen::for_each_point(distances_.size(), [&](Point p) {
    const int distance = distances_[p];
    if (distance < 0 || distance > front) return;
    const auto open = [&](Direction side) { return mapgen::has_passage(maze_, p, side) ? 1 : 0; };
    const int arms =
        open(Direction::east) + 2 * open(Direction::north) + 4 * open(Direction::west) + 8 * open(Direction::south);
    const Colour dye = blend(along(theme.thread, distance * 100 / farthest_), {}, 30);
    const int glow = std::max(0, glowing - (front - distance)) * 100 / glowing;
    const Style style = theme.adapted({blend(dye, mapgen::rgb(0xffffff), glow)});
    ui.canvas.put({2 * p.x, p.y}, {U"·••└•─┘┴•┌│├┐┬┤┼"[arms], style});
    if (open(Direction::east) != 0) ui.canvas.put({2 * p.x + 1, p.y}, {U'─', style});
  });
}

}  // namespace underweave
