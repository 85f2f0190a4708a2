#include "game/ui/map/camera.hpp"

#include <algorithm>
#include <cstdlib>

namespace underweave {
namespace {

int wrapped_index(int value, int size) { return (value % size + size) % size; }

/// One axis of the camera, in cells.
struct Track {
  int window = 0;
  int floor = 0;
  bool wraps = false;
  bool afresh = false;

  /// Where the window starts so that the focus is well inside it.
  int following(int start, int focus, int widest_margin) const {
    const int margin = std::min(widest_margin, window / 4);
    if (!wraps && window >= floor) return (floor - window) / 2;
    const int offset = wraps ? wrapped_index(focus - start, floor) : focus - start;
    if (!afresh && offset >= margin && offset < window - margin) return start;
    // It moves two cells at a time: a jump to the centre would send a large part of the screen in one frame.
    const bool nearby = !afresh && offset >= 0 && offset < window;
    const int first = focus - (!nearby ? window / 2 : offset < margin ? margin + 1 : window - 2 - margin);
    return wraps ? wrapped_index(first, floor) : std::clamp(first, 0, floor - window);
  }

  /// Where it starts so that a stretch is near its middle, if the stretch fits.
  std::optional<int> framing(int start, int first, int length) const {
    if (wraps || length > window) return std::nullopt;
    const int centred = first - (window - length) / 2;
    const bool inside = first >= start && first + length <= start + window;
    return !afresh && inside && std::abs(centred - start) <= window / 6 ? start : centred;
  }
};

}  // namespace

void Camera::follow(Rect viewport, const Topology& topology, Size cell, Point focus, std::optional<Rect> known) {
  const bool afresh = viewport != viewport_ || topology != topology_ || cell != cell_;
  viewport_ = viewport;
  topology_ = topology;
  cell_ = cell;
  const Size floor = topology.size;
  Size window{(viewport.width - indent(1)) / cell.width, viewport.height / cell.height};
  if (!known || topology.wrap) window = {std::min(floor.width, window.width), std::min(floor.height, window.height)};
  const Track across{window.width, floor.width, topology.wrap, afresh};
  const Track down{window.height, floor.height, topology.wrap, afresh};
  const Point before = afresh ? Point{} : start_;
  start_ = {across.following(before.x, focus.x, 9), down.following(before.y, focus.y, 8)};
  if (known)
    start_ = {across.framing(before.x, known->x, known->width).value_or(start_.x),
              down.framing(before.y, known->y, known->height).value_or(start_.y)};
  travelled_ = travelled_ + topology.nearest_image(before, start_) - before;

  origin_ = {std::max(0, start_.x), std::max(0, start_.y)};
  const Point blank = origin_ - start_;
  cells_ = topology.wrap ? window
                         : Size{std::min(window.width - blank.x, floor.width - origin_.x),
                                std::min(window.height - blank.y, floor.height - origin_.y)};
  corner_ = {viewport.x + (viewport.width - window.width * cell.width - indent(1)) / 2 + blank.x * cell.width,
             viewport.y + (viewport.height - window.height * cell.height) / 2 + blank.y * cell.height};
}

std::optional<Rect> Camera::area_of(Point cell) const {
  Point offset = cell - origin_;
  if (topology_.wrap) offset = *topology_.locate(offset);
  if (!cells_.contains(offset)) return std::nullopt;
  return Rect{corner_.x + offset.x * cell_.width + indent(cell.y), corner_.y + offset.y * cell_.height, cell_.width,
              cell_.height};
}

std::optional<Point> Camera::to_screen(Point cell) const {
  const std::optional<Rect> area = area_of(cell);
  if (!area) return std::nullopt;
  return Point{area->x + (area->width - 1) / 2, area->y + (area->height - 1) / 2};
}

std::optional<Point> Camera::to_cell(Point screen) const {
  const int row = (screen.y - corner_.y) / cell_.height;
  const int column = screen.x - corner_.x - indent(origin_.y + row);
  if (column < 0 || screen.y < corner_.y || !cells_.contains({column / cell_.width, row})) return std::nullopt;
  return topology_.locate(origin_ + Point{column / cell_.width, row});
}

}  // namespace underweave
