#include "mapgen/spatial/sight.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "mapgen/core/draft.hpp"

// Symmetric shadowcasting. The view is cut into sectors whose rows are straight on both grids: four quadrants, or six
// sextants in axial coordinates. A clear cell is seen if the line between the centres, nudged to one side or the other,
// meets only clear cells in the rows between.

namespace mapgen {
namespace {

/// The cell at a depth and a column is depth * forward + column * across.
struct SightSector {
  Point forward;
  Point across;
};

constexpr std::array<SightSector, 4> sight_quadrants{
    {{{1, 0}, {0, 1}}, {{-1, 0}, {0, 1}}, {{0, 1}, {1, 0}}, {{0, -1}, {1, 0}}}};
constexpr std::array<SightSector, 6> sight_sextants{{{{1, 0}, {0, -1}},
                                                     {{1, -1}, {-1, 0}},
                                                     {{0, -1}, {-1, 1}},
                                                     {{-1, 0}, {0, 1}},
                                                     {{-1, 1}, {1, 0}},
                                                     {{0, 1}, {1, -1}}}};

/// A line from the eye, followed row by row without dividing.
struct SightEdge {
  /// The column that it crosses in the current row; on a boundary, the one after it.
  int column;
  /// How far into that column, out of `run`.
  int rest;
  int rise;
  int run;

  /// Through the boundary just before a column.
  static SightEdge before(int column, int depth) { return {column, 0, 2 * column - 1, 2 * depth}; }
  void advance() {
    rest += rise;
    const int carry = static_cast<int>(rest >= run) - static_cast<int>(rest < 0);
    column += carry;
    rest -= carry * run;
  }
};

/// The light between two edges, as it leaves the row at `depth`.
struct SightBeam {
  int depth;
  SightEdge low;
  SightEdge high;
};

struct SightScratch {
  std::vector<SightBeam> beams;
  /// Which cells are in `seen`. All zero between calls.
  std::vector<std::uint8_t> listed;
};

template <Grid grid, bool wrap>
class ShadowCaster {
 public:
  ShadowCaster(const Layer<std::uint8_t>& heights, Point from, int radius, std::uint8_t eye, SightScratch& scratch,
               std::vector<Point>& seen)
      : size_(heights.size()),
        heights_(heights.cells().data()),
        listed_(scratch.listed.data()),
        origin_(grid == Grid::hex ? to_axial(from) : from),
        range_(radius * (radius + 1)),
        reach_(grid == Grid::hex ? radius + radius / 6 + 1 : radius),
        eye_(eye),
        beams_(scratch.beams),
        seen_(seen) {}

  void cast(SightSector sector) {
    beams_.push_back({0, {0, 1, grid == Grid::hex ? 0 : -2, 2}, {0, 1, 2, 2}});
    while (!beams_.empty()) {
      SightBeam beam = beams_.back();
      beams_.pop_back();
      while (beam.depth < reach_ && light_next_row(sector, beam)) {
      }
    }
  }

 private:
  Point cell_at(Point offset) const {
    Point p = grid == Grid::hex ? from_axial(origin_ + offset) : origin_ + offset;
    if (wrap) {
      p.x += p.x < 0 ? size_.width : p.x >= size_.width ? -size_.width : 0;
      p.y += p.y < 0 ? size_.height : p.y >= size_.height ? -size_.height : 0;
    }
    return p;
  }

  bool on_map(Point p) const {
    return static_cast<unsigned>(p.x) < static_cast<unsigned>(size_.width) &&
           static_cast<unsigned>(p.y) < static_cast<unsigned>(size_.height);
  }

  bool hides(Point offset) const {
    const Point p = cell_at(offset);
    return !on_map(p) || heights_[p.y * size_.width + p.x] > eye_;
  }

  bool in_range(Point d) const {
    const int slant = grid == Grid::hex ? d.y : 0;
    if (wrap && (std::abs(2 * d.x + slant) > size_.width || std::abs(2 * d.y) > size_.height)) return false;
    return std::int64_t{d.x} * (d.x + slant) + std::int64_t{d.y} * d.y <= range_;
  }

