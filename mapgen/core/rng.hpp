#pragma once

#include <cstdint>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>

namespace mapgen {

/// A bijection of 64-bit words in which every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

/// Random numbers that are the same on every compiler and machine. The whole state is one word, so a stream costs
/// nothing to start, copy or save.
///
/// Never draw twice in one expression: the order of evaluation differs between compilers.
class Rng {
 public:
  using result_type = std::uint64_t;

  Rng() = default;
  explicit Rng(std::uint64_t seed) : state_(scramble(seed)) {}

  /// An unrelated stream for one purpose. Leaves this one as it is.
  Rng stream(std::string_view purpose, std::uint64_t number = 0) const;

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }
  /// 64 random bits.
  result_type operator()();
  /// The same words as that many calls would give, sooner.
  void fill(std::span<std::uint64_t> words);

  /// Uniform over low..high, both included. This and the draws below throw BadInput if there is nothing to choose.
  int between(int low, int high);
  /// Uniform over 0..count-1.
  int below(int count) { return between(0, count - 1); }
  bool chance(int percent) { return below(100) < percent; }
  /// An index drawn in proportion to its weight. At least one weight must be positive.
  int weighted(std::span<const int> weights);

  /// One element of a non-empty random-access range.
  template <class Range>
  decltype(auto) pick(Range&& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

  template <class Range>
  void shuffle(Range&& range) {
    for (int i = static_cast<int>(std::size(range)) - 1; i > 0; --i) std::swap(range[i], range[below(i + 1)]);
  }

  std::uint64_t& state() { return state_; }
  std::uint64_t state() const { return state_; }
  friend bool operator==(Rng, Rng) = default;

 private:
  std::uint64_t state_ = 0;
};

/// Several small numbers from one draw, for hot loops. Each count is at most 65,536, and their product far below 2^48.
class Dice {
 public:
  explicit Dice(std::uint64_t word) : fraction_(word >> 16) {}
  explicit Dice(Rng& rng) : Dice(rng()) {}

  int below(int count) {
    const std::uint64_t scaled = fraction_ * static_cast<std::uint64_t>(count);
    fraction_ = scaled & 0xffff'ffff'ffffU;
    return static_cast<int>(scaled >> 48);
  }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool chance(int percent) { return below(100) < percent; }

 private:
  std::uint64_t fraction_;
};

}  // namespace mapgen
