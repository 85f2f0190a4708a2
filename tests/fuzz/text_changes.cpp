#include "tests/fuzz/text_changes.hpp"

#include <algorithm>
#include <array>

namespace fuzz {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Span {
  std::size_t start = 0;
  std::size_t length = 0;
};

std::size_t anywhere_in(std::string_view text, mapgen::Rng& rng) {
  return static_cast<std::size_t>(rng.between(0, static_cast<int>(text.size())));
}

Span any_line(std::string_view text, mapgen::Rng& rng) {
  const std::size_t start = text.substr(0, anywhere_in(text, rng)).rfind('\n') + 1;
  return {start, std::min(text.find('\n', start), text.size()) + 1 - start};
}

/// From a random place on, or else the first.
std::size_t find_any(std::string_view text, std::string_view part, mapgen::Rng& rng) {
  const std::size_t at = text.find(part, anywhere_in(text, rng));
  return at != nowhere ? at : text.find(part);
}

/// Up to the end of the plain value that follows.
std::size_t length_to_stop(std::string_view text, std::size_t from) {
  return std::min(text.find_first_of(",}\n", from), text.size()) - from;
}

void change_number(std::string& text, mapgen::Rng& rng) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::array edges{"0",   "1",   "2",    "3",     "-1",    "12",         "20",
                             "40",  "63",  "64",   "65",    "99",    "100",        "200",
                             "255", "999", "9999", "16385", "65536", "2147483647", "4294967296"};
  const std::size_t at = text.find_first_of(digits, anywhere_in(text, rng));
  if (at != nowhere) text.replace(at, text.find_first_not_of(digits, at) - at, rng.pick(edges));
}

/// Gives a key the value that it has somewhere in the donor, and sometimes the next key and value there too.
void change_value(std::string& text, std::string_view donor, mapgen::Rng& rng) {
  const std::size_t equals = find_any(text, " = ", rng);
  if (equals == nowhere || equals == 0) return;
  const std::size_t key = text.find_last_of(" {\n", equals - 1) + 1;
  const std::size_t given = find_any(donor, text.substr(key, equals + 3 - key), rng);
  if (given == nowhere) return;
  std::size_t length = length_to_stop(donor, given);
  while (donor.substr(given + length).starts_with(", ") && rng.chance(50))
    length += 1 + length_to_stop(donor, given + length + 1);
  text.replace(key, length_to_stop(text, key), donor.substr(given, length));
}

}  // namespace

std::string changed_text(std::string text, std::string_view donor, mapgen::Rng& rng) {
  const Span line = any_line(text, rng);
  const Span given = any_line(donor, rng);
  switch (rng.below(6)) {
    case 0: text.erase(line.start, line.length); break;
    case 1: text.insert(line.start, donor.substr(given.start, given.length)); break;
    case 2:
    case 3: change_number(text, rng); break;
    default: change_value(text, donor, rng);
  }
  return text;
}

}  // namespace fuzz
