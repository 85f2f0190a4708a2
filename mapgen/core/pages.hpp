#pragma once

#include <cstddef>

namespace mapgen {

/// Asks the system to back this memory with huge pages. It is only advice.
void prefer_huge_pages(void* start, std::size_t bytes);

/// Makes room in an empty vector or string that is about to be filled. A buffer of 32 MB or more always comes fresh
/// from the system, and in small pages it costs more to fault in than to write.
template <class Buffer>
void reserve_to_fill(Buffer& buffer, std::size_t count) {
  if (count <= buffer.capacity()) return;
  buffer.reserve(count);
  const std::size_t bytes = count * sizeof(typename Buffer::value_type);
  if (bytes >= std::size_t{32} << 20) prefer_huge_pages(buffer.data(), bytes);
}

}  // namespace mapgen
