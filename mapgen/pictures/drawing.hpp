#pragma once

#include <cairo.h>

#include <cstdint>
#include <functional>
#include <utility>

#include "mapgen/core/colour.hpp"

namespace mapgen {

/// Paints in the current coordinates.
using Painting = std::function<void(cairo_t*)>;

/// A picture that is ready to paint, on any kind of surface. It refers to the map that it shows.
struct Drawing {
  /// In pixels.
  double width = 0;
  double height = 0;
  /// Paints the rectangle from 0,0. It works only on the rows in the clip, so that a large picture can be made a band
  /// at a time.
  Painting paint;
  /// About how many shapes it draws; 0 for flat colours.
  std::int64_t shapes = 0;
};

/// Puts off a survey of the whole map until the first band is painted: a picture may be refused before then, and a
/// contact sheet holds only the surveys that it is painting from.
inline Painting when_needed(std::function<Painting()> prepare) {
  return [prepare = std::move(prepare), ready = Painting()](cairo_t* cr) mutable {
    if (!ready) ready = prepare();
    ready(cr);
  };
}

inline void set_colour(cairo_t* cr, Colour colour, double opacity = 1) {
  cairo_set_source_rgba(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, opacity);
}

}  // namespace mapgen
