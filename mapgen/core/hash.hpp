#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mapgen {

/// XXH3. Pass one result as the next `seed` to hash several pieces.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace mapgen
