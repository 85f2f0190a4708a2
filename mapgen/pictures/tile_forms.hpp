#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "mapgen/core/map.hpp"
#include "mapgen/pictures/motifs.hpp"
#include "mapgen/spatial/bit_cells.hpp"

namespace mapgen::pictures {

/// In the order of painting. Grounds spread; ways are lines over them, and things stand on them.
enum class Form : std::uint8_t { rock, ground, way, thing };

struct TileForm {
  TileKind kind;
  Role role = Role::other;
  Motif motif = nullptr;
  Form form = Form::ground;
  /// Of its cells' heights.
  int lowest = 0;
  int highest = 0;
  /// For a thing: whether most are set in rock, as a window is, and the ground that nearly all stand next to.
  bool inset = false;
  std::optional<Tile> home;
};

/// How each kind of tile is best drawn, judged from how it lies on one map, so that users' own tiles look right too.
class TileForms {
 public:
  explicit TileForms(const Map& map);

  /// In the order of painting: among grounds, the lowest or else the widest first.
  const std::vector<TileForm>& all() const { return forms_; }
  const TileForm& of(Tile tile) const { return forms_[rank_[static_cast<unsigned char>(tile)]]; }
  /// What lies under a cell: its own tile, unless that is a way or a thing.
  Tile ground(Point p) const { return ground_[p]; }
  Contour contour() const { return contour_; }

  /// The cells of those whole rows whose ground passes the test.
  template <class Test>
  BitGrid grounds_where(Rect rows, const Test& test) const {
    Layer<Tile> part(rows.size());
    std::ranges::copy(ground_.cells().subspan(rows.y * rows.width, rows.size().area()), part.begin());
    return cells_where(part, [&](Tile tile) { return test(of(tile)); });
  }

 private:
  void find_homes(const Map& map);
  Tile ground_under(const Map& map, Point p) const;

  std::vector<TileForm> forms_;
  std::array<std::size_t, 256> rank_{};
  Layer<Tile> ground_;
  Contour contour_ = Contour::built;
};

}  // namespace mapgen::pictures
