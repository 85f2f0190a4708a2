#include "mapgen/core/hash.hpp"

#include <fmt/compile.h>
#include <xxhash.h>

namespace mapgen {

std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string hash_text(std::uint64_t hash) { return fmt::format(FMT_COMPILE("{:016x}"), hash); }

}  // namespace mapgen
