#include <cstdint>

#include "game/content/content.hpp"
#include "mapgen/core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    underweave::load_content({{"fuzz.toml", {reinterpret_cast<const char*>(data), size}}});
  } catch (const mapgen::BadInput&) {
  }
  return 0;
}
