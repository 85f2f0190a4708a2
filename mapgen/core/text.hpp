#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mapgen {

/// Without the white space at either end.
std::string_view trimmed(std::string_view text);

/// With ASCII letters in lower case.
std::string lowercase(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split_text(std::string_view text, char separator);
/// The same for lines, which end in LF, CRLF or CR.
std::vector<std::string_view> split_lines(std::string_view text);
/// Without the spaces and tabs at its end.
std::string_view trimmed_right(std::string_view line);

/// With control characters and broken UTF-8 replaced by '?', so that a user's text cannot drive a terminal.
std::string printable(std::string_view text);

/// The way out of a mistyped name: "did you mean 'x'?" if one is close, or else the choices.
std::string suggestion(std::string_view typed, std::span<const std::string> names);

/// The whole of `text`, spaces aside, as a decimal number that fits T.
template <class T>
std::optional<T> parse_number(std::string_view text) {
  text = trimmed(text);
  T number{};
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
  if (result.ec != std::errc{} || result.ptr != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace mapgen
