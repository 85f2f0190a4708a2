#include "mapgen/pictures/lens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "mapgen/core/rng.hpp"

namespace mapgen::pictures {
namespace {

/// Replaces each of `count` bytes, `step` apart, with the mean over its radius, which need not be whole.
template <class Radius>
void blur_line(unsigned char* first, int count, std::ptrdiff_t step, std::vector<double>& sums, Radius radius_at) {
  sums.assign(count + 2, 0);
  for (int i = 0; i < count; ++i) sums[i + 1] = sums[i] + first[i * step];
  const auto sum_to = [&](double x) {
    const auto whole = static_cast<int>(x);
    return sums[whole] + (sums[whole + 1] - sums[whole]) * (x - whole);
  };
  for (int i = 0; i < count; ++i) {
    const double from = std::max(i - radius_at(i), 0.0);
    const double to = std::min<double>(i + 1 + radius_at(i), count);
    first[i * step] = static_cast<unsigned char>(std::lround((sum_to(to) - sum_to(from)) / (to - from)));
  }
}

}  // namespace

void blur_like_miniature(cairo_surface_t* image, int strength) {
  if (strength == 0) return;
  cairo_surface_flush(image);
  unsigned char* const bytes = cairo_image_surface_get_data(image);
  const int width = cairo_image_surface_get_width(image);
  const int height = cairo_image_surface_get_height(image);
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(image);
  std::vector<double> radii(height);
  for (int y = 0; y < height; ++y)
    radii[y] = std::max(std::abs(y - height * 0.52) - height * 0.14, 0.0) * strength * 0.00016;
  std::vector<double> sums;
  // Two passes of a box are near enough to a lens.
  for (int pass = 0; pass < 2; ++pass) {
    for (int y = 0; y < height; ++y)
      for (int channel = 0; channel < 4; ++channel)
        blur_line(bytes + y * stride + channel, width, 4, sums, [&](int /*x*/) { return radii[y]; });
    for (int column = 0; column < 4 * width; ++column)
      blur_line(bytes + column, height, stride, sums, [&](int y) { return radii[y]; });
  }
  cairo_surface_mark_dirty(image);
}

void add_grain(cairo_surface_t* image, int strength) {
  if (strength == 0) return;
  cairo_surface_flush(image);
  unsigned char* const bytes = cairo_image_surface_get_data(image);
  const std::ptrdiff_t size =
      std::ptrdiff_t{cairo_image_surface_get_stride(image)} * cairo_image_surface_get_height(image);
  for (std::ptrdiff_t at = 0; at < size; at += 4) {
    const std::uint64_t noise = scramble(static_cast<std::uint64_t>(at) + 1);
    const int speck = (static_cast<int>(noise & 31U) - static_cast<int>(noise >> 8 & 31U)) * strength / 100;
    for (int channel = 0; channel < 4; ++channel)
      bytes[at + channel] = static_cast<unsigned char>(std::clamp(bytes[at + channel] + speck, 0, 255));
  }
  cairo_surface_mark_dirty(image);
}

}  // namespace mapgen::pictures
