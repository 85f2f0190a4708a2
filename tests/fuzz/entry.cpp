#include "tests/fuzz/entry.hpp"

#include <stdexcept>

#include "mapgen/core/error.hpp"
#include "mapgen/core/files.hpp"

namespace fuzz {

bool Entry::accepts(std::string_view input) const {
  try {
    read(input);
    return true;
  } catch (const mapgen::BadInput&) {
    return false;
  }
}

std::map<std::string, Entry, std::less<>>& entries() {
  static std::map<std::string, Entry, std::less<>> all;
  return all;
}

void expect(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("it is not so that ") + promise);
}

std::string sample_file(const std::string& path) { return mapgen::read_file(path, 1 << 20); }

Samples examples_in(const std::string& page) {
  constexpr std::string_view opening = "```toml\n";
  const std::string text = sample_file(page);
  Samples examples;
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    examples.push_back(text.substr(at, text.find("```", at) - at));
  }
  return examples;
}

}  // namespace fuzz
