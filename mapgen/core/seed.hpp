#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace mapgen {

/// Raised whenever any seed's map changes.
inline constexpr int generation_version = 1;

/// An unsigned 64-bit number, or any phrase. Converts from either, so that both can be passed as they are.
struct Seed {
  std::uint64_t value = 0;
  /// The number in decimal, or the phrase without the spaces around it. Reading it again gives the same value.
  std::string text = "0";

  Seed() = default;
  Seed(std::integral auto number) : value(static_cast<std::uint64_t>(number)), text(std::to_string(value)) {}
  /// Throws BadInput if there is nothing but spaces.
  Seed(std::string_view typed);
  Seed(const char* typed) : Seed(std::string_view(typed)) {}
  Seed(const std::string& typed) : Seed(std::string_view(typed)) {}

  /// A fresh seed, short enough to read out.
  static Seed random();

  friend bool operator==(const Seed&, const Seed&) = default;
};

/// Every seed from first to last, both included.
struct SeedRange {
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  /// Reads "A..B", or one number. Throws BadInput.
  static SeedRange parse(std::string_view typed);
};

}  // namespace mapgen
