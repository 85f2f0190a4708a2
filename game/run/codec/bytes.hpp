#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mapgen/core/error.hpp"

namespace underweave {

/// Bytes that no release wrote.
struct Damaged : mapgen::BadInput {
  using BadInput::BadInput;
};

[[noreturn]] void fail_as_damaged(std::string_view cause);

/// Seven bits a byte, lowest first.
template <class Bytes>
[[gnu::flatten]] void put_number(Bytes& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) out.push_back(static_cast<char>((number & 0x7f) | 0x80));
  out.push_back(static_cast<char>(number));
}

/// The lowest `width` bytes, lowest first.
inline void put_fixed(std::string& out, std::uint64_t number, int width) {
  for (int i = 0; i < width; ++i) out.push_back(static_cast<char>(number >> (8 * i) & 0xff));
}

template <class Bytes>
void put_text(Bytes& out, std::string_view text) {
  put_number(out, text.size());
  out.append(text);
}

/// Maps 0, -1, 1, -2... in two's complement to 0, 1, 2, 3..., so that small differences are short.
constexpr std::uint64_t zigzag(std::uint64_t difference) { return (difference << 1) ^ (0 - (difference >> 63)); }
constexpr std::uint64_t unzigzag(std::uint64_t coded) { return (coded >> 1) ^ (0 - (coded & 1)); }

/// Takes back what the put_ functions wrote. Every call throws Damaged rather than pass the end.
struct ByteReader {
  std::string_view rest;

  std::uint64_t number() {
    if (rest.empty() || (rest.front() & 0x80) != 0) return long_number();
    const auto small = static_cast<unsigned char>(rest.front());
    rest.remove_prefix(1);
    return small;
  }
  /// A number from 0 to `most`.
  std::size_t up_to(std::size_t most) {
    const std::uint64_t value = number();
    if (value > most) fail_as_damaged("a number is out of range");
    return static_cast<std::size_t>(value);
  }
  std::uint64_t fixed(int width);
  std::string_view bytes(std::uint64_t count);
  std::string_view text() { return bytes(number()); }

 private:
  std::uint64_t long_number();
};

/// One zstd frame. `effort` is zstd's level. What the bytes share with `primer` takes next to no room.
std::string compressed(std::string_view bytes, int effort, std::string_view primer = {});
/// Needs the same primer. Throws Damaged.
std::string decompressed(std::string_view frame, std::string_view primer = {});

}  // namespace underweave
