#pragma once

#include <cairo.h>

#include <cstdint>
#include <string_view>

#include "mapgen/pictures/picture.hpp"

namespace mapgen {

inline Layer<Colour> decoded(std::string_view png) {
  const auto read = [](void* source, unsigned char* into, unsigned count) {
    std::string_view& rest = *static_cast<std::string_view*>(source);
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
    return CAIRO_STATUS_SUCCESS;
  };
  cairo_surface_t* image = cairo_image_surface_create_from_png_stream(read, &png);
  Layer<Colour> colours({cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)});
  const auto* pixels = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image));
  for (int i = 0; i < colours.size().area(); ++i) colours[i] = rgb(pixels[i]);
  cairo_surface_destroy(image);
  return colours;
}

inline Layer<Colour> picture_of(const Map& map, const PictureOptions& options) {
  return decoded(draw_picture({&map, 1}, PictureFormat::png, options));
}

}  // namespace mapgen
