#include "mapgen/core/seed.hpp"

#include <fmt/format.h>

#include <random>

#include "mapgen/core/error.hpp"
#include "mapgen/core/hash.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {

Seed::Seed(std::string_view typed) : text(trimmed(typed)) {
  if (text.empty()) throw BadInput("the seed is empty; give a number or a phrase");
  if (const auto number = parse_number<std::uint64_t>(text))
    *this = Seed(*number);
  else
    value = hash_bytes(text);
}

Seed Seed::random() { return std::random_device()() % 1'000'000'000U; }

SeedRange SeedRange::parse(std::string_view typed) {
  const std::size_t dots = typed.find("..");
  const auto first = parse_number<std::uint64_t>(typed.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : parse_number<std::uint64_t>(typed.substr(dots + 2));
  if (!first || !last)
    throw BadInput(fmt::format("'{}' is not a range of seeds; write two numbers, as in 1..100", printable(typed)));
  if (*first > *last) throw BadInput(fmt::format("the seeds {0}..{1} run backwards; write {1}..{0}", *first, *last));
  return {*first, *last};
}

}  // namespace mapgen
