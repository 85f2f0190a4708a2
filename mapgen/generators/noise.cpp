#include "mapgen/generators/noise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/core/rng.hpp"

// Gradient noise separates. Along one lattice row, blending the gradients to either side gives each column a value
// and a slope; a cell is then a weighted sum of four such numbers, with weights that depend on its row alone. That
// sum is 16-bit multiplications over whole rows, which compilers vectorise.
namespace mapgen::noise_detail {
namespace {

constexpr int fraction_bits = 14;
constexpr int one = 1 << fraction_bits;
constexpr int lanes = 16;
using Lanes = std::array<std::int16_t, lanes>;

/// Sixteen directions, none along an axis, of length 32,000.
constexpr Lanes cosines{31385,  26607,  17778,  6243,  -6243, -17778, -26607, -31385,
                        -31385, -26607, -17778, -6243, 6243,  17778,  26607,  31385};

constexpr std::int16_t narrow(int value) { return static_cast<std::int16_t>(value); }
/// The high half of the product, which is one instruction for eight lanes.
constexpr std::int16_t scaled(std::int16_t a, std::int16_t b) { return narrow(a * b >> 16); }

/// 6t^5 - 15t^4 + 10t^3.
int fade(std::int64_t t) {
  return static_cast<int>((t * t * t >> fraction_bits) * ((t * (6 * t - 15 * one) >> fraction_bits) + 10 * one) >>
                          2 * fraction_bits);
}

/// Steps along the columns or the rows of an octave's lattice, a cell at a time.
class Axis {
 public:
  Axis(int scale, int octave, int repeat, std::uint64_t dice, std::int64_t first_cell)
      : nodes_(repeat > 0 ? std::max<std::int64_t>(((std::int64_t{repeat} << octave) + scale / 2) / scale, 2)
                          : std::int64_t{1} << octave),
        cells_(repeat > 0 ? repeat : scale),
        repeats_(repeat > 0),
        step_(nodes_ * one / cells_),
        step_remainder_(nodes_ * one % cells_) {
    const std::int64_t within = (first_cell % cells_ + cells_) % cells_;
    // The dice keep the octaves' nodes, where the noise is zero, from lining up.
    position_ =
        (within * nodes_ * one / cells_) + (first_cell - within) / cells_ * nodes_ * one + static_cast<int>(dice % one);
    remainder_ = within * nodes_ * one % cells_;
  }

  /// The last node at or before the cell, and how far the cell lies towards the next.
  std::int64_t node() const { return position_ >> fraction_bits; }
  int fraction() const { return static_cast<int>(position_ & (one - 1)); }

  void advance() {
    remainder_ += step_remainder_;
    const bool carry = remainder_ >= cells_;
    position_ += step_ + (carry ? 1 : 0);
    remainder_ -= carry ? cells_ : 0;
  }

  /// The same for every repeat of a node.
  std::uint64_t name(std::int64_t node) const {
    return static_cast<std::uint64_t>(repeats_ ? (node % nodes_ + nodes_) % nodes_ : node);
  }

 private:
  /// That many lattice nodes span that many cells.
  std::int64_t nodes_;
  std::int64_t cells_;
  bool repeats_;
  std::int64_t step_;
  std::int64_t step_remainder_;
  std::int64_t position_ = 0;
  std::int64_t remainder_ = 0;
};

/// Sixteen columns.
struct Columns {
  /// Counted from the window's first node.
  std::array<int, lanes> node{};
  Lanes fraction{};
  Lanes faded{};
};

struct Blend {
  Lanes value{};
  Lanes slope{};
};

class Octave {
 public:
  Octave(const Noise& noise, int octave, int strength, Rect window)
      : seed_(scramble(scramble(noise.seed) + octave)),
        strength_(strength),
        across_(noise.scale, octave, noise.period.width, seed_, window.x),
        down_(noise.scale, octave, noise.period.height, seed_ >> 32, window.y),
        columns_((window.width + lanes - 1) / lanes),
        blends_(2 * columns_.size()) {
    Axis column = across_;
    for (int x = 0; x < window.width; ++x, column.advance()) {
      Columns& block = columns_[x / lanes];
      block.node[x % lanes] = static_cast<int>(column.node() - across_.node());
      block.fraction[x % lanes] = narrow(column.fraction());
      block.faded[x % lanes] = narrow(fade(column.fraction()));
    }
    gradients_.resize(column.node() - across_.node() + 2);
    blended_ = down_.node() - 1;
  }

