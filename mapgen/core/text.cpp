#include "mapgen/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>

#include "mapgen/core/utf8.hpp"

namespace mapgen {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(space);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return lower;
}

std::vector<std::string_view> split_text(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1))
    pieces.push_back(text.substr(0, end));
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::string_view piece : split_text(text, '\n')) {
    while (piece.ends_with('\r')) piece.remove_suffix(1);
    lines.append_range(split_text(piece, '\r'));
  }
  return lines;
}

std::string_view trimmed_right(std::string_view line) { return line.substr(0, line.find_last_not_of(" \t") + 1); }

std::string printable(std::string_view text) {
  const auto plain = std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; }) - text.begin();
  std::string safe(text.substr(0, plain));
  text.remove_prefix(plain);
  while (!text.empty()) append_glyph(safe, take_glyph(text));
  return safe;
}

std::string suggestion(std::string_view typed, std::span<const std::string> names) {
  if (names.empty()) return "there are none to choose from";
  const std::string wanted = lowercase(typed.substr(0, 64));
  const auto distance = [&](const std::string& name) { return edit_distance(wanted, lowercase(name)); };
  const auto nearest = std::ranges::min_element(names, {}, distance);
  constexpr std::size_t longest_list = 16;
  if (distance(*nearest) <= 1 + wanted.size() / 3 || names.size() > longest_list)
    return fmt::format("did you mean '{}'?", printable(*nearest));
  return printable(fmt::format("choose from {}", fmt::join(names, ", ")));
}

}  // namespace mapgen
