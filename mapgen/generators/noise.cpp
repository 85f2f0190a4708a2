#include "mapgen/generators/noise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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
constexpr std::array<int, 16> cosines{31385,  26607,  17778,  6243,  -6243, -17778, -26607, -31385,
                                      -31385, -26607, -17778, -6243, 6243,  17778,  26607,  31385};

/// 6t^5 - 15t^4 + 10t^3.
int fade(std::int64_t t) {
  return static_cast<int>((t * t * t >> fraction_bits) * ((t * (6 * t - 15 * one) >> fraction_bits) + 10 * one) >>
                          2 * fraction_bits);
}

/// Where a column or a row falls on an octave's lattice.
struct Place {
  std::int64_t before = 0;
  std::int64_t after = 0;
  int fraction = 0;
  int faded = 0;
};

struct Axis {
  Axis(int scale, int octave, int repeat, std::uint64_t dice)
      : nodes(repeat > 0 ? std::max<std::int64_t>(((std::int64_t{repeat} << octave) + scale / 2) / scale, 2)
                         : std::int64_t{1} << octave),
        cells(repeat > 0 ? repeat : scale),
        shift(static_cast<int>(dice % one)),
        repeats(repeat > 0) {}

  Place place(std::int64_t cell) const {
    const std::int64_t within = (cell % cells + cells) % cells;
    const std::int64_t position = within * nodes * one / cells + shift;
    const std::int64_t node = (position >> fraction_bits) + (repeats ? 0 : (cell - within) / cells * nodes);
    const int fraction = static_cast<int>(position % one);
    return {repeats ? node % nodes : node, repeats ? (node + 1) % nodes : node + 1, fraction, fade(fraction)};
  }

  /// That many lattice nodes span that many cells.
  std::int64_t nodes;
  std::int64_t cells;
  /// Keeps the octaves' nodes, where the noise is zero, from lining up.
  int shift;
  bool repeats;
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
        rows_(noise.scale, octave, noise.period.height, seed_ >> 32),
        above_((window.width + lanes - 1) / lanes),
        below_(above_.size()) {
    const Axis columns(noise.scale, octave, noise.period.width, seed_);
    columns_.reserve(window.width);
    for (int x = 0; x < window.width; ++x) columns_.push_back(columns.place(std::int64_t{window.x} + x));
  }

  void add_row(std::int64_t y, std::vector<Lanes>& sums) {
    const Place row = rows_.place(y);
    move_to(row);
    const int lower = strength_ * row.faded / one;
    const int upper = strength_ - lower;
    const auto weight = [](int value) { return static_cast<std::int16_t>(value); };
    const std::array weights{weight(upper), weight(upper * row.fraction / one), weight(lower),
                             weight(lower * (row.fraction - one) / one)};
    const auto scaled = [](std::int16_t a, std::int16_t b) { return static_cast<std::int16_t>(a * b >> 16); };
    for (std::size_t block = 0; block < sums.size(); ++block) {
      Lanes sum = sums[block];
      const Blend& a = above_[block];
      const Blend& b = below_[block];
      for (int i = 0; i < lanes; ++i)
        sum[i] = static_cast<std::int16_t>(sum[i] + scaled(a.value[i], weights[0]) + scaled(a.slope[i], weights[1]) +
                                           scaled(b.value[i], weights[2]) + scaled(b.slope[i], weights[3]));
      sums[block] = sum;
    }
  }

 private:
  void move_to(const Place& row) {
    if (started_ && row.before == row_.before) return;
    if (started_ && row.before == row_.after)
      above_.swap(below_);
    else
      blend_row(row.before, above_);
    blend_row(row.after, below_);
    row_ = row;
    started_ = true;
  }

  void blend_row(std::int64_t node_row, std::vector<Blend>& blends) const {
    const std::uint64_t row_seed = scramble(seed_ + static_cast<std::uint64_t>(node_row));
    const auto gradient = [row_seed](std::int64_t node) {
      const std::uint64_t turn = scramble(row_seed + static_cast<std::uint64_t>(node)) >> 60;
      return Point{cosines[turn], cosines[(turn + 12) % 16]};
    };
    Point left;
    Point right;
    for (std::size_t x = 0; x < columns_.size(); ++x) {
      const Place& column = columns_[x];
      if (x == 0 || column.before != columns_[x - 1].before) {
        left = gradient(column.before);
        right = gradient(column.after);
      }
      const auto mix = [&](int a, int b) {
        return static_cast<std::int16_t>(a + ((b - a) * column.faded >> fraction_bits));
      };
      blends[x / lanes].value[x % lanes] =
          mix(left.x * column.fraction >> fraction_bits, right.x * (column.fraction - one) >> fraction_bits);
      blends[x / lanes].slope[x % lanes] = mix(left.y, right.y);
    }
  }

  std::uint64_t seed_;
  int strength_;
  Axis rows_;
  std::vector<Place> columns_;
  std::vector<Blend> above_;
  std::vector<Blend> below_;
  Place row_;
  bool started_ = false;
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
    for (auto& octave : octaves) octave.add_row(std::int64_t{window.y} + y, sums);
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

int noise_at(const Noise& noise, Point p) { return noise_field(noise, {p.x, p.y, 1, 1})[0]; }

int level_at_share(const Field& field, int percent) {
  if (percent <= 0 || field.empty()) return 0;
  if (percent >= 100) return field_top + 1;
  // The level's high byte, and then its low byte.
  auto below = static_cast<std::int64_t>(field.cells().size()) * percent / 100;
  const auto bucket_of = [&below](const std::array<int, 256>& counts) {
    int bucket = 0;
    while (counts[bucket] <= below) below -= counts[bucket++];
    return bucket;
  };
  std::array<int, 256> counts{};
  for (const std::uint16_t value : field) ++counts[value >> 8];
  const int high = bucket_of(counts);
  counts = {};
  for (const std::uint16_t value : field)
    if (value >> 8 == high) ++counts[value & 0xff];
  return high * 256 + bucket_of(counts);
}

void stretch(Field& field) {
  std::uint32_t low = field_top;
  std::uint32_t high = 0;
  for (const std::uint32_t value : field) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  if (high <= low) return;
  const std::uint32_t factor = ~std::uint32_t{0} / (high - low);
  for (std::uint16_t& value : field) value = static_cast<std::uint16_t>((value - low) * factor >> 16);
}

}  // namespace mapgen