  void add_next_row(std::vector<Lanes>& sums) {
    for (blended_ = std::max(blended_, down_.node() - 1); blended_ <= down_.node();) blend_row(++blended_);
    const Blend* const above = blends_of(down_.node());
    const Blend* const below = blends_of(down_.node() + 1);
    const int fraction = down_.fraction();
    down_.advance();
    const int lower = strength_ * fade(fraction) / one;
    const int upper = strength_ - lower;

    const std::array weights{narrow(upper), narrow(upper * fraction / one), narrow(lower),
                             narrow(lower * (fraction - one) / one)};

    for (std::size_t block = 0; block < sums.size(); ++block) {
      Lanes sum = sums[block];
      const Blend& a = above[block];
      const Blend& b = below[block];
      for (int i = 0; i < lanes; ++i)
        sum[i] = narrow(sum[i] + scaled(a.value[i], weights[0]) + scaled(a.slope[i], weights[1]) +
                        scaled(b.value[i], weights[2]) + scaled(b.slope[i], weights[3]));
      sums[block] = sum;
    }
  }

 private:
  Blend* blends_of(std::int64_t node_row) { return blends_.data() + (node_row & 1) * columns_.size(); }

  void blend_row(std::int64_t node_row) {
    const std::uint64_t row_seed = scramble(seed_ + down_.name(node_row));
    std::int64_t node = across_.node();
    for (Gradient& gradient : gradients_) {
      const std::uint64_t turn = scramble(row_seed + across_.name(node++)) >> 60;
      gradient = {cosines[turn], cosines[(turn + 12) % 16]};
    }
    Blend* blends = blends_of(node_row);
    for (const Columns& block : columns_) {
      std::array<std::array<Gradient, 2>, lanes> ends;
      for (int i = 0; i < lanes; ++i) std::memcpy(&ends[i], &gradients_[block.node[i]], sizeof ends[i]);
      Blend blend;
      for (int i = 0; i < lanes; ++i) {
        const auto times = [](int a, int fraction) { return 4 * scaled(narrow(a), narrow(fraction)); };
        const auto mix = [&](std::int16_t a, std::int16_t b) {
          return narrow(a + 2 * times((b >> 1) - (a >> 1), block.faded[i]));
        };
        const auto& [left, right] = ends[i];
        blend.value[i] = mix(narrow(times(left.x, block.fraction[i])), narrow(times(right.x, block.fraction[i] - one)));
        blend.slope[i] = mix(left.y, right.y);
      }
      *blends++ = blend;
    }
  }

  struct Gradient {
    std::int16_t x;
    std::int16_t y;
  };

