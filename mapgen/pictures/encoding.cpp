#include "mapgen/pictures/encoding.hpp"

#include <cairo-svg.h>
#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <bit>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/pictures/lens.hpp"
#include "mapgen/pictures/shapes.hpp"

namespace mapgen::pictures {
namespace {

constexpr int band_pixels = 1 << 21;
/// Beyond this, packing a PNG tightly would take most of the time.
constexpr int most_pixels_packed_well = 1 << 24;
/// Cairo holds every shape of an SVG until the end, in about 2 KB. With more than this, or with flat colours, an SVG
/// holds an image.
constexpr int most_svg_shapes = 1 << 16;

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
    if (!std::ranges::contains(numbers, id)) numbers.push_back(id);
    stable += fmt::format("part{}", std::ranges::find(numbers, id) - numbers.begin());
    at += id.size();
  }
  return stable;
}

/// Writes a PNG a band at a time. Cairo's own call to libpng needs the whole picture, at four bytes a pixel.
class PngRows {
 public:
  PngRows(Size size, TextSink sink) : sink_(std::move(sink)) {
    const auto fail = [](png_structp, const char* why) { throw Failure(fmt::format("cannot write a PNG: {}", why)); };
    png_.writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
    png_.info = png_create_info_struct(png_.writer);
    if (png_.info == nullptr) throw std::bad_alloc();
    const auto append = [](png_structp writer, png_bytep bytes, std::size_t count) {
      (*static_cast<TextSink*>(png_get_io_ptr(writer)))({reinterpret_cast<const char*>(bytes), count});
    };
    png_set_write_fn(png_.writer, &sink_, append, [](png_structp) {});
    png_set_IHDR(png_.writer, png_.info, size.width, size.height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Maps are mostly flat colour, which filters only make larger.
    png_set_filter(png_.writer, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    if (size.area() > most_pixels_packed_well) png_set_compression_level(png_.writer, 2);
    png_write_info(png_.writer, png_.info);
    constexpr bool blue_first = std::endian::native == std::endian::little;
    if (blue_first) png_set_bgr(png_.writer);
    png_set_filler(png_.writer, 0, blue_first ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  }

  void add(std::span<const unsigned char> row) { png_write_row(png_.writer, row.data()); }

  void finish() { png_write_end(png_.writer, nullptr); }

 private:
  struct Handles {
    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() { png_destroy_write_struct(&writer, &info); }

    png_structp writer = nullptr;
    png_infop info = nullptr;
  };

  TextSink sink_;
  Handles png_;
};

void write_png(const Drawing& drawing, const PictureOptions& options, const TextSink& sink) {
  const Size size = pixels_of(drawing);
  const int rows = band_pixels / size.width;
  PngRows png(size, sink);
  const RowSink add_row = blurring_like_miniature(
      size, options.miniature, adding_grain(options.grain, [&](std::span<unsigned char> row) { png.add(row); }));
  for (int top = 0; top < size.height; top += rows) {
    const Surface band = blank_image(CAIRO_FORMAT_RGB24, {size.width, std::min(rows, size.height - top)});
    paint_on(band, drawing, top);
    unsigned char* const first = cairo_image_surface_get_data(band.get());
    const auto stride = static_cast<std::size_t>(cairo_image_surface_get_stride(band.get()));
    for (int y = 0; y < cairo_image_surface_get_height(band.get()); ++y) add_row({first + y * stride, stride});
  }
  png.finish();
}

void write_svg_around_png(const Drawing& drawing, const TextSink& sink) {
  using boost::archive::iterators::base64_from_binary;
  using Base64 = base64_from_binary<boost::archive::iterators::transform_width<const char*, 6, 8>>;
  const Size size = pixels_of(drawing);
  sink(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}px" )"
      R"(height="{1}px" viewBox="0 0 {0} {1}"><image width="{0}" height="{1}" style="image-rendering:pixelated" )"
      R"(xlink:href="data:image/png;base64,)",
      size.width, size.height));
  std::string waiting;
  const auto write_first = [&](std::size_t count) {
    sink(std::string(Base64(waiting.data()), Base64(waiting.data() + count)).append((3 - count % 3) % 3, '='));
    waiting.erase(0, count);
  };
  write_png(drawing, {}, [&](std::string_view bytes) {
    waiting += bytes;
    write_first(waiting.size() / 3 * 3);
  });
  write_first(waiting.size());
  sink("\"/></svg>\n");
}

void write_svg(const Drawing& drawing, const TextSink& sink) {
  const Size size = pixels_of(drawing);
  if (drawing.shapes == 0 ? size.area() > band_pixels : drawing.shapes > most_svg_shapes)
    return write_svg_around_png(drawing, sink);
  std::string file;
  const Surface surface(cairo_svg_surface_create_for_stream(append_bytes, &file, size.width, size.height),
                        cairo_surface_destroy);
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
  paint_on(surface, drawing);
  cairo_surface_finish(surface.get());
  sink(with_stable_ids(file));
}

}  // namespace

void encode(const Drawing& drawing, PictureFormat format, const PictureOptions& options, const TextSink& sink) {
  format == PictureFormat::png ? write_png(drawing, options, sink) : write_svg(drawing, sink);
}

std::string transparent_png(const Drawing& drawing) {
  const Surface image = blank_image(CAIRO_FORMAT_ARGB32, pixels_of(drawing));
  paint_on(image, drawing);
  std::string file;
  check_drawn(cairo_surface_write_to_png_stream(image.get(), append_bytes, &file));
  return file;
}

}  // namespace mapgen::pictures
