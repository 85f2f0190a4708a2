#include "mapgen/core/rng.hpp"

#include <boost/random/linear_congruential.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <numeric>

#include "mapgen/core/error.hpp"
#include "mapgen/core/hash.hpp"

namespace mapgen {
namespace {

// Knuth's full-period multiplier. The engine's weak low bits never show, because every output is scrambled.
using WordEngine =
    boost::random::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0>;

/// The high half of each word, so that the distribution divides in 32 bits.
struct HalfWords {
  using result_type = std::uint32_t;
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }
  result_type operator()() { return static_cast<result_type>(rng() >> 32); }

  Rng& rng;
};

[[noreturn, gnu::noinline]] void refuse_empty_draw() {
  throw BadInput("there is nothing to draw from; give a range, a list or weights that are not empty");
}

}  // namespace

Rng Rng::stream(std::string_view purpose, std::uint64_t number) const {
  return Rng(scramble(hash_bytes(purpose, state_)) + number);
}

Rng::result_type Rng::operator()() {
  state_ = WordEngine(state_)();
  return scramble(state_);
}

void Rng::fill(std::span<std::uint64_t> words) {
  Rng local = *this;
  for (std::uint64_t& word : words) word = local();
  *this = local;
}

int Rng::between(int low, int high) {
  if (low > high) refuse_empty_draw();
  HalfWords source{*this};
  return boost::random::uniform_int_distribution<int>(low, high)(source);
}

int Rng::weighted(std::span<const int> weights) {
  int left = below(std::accumulate(weights.begin(), weights.end(), 0));
  int index = 0;
  while (left >= weights[index]) left -= weights[index++];
  return index;
}

}  // namespace mapgen
