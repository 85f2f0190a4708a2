#pragma once

#include <functional>
#include <span>

#include "mapgen/core/geometry.hpp"

namespace mapgen::pictures {

/// Takes each row of a picture in turn, at four bytes a pixel, and may write on it.
using RowSink = std::function<void(std::span<unsigned char>)>;

// Effects on a picture that passes through a row at a time. Each strength is in percent, and 0 changes nothing.

/// Blurs towards the top and bottom, as a lens does that is close to a model. Holds the rows within the blur's reach.
RowSink blurring_like_miniature(Size size, int strength, RowSink next);

/// Adds film grain, the same every time.
RowSink adding_grain(int strength, RowSink next);

}  // namespace mapgen::pictures
