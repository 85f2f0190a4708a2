#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "mapgen/core/geometry.hpp"

namespace mapgen {

/// As std::popcount, which is a library call on x86-64 without -march.
constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/// One bit for each cell, 64 columns a word, lowest bit first. Bits past the last column stay zero.
class BitGrid {
 public:
  using Word = std::uint64_t;

  BitGrid() = default;
  explicit BitGrid(Size size)
      : size_(size), stride_((size.width + 63) / 64), words_(static_cast<std::size_t>(stride_) * size.height) {}

  Size size() const { return size_; }
  /// Whether it has no cells at all.
  bool empty() const { return words_.empty(); }
  /// Words in a row.
  int stride() const { return stride_; }
  /// The bits of a row's last word that are cells.
  Word last_word_mask() const { return ~Word{0} >> (stride_ * 64 - size_.width); }

  bool operator[](Point p) const { return (words_[word_index(p)] >> (p.x & 63) & 1U) != 0; }
  void set(Point p) { words_[word_index(p)] |= Word{1} << (p.x & 63); }
  void clear(Point p) { words_[word_index(p)] &= ~(Word{1} << (p.x & 63)); }

  std::span<Word> row(int y) { return words().subspan(y * stride_, stride_); }
  std::span<const Word> row(int y) const { return words().subspan(y * stride_, stride_); }
  std::span<Word> words() { return words_; }
  std::span<const Word> words() const { return words_; }

  int count() const {
    int total = 0;
    for (const Word word : words_) total += count_bits(word);
    return total;
  }

  /// Calls `work(stride())`, with a constant where a row is one word: a loop over such a row then costs nothing.
  template <class Work>
  void with_stride(Work&& work) const {
    stride_ == 1 ? work(std::integral_constant<int, 1>{}) : work(stride_);
  }

  /// Calls `visit(Point)` for each set cell, row by row.
  template <class Visit>
  void for_each_set(Visit&& visit) const {
    for (int y = 0; y < size_.height; ++y)
      for (int w = 0; w < stride_; ++w)
        for (Word bits = words_[y * stride_ + w]; bits != 0; bits &= bits - 1)
          visit(Point{w * 64 + std::countr_zero(bits), y});
  }

  friend bool operator==(const BitGrid&, const BitGrid&) = default;

 private:
  int word_index(Point p) const { return p.y * stride_ + (p.x >> 6); }

  Size size_;
  int stride_ = 0;
  std::vector<Word> words_;
};

}  // namespace mapgen