  std::uint64_t seed_;
  int strength_;
  Axis across_;
  Axis down_;
  std::vector<Columns> columns_;
  /// The last two lattice rows, the later of which is `blended_`.
  std::vector<Blend> blends_;
  std::int64_t blended_ = 0;
  std::vector<Gradient> gradients_;
};

/// Their strengths sum to the largest 16-bit number. Octaves finer than two cells would only add speckle.
std::vector<Octave> make_octaves(const Noise& noise, Rect window) {
  std::vector<std::int64_t> strengths{1 << 20};
  std::int64_t total = strengths.back();
  for (int octave = 1; octave < noise.octaves && noise.scale >> octave >= 2; ++octave)
    total += strengths.emplace_back(strengths.back() * noise.roughness / 100);
  std::vector<Octave> octaves;
  octaves.reserve(strengths.size());
  for (const std::int64_t strength : strengths)
    octaves.emplace_back(noise, static_cast<int>(octaves.size()), static_cast<int>(strength * 32'767 / total), window);
  return octaves;
}

int count_below(std::span<const std::uint16_t> values, std::uint16_t level) {
  auto total = static_cast<int>(values.size());
  for (std::size_t first = 0; first < values.size(); first += 1 << 15) {
    std::uint16_t count = 0;
#pragma GCC unroll 4
    for (const std::uint16_t value : values.subspan(first, std::min<std::size_t>(values.size() - first, 1 << 15)))
      count = static_cast<std::uint16_t>(count + (value >= level ? 1 : 0));
    total -= count;
  }
  return total;
}

void require(const char* name, int value, int low, int high) {
  if (value < low || value > high)
    throw BadInput(fmt::format("the noise's {} takes {} to {}, not {}", name, low, high, value));
}

}  // namespace
}  // namespace mapgen::noise_detail

namespace mapgen {

Field noise_field(const Noise& noise, Rect window) {
  namespace detail = noise_detail;
  detail::require("scale", noise.scale, 2, 65'536);
  detail::require("octaves", noise.octaves, 1, 12);
  detail::require("roughness", noise.roughness, 0, 100);
  for (const int side : {window.width, window.height}) detail::require("window side", side, 0, 32'768);
  for (const int side : {noise.period.width, noise.period.height}) detail::require("period", side, 0, 65'536);

  auto octaves = detail::make_octaves(noise, window);
  Field field(window.size());
  std::vector<detail::Lanes> sums((window.width + detail::lanes - 1) / detail::lanes);
  for (int y = 0; y < window.height; ++y) {
    std::ranges::fill(sums, detail::Lanes{});
    for (auto& octave : octaves) octave.add_next_row(sums);
    for (int x = 0; x < window.width; x += detail::lanes) {
      // A sum stays within 16,000 / sqrt(2) of zero, so this fills the range without passing it.
      std::array<std::uint16_t, detail::lanes> values{};
      const detail::Lanes sum = sums[x / detail::lanes];
      for (int i = 0; i < detail::lanes; ++i)
        values[i] = static_cast<std::uint16_t>(32'768 + 3 * sum[i] - (sum[i] >> 2));
      if (x + detail::lanes <= window.width)
        std::ranges::copy(values, &field[{x, y}]);
      else
        std::copy_n(values.begin(), window.width - x, &field[{x, y}]);
    }
  }
  return field;
}

int level_at_share(const Field& field, int percent) {
  if (percent <= 0 || field.empty()) return 0;
  if (percent >= 100) return field_top + 1;
  // Bisection: counting is vectorised, so sixteen passes take less than two with a histogram.
  const auto wanted = static_cast<std::int64_t>(field.cells().size()) * percent / 100;
  int level = 0;
  for (int step = (field_top + 1) / 2; step > 0; step /= 2)
    level += noise_detail::count_below(field.cells(), static_cast<std::uint16_t>(level + step)) <= wanted ? step : 0;
  return level;
}

void stretch(Field& field) {
  std::uint16_t low = field_top;
  std::uint16_t high = 0;
  for (const std::uint16_t value : field) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  if (high <= low) return;
  const std::uint32_t factor = ~std::uint32_t{0} / (high - low);
  const auto whole = static_cast<std::uint16_t>(factor >> 16);
  const auto part = static_cast<std::uint16_t>(factor);
  for (std::uint16_t& value : field) {
    const std::uint32_t rise = static_cast<std::uint16_t>(value - low);
    value = static_cast<std::uint16_t>(rise * whole + (rise * part >> 16));
  }
}

}  // namespace mapgen
