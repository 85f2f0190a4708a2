#include "game/ui/map/camera.hpp"

#include <algorithm>
#include <cstdlib>

namespace underweave {
namespace {

int wrapped_index(int value, int size) { return (value % size + size) % size; }

/// The most cells that are kept between the focus and the window's edge.
constexpr Size widest_margins{9, 8};

/// One axis of the camera, in cells.
struct Track {
  int window = 0;
  int floor = 0;
  bool wraps = false;
  int widest_margin = 0;
  bool afresh = false;

  int margin() const { return std::min(widest_margin, window / 4); }

  /// Where the window starts so that the focus is well inside it.
  int following(int start, int focus) const {
    const int margin = this->margin();
    if (!wraps && window >= floor) return (floor - window) / 2;
    const int offset = wraps ? wrapped_index(focus - start, floor) : focus - start;
    if (!afresh && offset >= margin && offset < window - margin) return start;
    // It moves two cells at a time: a jump to the centre would send a large part of the screen in one frame.
    const bool nearby = !afresh && offset >= 0 && offset < window;
    const int first = focus - (!nearby ? window / 2 : offset < margin ? margin + 1 : window - 2 - margin);
    return wraps ? wrapped_index(first, floor) : std::clamp(first, 0, floor - window);
  }

  /// Where it starts so that what lies `apart` from the focus is in it too; where it is, if that cannot be.
  int including(int start, int focus, int apart) const {
    const int offset = wraps ? wrapped_index(focus - start, floor) : focus - start;
    const int shift = offset + apart - std::clamp(offset + apart, 0, window - 1);
    if (window >= floor || offset - shift < margin() || offset - shift >= window - margin()) return start;
    return wraps ? wrapped_index(start + shift, floor) : start + shift;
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
  window_ = {(viewport.width - indent(1)) / cell.width, viewport.height / cell.height};
  if (!known || topology.wrap) window_ = {std::min(floor.width, window_.width), std::min(floor.height, window_.height)};
  const Track across{window_.width, floor.width, topology.wrap, widest_margins.width, afresh};
  const Track down{window_.height, floor.height, topology.wrap, widest_margins.height, afresh};
  if (afresh) start_ = {};
  Point start{across.following(start_.x, focus.x), down.following(start_.y, focus.y)};
  if (known)
    start = {across.framing(start_.x, known->x, known->width).value_or(start.x),
             down.framing(start_.y, known->y, known->height).value_or(start.y)};
  move_to(start);
}

void Camera::take_in(Point focus, Point other) {
  const Point apart = topology_.nearest_image(focus, other) - focus;
  const Track across{window_.width, topology_.size.width, topology_.wrap, widest_margins.width};
  const Track down{window_.height, topology_.size.height, topology_.wrap, widest_margins.height};
  move_to({across.including(start_.x, focus.x, apart.x), down.including(start_.y, focus.y, apart.y)});
}

void Camera::move_to(Point start) {
  const Size floor = topology_.size;
  travelled_ = travelled_ + topology_.nearest_image(start_, start) - start_;
  start_ = start;
  origin_ = {std::max(0, start_.x), std::max(0, start_.y)};
  const Point blank = origin_ - start_;
  cells_ = topology_.wrap ? window_
                          : Size{std::min(window_.width - blank.x, floor.width - origin_.x),
                                 std::min(window_.height - blank.y, floor.height - origin_.y)};
  corner_ = {viewport_.x + (viewport_.width - window_.width * cell_.width - indent(1)) / 2 + blank.x * cell_.width,
             viewport_.y + (viewport_.height - window_.height * cell_.height) / 2 + blank.y * cell_.height};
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
