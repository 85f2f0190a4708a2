#include "game/ui/pages/folded_map.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

#include "game/protocol/knowledge.hpp"
#include "game/ui/play/landmarks.hpp"

namespace underweave {
namespace {

/// Of the cells that share a place, the highest shows.
enum class Prominence : std::uint8_t { unknown, wall, ground, feature, hazard, door, landmark, item, creature, player };
using Prominences = std::vector<Prominence>;

Prominence prominence_of(const TerrainDef& def) {
  if (def.is(TerrainFlag::airtight)) return Prominence::door;
  if (!def.walkable()) return Prominence::wall;
  if (def.hazard != Hazard::none) return Prominence::hazard;
  return is_featureless(def) ? Prominence::ground : Prominence::feature;
}

Layer<Prominence> prominences(const Content& content, const PlayerView& view) {
  Layer<Prominence> all(view.topology.size);
  mapgen::for_each_point(all.size(), [&](Point p) {
    if (view.terrain[p]) all[p] = prominence_of(content[view.terrain[p]]);
  });
  for (const Landmark& mark : landmarks(content, view, Landmarks::known))
    all[mark.at] = std::max(all[mark.at], mark.item != nullptr ? Prominence::item : Prominence::landmark);
  for (const SeenActor& actor : view.actors) all[actor.at] = Prominence::creature;
  all[view.you.at] = Prominence::player;
  return all;
}

/// What is lost where one cell hides another, with `beyond` on the far side of the hidden one.
int loss_of(Prominence shown, Prominence hidden, Prominence beyond) {
  if (hidden >= Prominence::landmark) return 1000;
  if (hidden == shown) return 0;
  // The last of a wall between two passages would seem to join them.
  if (hidden == Prominence::wall) return beyond == Prominence::wall ? 1 : beyond == Prominence::unknown ? 3 : 12;
  return hidden == Prominence::hazard ? 4 : hidden == Prominence::unknown ? 0 : 1;
}

int loss_of_folding(const std::vector<Prominences>& lines, std::size_t first) {
  int loss = 0;
  for (std::size_t i = 0; i < lines[first].size(); ++i) {
    const auto at = [&](std::size_t line) { return line < lines.size() ? lines[line][i] : Prominence::unknown; };
    loss += at(first) < at(first + 1) ? loss_of(at(first + 1), at(first), at(first - 1))
                                      : loss_of(at(first), at(first + 1), at(first + 2));
  }
  return loss;
}

/// The first line of each of at most `room` runs of lines, counting from `origin`.
std::vector<int> fold_lines(std::vector<Prominences> lines, int origin, int room) {
  std::vector<int> starts(lines.size() + 1);
  std::iota(starts.begin(), starts.end(), origin);
  while (std::ssize(lines) > std::max(1, room)) {
    std::vector<int> losses;
    // Thick runs cost more, which keeps the floor's proportions.
    for (std::size_t i = 0; i + 1 < lines.size(); ++i)
      losses.push_back((loss_of_folding(lines, i) + 4) * (starts[i + 2] - starts[i] - 1));
    const auto kept = std::ranges::min_element(losses) - losses.begin();
    std::ranges::transform(lines[kept], lines[kept + 1], lines[kept].begin(), std::ranges::max);
    lines.erase(lines.begin() + kept + 1);
    starts.erase(starts.begin() + kept + 1);
  }
  starts.pop_back();
  return starts;
}

int run_holding(const std::vector<int>& starts, int line) {
  return static_cast<int>(std::ranges::upper_bound(starts, line) - starts.begin()) - 1;
}

}  // namespace

FoldedMap::FoldedMap(const Content& content, const PlayerView& view, Rect area)
    : content_(content), view_(view), area_(area), bounds_(known_bounds(view, view.you.at)) {
  const bool hex = view.topology.grid == mapgen::Grid::hex;
  cell_width_ = hex || 2 * bounds_.width <= area.width ? 2 : 1;
  const Layer<Prominence> all = prominences(content, view);
  std::vector<Prominences> rows(bounds_.height);
  std::vector<Prominences> columns(bounds_.width);
  mapgen::for_each_point(bounds_, [&](Point p) {
    rows[p.y - bounds_.y].push_back(all[p]);
    columns[p.x - bounds_.x].push_back(all[p]);
  });
  rows_ = fold_lines(std::move(rows), bounds_.y, area.height);
  columns_ = fold_lines(std::move(columns), bounds_.x, (area.width - (hex ? 1 : 0)) / cell_width_);
  places_.reset({static_cast<int>(columns_.size()), static_cast<int>(rows_.size())});
  mapgen::for_each_point(places_.size(), [&](Point place) { places_[place] = {columns_[place.x], rows_[place.y]}; });
  mapgen::for_each_point(bounds_, [&](Point p) {
    Point& shown = places_[Point{run_holding(columns_, p.x), run_holding(rows_, p.y)}];
    if (all[p] > all[shown]) shown = p;
  });
}

void FoldedMap::draw(Ui& ui, Point cursor) const {
  const Size floor = view_.topology.size;
  Canvas whole({floor.width * cell_width_ + 1, floor.height}, ui.theme().plain());
  Camera camera;
  camera.follow(whole.bounds(), view_.topology, {cell_width_, 1}, floor.centre());
  std::swap(ui.canvas, whole);
  MapView().draw(ui, content_, view_, camera);
  std::swap(ui.canvas, whole);
  const auto copy = [&](Point cell) {
    const Point from = camera.to_screen(cell).value_or(Point{});
    for (int i = 0; i < cell_width_; ++i) ui.canvas.put(to_screen(cell) + Point{i, 0}, whole[from + Point{i, 0}]);
  };
  for (const Point cell : places_) copy(cell);
  copy(cursor);
}

Point FoldedMap::screen_of(Point place) const {
  const bool hex = view_.topology.grid == mapgen::Grid::hex;
  const Size size{places_.size().width * cell_width_ + (hex ? 1 : 0), places_.size().height};
  const int indent = hex ? (bounds_.y + place.y) & 1 : 0;
  return {area_.x + (area_.width - size.width) / 2 + place.x * cell_width_ + indent,
          area_.y + (area_.height - size.height) / 2 + place.y};
}

Point FoldedMap::to_screen(Point cell) const {
  return screen_of({run_holding(columns_, cell.x), run_holding(rows_, cell.y)});
}

std::optional<Point> FoldedMap::to_cell(Point screen) const {
  const int row = screen.y - screen_of({}).y;
  const int across = screen.x - screen_of({0, row}).x;
  const Point place{across / cell_width_, row};
  return across >= 0 && places_.contains(place) ? std::optional(places_[place]) : std::nullopt;
}

}  // namespace underweave
