#pragma once

#include <string>

#include "mapgen/pictures/drawing.hpp"
#include "mapgen/pictures/picture.hpp"

namespace mapgen::pictures {

/// Gives the sink the bytes of the file. Throws BadInput for a picture too large to draw.
void encode(const Drawing& drawing, PictureFormat format, const PictureOptions& options, const TextSink& sink);

/// A PNG that is clear wherever the drawing paints nothing.
std::string transparent_png(const Drawing& drawing);

}  // namespace mapgen::pictures