  /// Whether light could only come in between two cells that touch at a corner.
  bool pinched(SightSector sector, Point offset, int column) const {
    return grid == Grid::square && hides(offset - sector.forward) && column != 0 &&
           hides(column > 0 ? offset - sector.across : offset + sector.across);
  }

  /// Moves the beam on by a row. It goes on as the last gap in that row, if any; other gaps wait their turn.
  bool light_next_row(SightSector sector, SightBeam& beam) {
    const int depth = ++beam.depth;
    beam.low.advance();
    beam.high.advance();
    const int first = beam.low.column;
    const int last = beam.high.column - static_cast<int>(beam.high.rest == 0);
    const int first_centre = first + static_cast<int>(2 * beam.low.rest > beam.low.run);
    const int last_centre = beam.high.column - static_cast<int>(2 * beam.high.rest < beam.high.run);
    Point offset{depth * sector.forward.x + first * sector.across.x,
                 depth * sector.forward.y + first * sector.across.y};
    bool in_gap = false;
    for (int column = first; column <= last; ++column, offset = offset + sector.across) {
      const Point p = cell_at(offset);
      const int cell = p.y * size_.width + p.x;
      const bool wall = !on_map(p) || heights_[cell] > eye_;
      // A clear cell can only be pinched at either end of the beam: the row before was clear in between.
      const bool clear = !wall && !((column == first || column == last) && pinched(sector, offset, column));
      const bool shown = clear ? column >= first_centre && column <= last_centre : wall && on_map(p);
      if (shown && in_range(offset) && listed_[cell] == 0) {
        listed_[cell] = 1;
        seen_.push_back(p);
      }
      if (clear == in_gap) continue;
      in_gap = clear;
      if (!clear)
        beams_.push_back({depth, beam.low, SightEdge::before(column, depth)});
      else if (column != first)
        beam.low = SightEdge::before(column, depth);
    }
    return in_gap;
  }

  Size size_;
  const std::uint8_t* heights_;
  std::uint8_t* listed_;
  Point origin_;
  int range_;
  int reach_;
  std::uint8_t eye_;
  std::vector<SightBeam>& beams_;
  std::vector<Point>& seen_;
};

template <Grid grid, bool wrap>
void cast_shadows(const Layer<std::uint8_t>& heights, Point from, int radius, std::uint8_t eye, SightScratch& scratch,
                  std::vector<Point>& seen) {
  ShadowCaster<grid, wrap> caster(heights, from, radius, eye, scratch, seen);
  using Sectors = std::span<const SightSector>;
  for (const SightSector sector : grid == Grid::hex ? Sectors(sight_sextants) : Sectors(sight_quadrants))
    caster.cast(sector);
}

}  // namespace

void field_of_view(const Topology& topology, const Layer<std::uint8_t>& heights, Point from, int radius,
                   std::vector<Point>& seen, std::uint8_t eye) {
  check_layer(topology, heights.size(), "a layer of heights to see over");
  seen.clear();
  if (!topology.contains(from)) return;
  thread_local SightScratch scratch;
  if (scratch.listed.size() < heights.cells().size()) scratch.listed.resize(heights.cells().size());
  seen.push_back(from);
  scratch.listed[topology.index(from)] = 1;
  const auto cast = topology.grid == Grid::hex
                        ? (topology.wrap ? cast_shadows<Grid::hex, true> : cast_shadows<Grid::hex, false>)
                        : (topology.wrap ? cast_shadows<Grid::square, true> : cast_shadows<Grid::square, false>);
  cast(heights, from, std::clamp(radius, 0, topology.size.width + topology.size.height), eye, scratch, seen);
  std::uint8_t* const listed = scratch.listed.data();
  for (const Point p : seen) listed[topology.index(p)] = 0;
}

}  // namespace mapgen
