#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>

#include "mapgen/core/colour.hpp"

namespace mapgen {

/// Paints in the current coordinates.
using Painting = std::function<void(cairo_t*)>;

/// A picture that is ready to paint, on any kind of surface. It refers to the map that it shows.
struct Drawing {
  /// In pixels.
  double width = 0;
  double height = 0;
  /// Paints all of the rectangle from 0,0.
  Painting paint;
  /// About how many shapes it draws; 0 for flat colours.
  std::int64_t shapes = 0;
  /// Whether `paint` works only on the rows in the clip, so that a large picture can be made a band at a time.
  bool in_bands = false;
};

inline void set_colour(cairo_t* cr, Colour colour, double opacity = 1) {
  cairo_set_source_rgba(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, opacity);
}

}  // namespace mapgen
