#include <cstdint>

#include "mapgen/core/document.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const mapgen::Node root = mapgen::parse_document({"fuzz.toml", {reinterpret_cast<const char*>(data), size}});
    for (const mapgen::Node& entry : root.table()) entry.typed();
  } catch (const mapgen::BadDocument&) {
  }
  return 0;
}
