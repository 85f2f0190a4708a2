#include "mapgen/pictures/lens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "mapgen/core/rng.hpp"

namespace mapgen::pictures {
namespace {

/// The stretch of a line that one pixel of it becomes the mean of. It starts and ends part of the way through a pixel.
struct BlurReach {
  BlurReach(int index, int count, double radius) {
    const double from = std::max(index - radius, 0.0);
    const double to = std::min<double>(index + 1 + radius, count);
    first = static_cast<int>(from);
    last = std::min(static_cast<int>(to), count - 1);
    cut_from_first = from - first;
    cut_from_last = last + 1 - to;
    scale = 1 / (to - from);
  }

  /// From the sum of the pixels first..last, and those two.
  unsigned char mean(int sum, int at_first, int at_last) const {
    return static_cast<unsigned char>((sum - at_first * cut_from_first - at_last * cut_from_last) * scale + 0.499);
  }

  int first;
  int last;
  double cut_from_first;
  double cut_from_last;
  double scale;
};

/// One pass of a box, along the rows and then down the columns.
class BoxBlur {
 public:
  BoxBlur(Size size, int strength, RowSink next)
      : size_(size), strength_(strength), next_(std::move(next)), sums_(4 * size.width), out_(sums_.size()) {}

  void operator()(std::span<unsigned char> row) {
    held_.push_back(blurred_along(row, radius(top_ + static_cast<int>(held_.size()))));
    for (; done_ < size_.height; ++done_) {
      const BlurReach reach(done_, size_.height, radius(done_));
      if (reach.last >= top_ + std::ssize(held_)) return;
      write_row(reach);
    }
  }

 private:
  using Row = std::vector<unsigned char>;

  /// Changes by far less than one a row, so that a reach never moves back.
  double radius(int y) const {
    return std::max(std::abs(y - size_.height * 0.52) - size_.height * 0.14, 0.0) * strength_ * 0.00016;
  }

  Row blurred_along(std::span<const unsigned char> row, double radius) const {
    std::vector<int> before(row.size() + 4);
    for (std::size_t i = 0; i < row.size(); ++i) before[i + 4] = before[i] + row[i];
    Row blurred(row.size());
    for (int x = 0; x < size_.width; ++x) {
      const BlurReach reach(x, size_.width, radius);
      for (int channel = 0; channel < 4; ++channel) {
        const int first = 4 * reach.first + channel;
        const int last = 4 * reach.last + channel;
        blurred[4 * x + channel] = reach.mean(before[last + 4] - before[first], row[first], row[last]);
      }
    }
    return blurred;
  }

  void add_to_sums(const Row& row, int sign) {
    for (std::size_t i = 0; i < row.size(); ++i) sums_[i] += sign * row[i];
  }

  void write_row(const BlurReach& reach) {
    for (; summed_ <= reach.last; ++summed_) add_to_sums(held_[summed_ - top_], 1);
    for (; top_ < reach.first; ++top_, held_.pop_front()) add_to_sums(held_.front(), -1);
    const Row& first = held_.front();
    const Row& last = held_[reach.last - top_];
    for (std::size_t i = 0; i < out_.size(); ++i) out_[i] = reach.mean(sums_[i], first[i], last[i]);
    next_(out_);
  }

  Size size_;
  int strength_;
  RowSink next_;
  /// The rows from `top_` on.
  std::deque<Row> held_;
  int top_ = 0;
  /// Down each column, of the rows from `top_` to before `summed_`.
  std::vector<int> sums_;
  int summed_ = 0;
  Row out_;
  int done_ = 0;
};

}  // namespace

RowSink blurring_like_miniature(Size size, int strength, RowSink next) {
  if (strength == 0) return next;
  // Two passes of a box are near enough to a lens.
  RowSink second = BoxBlur(size, strength, std::move(next));
  return BoxBlur(size, strength, std::move(second));
}

RowSink adding_grain(int strength, RowSink next) {
  if (strength == 0) return next;
  return [strength, next = std::move(next), passed = std::uint64_t{0}](std::span<unsigned char> row) mutable {
    for (std::size_t at = 0; at < row.size(); at += 4) {
      const std::uint64_t noise = scramble(passed + at + 1);
      const int speck = (static_cast<int>(noise & 31U) - static_cast<int>(noise >> 8 & 31U)) * strength / 100;
      for (unsigned char& channel : row.subspan(at, 4))
        channel = static_cast<unsigned char>(std::clamp(channel + speck, 0, 255));
    }
    passed += row.size();
    next(row);
  };
}

}  // namespace mapgen::pictures
