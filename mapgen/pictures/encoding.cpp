#include "mapgen/pictures/encoding.hpp"

#include <cairo-svg.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cmath>
#include <iterator>
#include <memory>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/pictures/lens.hpp"
#include "mapgen/pictures/shapes.hpp"

namespace mapgen::pictures {
namespace {

constexpr int band_pixels = 1 << 21;
/// Cairo holds every shape of an SVG until the end. With more than this, or with flat colours, an SVG holds an image.
constexpr int most_svg_shapes = 1 << 20;

Size pixels_of(const Drawing& drawing) {
  const double width = std::ceil(drawing.width);
  const double height = std::ceil(drawing.height);
  if (std::max(width, height) > 32'767 || width * height > 270e6)
    throw BadInput(fmt::format("a picture of {}x{} is too large; use fewer --pixels, seeds or tiles", width, height));
  return {static_cast<int>(width), static_cast<int>(height)};
}

void check_drawn(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw Failure(fmt::format("cannot draw the picture: {}", cairo_status_to_string(status)));
}

/// The surface shows the drawing from the row `top` down.
void paint_on(const Surface& surface, const Drawing& drawing, int top = 0) {
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cr(cairo_create(surface.get()), cairo_destroy);
  cairo_translate(cr.get(), 0, -top);
  drawing.paint(cr.get());
  check_drawn(cairo_status(cr.get()));
  cairo_surface_flush(surface.get());
}

Surface blank_image(cairo_format_t depth, Size size) {
  return {cairo_image_surface_create(depth, size.width, size.height), cairo_surface_destroy};
}

cairo_status_t append_bytes(void* file, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
}

/// Cairo numbers its surfaces across the whole process, which would make a file depend on what was drawn before.
std::string with_stable_ids(const std::string& svg) {
  std::string stable;
  std::vector<std::string_view> numbers;
  for (std::size_t at = 0; at < svg.size();) {
    const bool names_one = at > 0 && (svg[at - 1] == '"' || svg[at - 1] == '#');
    const std::string_view rest = std::string_view(svg).substr(at);
    if (!names_one || !(rest.starts_with("surface") || rest.starts_with("image") || rest.starts_with("source-"))) {
      stable += svg[at++];
      continue;
    }
    const std::string_view id = rest.substr(0, rest.find('"'));
    if (std::ranges::find(numbers, id) == numbers.end()) numbers.push_back(id);
    stable += fmt::format("part{}", std::ranges::find(numbers, id) - numbers.begin());
    at += id.size();
  }
  return stable;
}

std::string png_file(const Surface& image) {
  std::string file;
  check_drawn(cairo_surface_write_to_png_stream(image.get(), append_bytes, &file));
  return file;
}

std::string png_of(const Drawing& drawing, const PictureOptions& options) {
  const Size size = pixels_of(drawing);
  const bool whole = !drawing.in_bands || options.miniature + options.grain > 0;
  const int rows = whole ? size.height : band_pixels / size.width;
  const Surface image = blank_image(CAIRO_FORMAT_RGB24, size);
  for (int top = 0; top < size.height; top += rows) {
    const int height = std::min(rows, size.height - top);
    paint_on({cairo_surface_create_for_rectangle(image.get(), 0, top, size.width, height), cairo_surface_destroy},
             drawing, top);
  }
  blur_like_miniature(image.get(), options.miniature);
  add_grain(image.get(), options.grain);
  return png_file(image);
}

std::string svg_around_png(Size size, const std::string& png) {
  using boost::archive::iterators::base64_from_binary;
  using Base64 = base64_from_binary<boost::archive::iterators::transform_width<const char*, 6, 8>>;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}px" )"
      R"(height="{1}px" viewBox="0 0 {0} {1}"><image width="{0}" height="{1}" style="image-rendering:pixelated" )"
      R"(xlink:href="data:image/png;base64,)",
      size.width, size.height);
  svg.reserve(svg.size() + png.size() / 3 * 4 + 32);
  std::copy(Base64(png.data()), Base64(png.data() + png.size()), std::back_inserter(svg));
  svg.append((3 - png.size() % 3) % 3, '=').append("\"/></svg>\n");
  return svg;
}

std::string svg_of(const Drawing& drawing) {
  const Size size = pixels_of(drawing);
  if (drawing.shapes == 0 ? size.area() > band_pixels : drawing.shapes > most_svg_shapes)
    return svg_around_png(size, png_of(drawing, {}));
  std::string file;
  const Surface surface(cairo_svg_surface_create_for_stream(append_bytes, &file, size.width, size.height),
                        cairo_surface_destroy);
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
  paint_on(surface, drawing);
  cairo_surface_finish(surface.get());
  return with_stable_ids(file);
}

}  // namespace

std::string encode(const Drawing& drawing, PictureFormat format, const PictureOptions& options) {
  return format == PictureFormat::png ? png_of(drawing, options) : svg_of(drawing);
}

std::string transparent_png(const Drawing& drawing) {
  const Surface image = blank_image(CAIRO_FORMAT_ARGB32, pixels_of(drawing));
  paint_on(image, drawing);
  return png_file(image);
}

}  // namespace mapgen::pictures
