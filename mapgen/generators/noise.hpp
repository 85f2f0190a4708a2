#pragma once

#include <cstdint>

#include "mapgen/core/layer.hpp"

namespace mapgen {

/// Values from 0 to field_top, one a cell.
using Field = Layer<std::uint16_t>;
inline constexpr int field_top = 65'535;

/// Fractal gradient noise in integers: a pure function of these settings and a position.
struct Noise {
  std::uint64_t seed = 0;
  /// The width of the largest features in cells, 2 to 65,536. Each further octave is half as wide.
  int scale = 32;
  /// 1 to 12.
  int octaves = 5;
  /// Each octave's strength as a percentage of the one before.
  int roughness = 50;
  /// If set, the noise repeats with this width and height, as a torus needs.
  Size period;
};

/// The noise over a window, which may lie at negative positions. Values gather around the middle of the range: use
/// level_at_share() for thresholds.
Field noise_field(const Noise& noise, Rect window);

/// The level that `percent` of the field's cells lie below, as nearly as ties allow.
int level_at_share(const Field& field, int percent);

/// Rescales the field so that it spans the whole range.
void stretch(Field& field);

}  // namespace mapgen
