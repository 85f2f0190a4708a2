#include "game/floors/code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace underweave {
namespace {

constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

std::string to_base32(std::uint64_t value) {
  std::string text;
  do text.insert(text.begin(), code_digits[value % 32]);
  while ((value /= 32) != 0);
  return text;
}

std::optional<std::uint64_t> from_base32(std::string_view text) {
  std::uint64_t value = 0;
  for (const char digit : text) {
    if (!code_digits.contains(digit) || value >> 59 != 0) return std::nullopt;
    value = value * 32 + code_digits.find(digit);
  }
  return value;
}

/// A sum in the field of 32 elements, which shows any one wrong digit and any two that changed places.
char check_character(std::string_view text) {
  unsigned sum = 0;
  for (const char digit : text) {
    sum ^= digit == '-' ? 31U : static_cast<unsigned>(code_digits.find(digit) % 32);
    sum = (sum << 1U) ^ (sum >= 16 ? 0b100101U : 0U);
  }
  return code_digits[sum];
}

std::string mods_tag(const Content& content) {
  constexpr std::uint64_t five_digits = 1U << 25U;
  return content.digest == 0 ? "" : fmt::format("{:0>5}", to_base32(content.digest % five_digits));
}

/// In capitals, with dashes alone between its parts. Spaces part them only where there is no dash.
std::string tidied_code(std::string_view typed) {
  const bool dashed = typed.contains('-');
  std::string code;
  for (const char letter : mapgen::lowercase(mapgen::trimmed(typed))) {
    if (mapgen::trimmed({&letter, 1}).empty()) {
      if (!dashed && !code.ends_with('-')) code += '-';
    } else if (letter == 'o' || letter == 'i' || letter == 'l') {
      code += letter == 'o' ? '0' : '1';
    } else {
      code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
  }
  return code;
}

}  // namespace

std::string floor_code(const Content& content, const mapgen::Seed& seed, int depth) {
  std::string code = fmt::format("{}-{}-{}-", floor_version, to_base32(seed.value), depth);
  if (content.digest != 0) code += mods_tag(content) + '-';
  return code + check_character(code);
}

FloorAddress parse_floor_code(const Content& content, std::string_view typed) {
  const auto refusal = [&](std::string_view cause) {
    return mapgen::BadInput(fmt::format("'{}' {}", mapgen::printable(mapgen::trimmed(typed).substr(0, 60)), cause));
  };
  const std::string code = tidied_code(typed);
  const std::vector<std::string_view> parts = mapgen::split_text(code, '-');
  const auto version = parts.size() >= 3 ? mapgen::parse_number<int>(parts[0]) : std::nullopt;
  if (version && *version != floor_version)
    throw refusal(
        fmt::format("is a floor of generation version {}, and this game builds version {}; play it in the "
                    "release that gave you the code",
                    *version, floor_version));
  const bool shaped = version && (parts.size() == 4 || parts.size() == 5) && parts.back().size() == 1 &&
                      std::ranges::none_of(parts, &std::string_view::empty);
  const auto seed = shaped ? from_base32(parts[1]) : std::nullopt;
  const auto depth = shaped ? mapgen::parse_number<int>(parts[2]) : std::nullopt;
  if (!seed || !depth || *depth < 1 || *depth > last_depth)
    throw refusal(
        fmt::format("is not a floor code; copy one from the game's screen, such as {}", floor_code(content, 7, 3)));
  if (code.back() != check_character(std::string_view(code).substr(0, code.size() - 1)))
    throw refusal("has a mistake in it: its last character does not match the rest; check it and type it again");
  const std::string_view tag = parts.size() == 5 ? parts[3] : "";
  if (tag != mods_tag(content))
    throw refusal(tag.empty()           ? "is a floor of the game without mods; leave out --data"
                  : content.digest == 0 ? "is a floor of a modded game; give the same mods with --data DIR"
                                        : "is a floor of a game with other mods; give those with --data DIR");
  return {*seed, *depth};
}

}  // namespace underweave
