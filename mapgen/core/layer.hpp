#pragma once

#include <algorithm>
#include <span>
#include <type_traits>
#include <vector>

#include "mapgen/core/geometry.hpp"
#include "mapgen/core/pages.hpp"

namespace mapgen {

/// One value for each cell, stored row by row. Indexing is unchecked.
template <class T>
class Layer {
  static_assert(!std::is_same_v<T, bool>, "use BitGrid, or a Layer of std::uint8_t");

 public:
  using value_type = T;

  Layer() = default;
  explicit Layer(Size size, const T& value = T{}) { reset(size, value); }

  Size size() const { return size_; }
  bool empty() const { return cells_.empty(); }
  bool contains(Point p) const { return size_.contains(p); }

  T& operator[](Point p) { return cells_[p.y * size_.width + p.x]; }
  const T& operator[](Point p) const { return cells_[p.y * size_.width + p.x]; }
  T& operator[](int index) { return cells_[index]; }
  const T& operator[](int index) const { return cells_[index]; }

  std::span<T> row(int y) { return cells().subspan(y * size_.width, size_.width); }
  std::span<const T> row(int y) const { return cells().subspan(y * size_.width, size_.width); }
  std::span<T> cells() { return cells_; }
  std::span<const T> cells() const { return cells_; }
  auto begin() { return cells_.begin(); }
  auto end() { return cells_.end(); }
  auto begin() const { return cells_.begin(); }
  auto end() const { return cells_.end(); }

  void fill(const T& value) { std::fill(cells_.begin(), cells_.end(), value); }
  /// Resizes and fills, keeping the storage.
  void reset(Size size, const T& value = T{}) {
    size_ = size;
    cells_.clear();
    reserve_to_fill(cells_, static_cast<std::size_t>(size.area()));
    cells_.assign(static_cast<std::size_t>(size.area()), value);
  }

  friend bool operator==(const Layer&, const Layer&) = default;

 private:
  Size size_;
  std::vector<T> cells_;
};

}  // namespace mapgen
