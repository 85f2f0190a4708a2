#include "mapgen/cli/source.hpp"

#include <fmt/format.h>

#include "mapgen/core/text.hpp"

namespace mapgen::cli {

std::string shell_word(const std::string& text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
  if (!text.empty() && text.find_first_not_of(plain) == std::string::npos) return text;
  const std::string safe = printable(text);
  return fmt::format("'{}'", fmt::join(split_text(safe, '\''), R"('\'')"));
}

Seed given_or_drawn(const std::optional<Seed>& seed) {
  if (seed) return *seed;
  Seed drawn = Seed::random();
  fmt::print(stderr, "seed {}\n", drawn.text);
  return drawn;
}

}  // namespace mapgen::cli
