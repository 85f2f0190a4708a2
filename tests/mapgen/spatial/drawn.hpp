#pragma once

#include <initializer_list>
#include <string_view>

#include "mapgen/core/draft.hpp"

/// A draft from a picture. Water is fixed, and so is 'F', which stands for floor.
inline mapgen::Draft drawn(std::initializer_list<std::string_view> rows) {
  const mapgen::Size size{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
  mapgen::Draft draft({size}, 1);
  mapgen::for_each_point(size, [&](mapgen::Point p) {
    const char tile = rows.begin()[p.y][p.x];
    draft.put(p, tile);
    if (tile == '~' || tile == 'F') draft.fix(p, tile == 'F' ? mapgen::tile::floor : tile);
  });
  return draft;
}
