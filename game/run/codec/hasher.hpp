#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "game/run/codec/kinds.hpp"
#include "mapgen/core/hash.hpp"

namespace underweave::codec {

template <class T>
std::uint64_t hash_of(const T& value);

/// An odd multiplier that depends on a member's name alone.
constexpr std::uint64_t weight_of(std::string_view name) {
  std::uint64_t weight = 0;
  for (const char letter : name) weight = mapgen::scramble(weight + static_cast<unsigned char>(letter));
  return weight | 1U;
}

template <class T, std::size_t Member>
inline constexpr std::uint64_t member_weight = weight_of(Members<T>::names[Member]);

constexpr std::uint64_t stirred(std::uint64_t sum) { return (sum ^ (sum >> 32)) * 0x9e3779b97f4a7c15U; }

template <class T>
std::uint64_t hash_elements(std::span<const T> all) {
  if (all.empty()) return 0;
  if constexpr (Scalar<T> && sizeof(T) == 1)
    return mapgen::hash_bytes({reinterpret_cast<const char*>(all.data()), all.size()});
  std::uint64_t hash = all.size();
  for (const T& element : all) hash = stirred(std::rotl(hash, 23) * 5 + hash_of(element));
  return hash;
}

/// The products do not wait for one another, which makes this several times quicker than a running hash.
template <class T, std::size_t... Member>
std::uint64_t hash_members(const T& value, std::index_sequence<Member...>) {
  std::uint64_t sum = 0;
  Members<T>::visit(value, [&](const auto&... members) { sum = ((hash_of(members) * member_weight<T, Member>)+...); });
  return stirred(sum);
}

/// Made from values, never from memory wider than a byte, so it is the same on every compiler and machine.
template <class T>
std::uint64_t hash_of(const T& value) {
  if constexpr (Scalar<T>)
    return number_of(value);
  else if constexpr (kind_of<T> == Kind::text)
    return hash_elements(std::span<const char>(value));
  else if constexpr (kind_of<T> == Kind::list)
    return hash_elements(elements(value));
  else if constexpr (kind_of<T> == Kind::layer)
    return hash_elements(elements(value)) + value.size().width;
  else
    return hash_members(value, std::make_index_sequence<Members<T>::names.size()>());
}

}  // namespace underweave::codec
