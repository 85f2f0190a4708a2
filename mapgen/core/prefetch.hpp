#pragma once

namespace mapgen {

/// From this many cells on, a map's layers no longer fit the cache.
inline constexpr int uncached_area = 1 << 18;

/// How many items ahead a loop over scattered places asks for the memory that it will need.
inline constexpr int prefetch_lead = 12;

/// Starts to bring a value into the cache. On a large map, a loop that leaps about is otherwise mostly waiting.
/// GCC drops a call to any function that only prefetches, so each such function must be forced inline.
template <class T>
[[gnu::always_inline]] inline void prefetch(const T& value) {
  __builtin_prefetch(&value);
}

}  // namespace mapgen
