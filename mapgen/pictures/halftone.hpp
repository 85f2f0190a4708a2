#pragma once

#include <functional>
#include <string>

#include "mapgen/pictures/shapes.hpp"

namespace mapgen::pictures {

/// How bright a picture is at a spot, from 0 to 1.
using Tone = std::function<double(Spot)>;

/// A lit ball in the middle of the extent.
Tone ball_tone(Spot extent);

/// A PNG file, stretched over the extent. Throws BadInput.
Tone image_tone(const std::string& path, Spot extent);

}  // namespace mapgen::pictures
