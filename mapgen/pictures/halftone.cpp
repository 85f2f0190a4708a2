#include "mapgen/pictures/halftone.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/endian/conversion.hpp>
#include <cmath>
#include <cstring>

#include "mapgen/core/error.hpp"
#include "mapgen/core/files.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen::pictures {
namespace {

Surface read_png(const std::string& path) {
  const std::string bytes = read_file(path, 64 << 20);
  const auto side = [&](std::size_t at) -> double {
    return boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(&bytes[at]));
  };
  if (bytes.size() < 24 || !bytes.starts_with("\x89PNG") || side(16) * side(20) > 25e6)
    throw BadInput(fmt::format("{} is not a PNG picture of up to 25 million pixels; save it as one", printable(path)));
  std::string_view left = bytes;
  const auto read = [](void* source, unsigned char* into, unsigned count) {
    std::string_view& rest = *static_cast<std::string_view*>(source);
    if (rest.size() < count) return CAIRO_STATUS_READ_ERROR;
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
    return CAIRO_STATUS_SUCCESS;
  };
  Surface image(cairo_image_surface_create_from_png_stream(read, &left), cairo_surface_destroy);
  if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS)
    throw BadInput(fmt::format("{} is damaged; save it again as a PNG picture", printable(path)));
  return image;
}

}  // namespace

Tone ball_tone(Spot extent) {
  return [extent](Spot at) {
    const Spot off = (at - extent * 0.5) * (2.2 / std::min(extent.x, extent.y));
    const double depth_squared = 1 - off.x * off.x - off.y * off.y;
    if (depth_squared <= 0) return 0.05;
    return std::clamp(0.3 + 0.75 * (0.7 * std::sqrt(depth_squared) - 0.5 * off.x - 0.5 * off.y), 0.2, 1.0);
  };
}

Tone image_tone(const std::string& path, Spot extent) {
  const Surface image = read_png(path);
  const Size size{std::clamp(static_cast<int>(extent.x), 1, 2048), std::clamp(static_cast<int>(extent.y), 1, 2048)};
  const std::shared_ptr<cairo_surface_t> small(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height),
                                               cairo_surface_destroy);
  cairo_t* cr = cairo_create(small.get());
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_scale(cr, 1.0 * size.width / cairo_image_surface_get_width(image.get()),
              1.0 * size.height / cairo_image_surface_get_height(image.get()));
  cairo_set_source_surface(cr, image.get(), 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_paint(cr);
  cairo_destroy(cr);
  cairo_surface_flush(small.get());
  return [small, size, extent](Spot at) {
    const int x = std::min(static_cast<int>(at.x / extent.x * size.width), size.width - 1);
    const int y = std::min(static_cast<int>(at.y / extent.y * size.height), size.height - 1);
    const auto value =
        reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(small.get()))[y * size.width + x];
    return (0.3 * (value >> 16 & 255) + 0.59 * (value >> 8 & 255) + 0.11 * (value & 255)) / 255;
  };
}

}  // namespace mapgen::pictures
