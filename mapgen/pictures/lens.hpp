#pragma once

#include <cairo.h>

namespace mapgen::pictures {

// Effects on a finished image surface. Each strength is in percent, and 0 changes nothing.

/// Blurs towards the top and bottom, as a lens does that is close to a model.
void blur_like_miniature(cairo_surface_t* image, int strength);

/// Adds film grain, the same every time.
void add_grain(cairo_surface_t* image, int strength);

}  // namespace mapgen::pictures
