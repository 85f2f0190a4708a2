#pragma once

#include <string>

#include "mapgen/pictures/drawing.hpp"
#include "mapgen/pictures/picture.hpp"

namespace mapgen::pictures {

/// The bytes of the file. Throws BadInput for a picture too large to draw.
std::string encode(const Drawing& drawing, PictureFormat format, const PictureOptions& options);

/// A PNG that is clear wherever the drawing paints nothing.
std::string transparent_png(const Drawing& drawing);

}  // namespace mapgen::pictures
