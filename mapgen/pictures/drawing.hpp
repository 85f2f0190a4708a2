#pragma once

#include <cairo.h>

#include <functional>

#include "mapgen/core/colour.hpp"

namespace mapgen {

/// A picture that is ready to paint, on any kind of surface. It refers to the map that it shows.
struct Drawing {
  /// In pixels.
  double width = 0;
  double height = 0;
  /// Paints all of the rectangle from 0,0.
  std::function<void(cairo_t*)> paint;
};

inline void set_colour(cairo_t* cr, Colour colour, double opacity = 1) {
  cairo_set_source_rgba(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, opacity);
}

}  // namespace mapgen
