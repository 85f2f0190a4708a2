#include <cstdint>
#include <cstdlib>

#include "game/floors/code.hpp"
#include "mapgen/core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace underweave;
  const Content& content = shipped_content();
  FloorAddress address;
  try {
    address = parse_floor_code(content, {reinterpret_cast<const char*>(data), size});
  } catch (const mapgen::BadInput&) {
    return 0;
  }
  const FloorAddress again = parse_floor_code(content, floor_code(content, address.seed, address.depth));
  if (again.seed != address.seed || again.depth != address.depth) std::abort();
  return 0;
}
