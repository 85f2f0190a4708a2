#include "game/ui/map/camera.hpp"

#include <algorithm>

namespace underweave {
namespace {

int wrapped_index(int value, int size) { return (value % size + size) % size; }

/// Where a window starts on one axis so that the focus is at least `margin` inside it.
int window_start(int start, int window, int floor, int focus, int margin, bool wraps, bool afresh) {
  const int offset = wraps ? wrapped_index(focus - start, floor) : focus - start;
  const auto fitted = [&](int first) {
    return wraps ? wrapped_index(first, floor) : std::clamp(first, 0, floor - window);
  };
  if (!afresh && offset >= margin && offset < window - margin) return start;
  return fitted(focus - window / 2);
}

}  // namespace

void Camera::follow(Rect viewport, const Topology& topology, Size cell, Point focus) {
  const bool afresh = viewport != viewport_ || topology != topology_ || cell != cell_;
  viewport_ = viewport;
  topology_ = topology;
  cell_ = cell;
  cells_ = {std::min(topology.size.width, (viewport.width - indent(1)) / cell.width),
            std::min(topology.size.height, viewport.height / cell.height)};
  corner_ = {viewport.x + (viewport.width - cells_.width * cell.width - indent(1)) / 2,
             viewport.y + (viewport.height - cells_.height * cell.height) / 2};
  const Point before = afresh ? Point{} : origin_;
  origin_ = {window_start(origin_.x, cells_.width, topology.size.width, focus.x, std::min(9, cells_.width / 4),
                          topology.wrap, afresh),
             window_start(origin_.y, cells_.height, topology.size.height, focus.y, std::min(8, cells_.height / 4),
                          topology.wrap, afresh)};
  travelled_ = travelled_ + topology.nearest_image(before, origin_) - before;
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
