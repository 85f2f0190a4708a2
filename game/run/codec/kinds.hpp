#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "game/content/basics.hpp"

// Sorts every C++ type that state is made of into one of the few kinds that files know.

namespace underweave::codec {

/// Files hold these by number, so new ones go at the end.
enum class Kind : std::uint8_t { number, text, name, flags, list, layer, record };

/// A value is written whole, or as a patch to the one before it.
enum class Form : bool { whole, patch };

/// The steps of a list's patch, which walks a cursor along the old list.
enum class ListStep : std::uint8_t { add, keep, change, jump };
inline constexpr int list_step_bits = 2;

/// A record's members: those of its FIELDS, or for mapgen's types those given here.
template <class T>
struct Members {};

template <HasFields T>
struct Members<T> {
  static constexpr auto names = names_of_fields<T>;
  static void visit(auto& value, auto&& use) { value.fields(use); }
};

template <>
struct Members<Point> {
  static constexpr auto names = split_names<2>("x, y");
  static void visit(auto& value, auto&& use) { use(value.x, value.y); }
};

template <>
struct Members<Size> {
  static constexpr auto names = split_names<2>("width, height");
  static void visit(auto& value, auto&& use) { use(value.width, value.height); }
};

template <>
struct Members<mapgen::Rect> {
  static constexpr auto names = split_names<4>("x, y, width, height");
  static void visit(auto& value, auto&& use) { use(value.x, value.y, value.width, value.height); }
};

template <>
struct Members<Topology> {
  static constexpr auto names = split_names<3>("size, grid, wrap");
  static void visit(auto& value, auto&& use) { use(value.size, value.grid, value.wrap); }
};

template <>
struct Members<Colour> {
  static constexpr auto names = split_names<3>("red, green, blue");
  static void visit(auto& value, auto&& use) { use(value.red, value.green, value.blue); }
};

/// An enumeration's names, likewise. One without any is stored as a number.
template <class Enum>
struct Enumerators {};

template <NamedEnum Enum>
struct Enumerators<Enum> {
  static constexpr auto names = names_of_enum<Enum>;
};

template <>
struct Enumerators<Direction> {
  static constexpr auto names =
      split_names<8>("east, north_east, north, north_west, west, south_west, south, south_east");
};

template <>
struct Enumerators<mapgen::Grid> {
  static constexpr auto names = split_names<2>("square, hex");
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t Count>
inline constexpr bool is_std_array<std::array<T, Count>> = true;

template <class T>
constexpr Kind find_kind() {
  if constexpr (is_a<T, Id> || requires { Enumerators<T>::names; }) {
    return Kind::name;
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T> || std::is_same_v<T, Rng>) {
    return Kind::number;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return Kind::text;
  } else if constexpr (is_a<T, Flags>) {
    return Kind::flags;
  } else if constexpr (is_a<T, std::vector> || is_a<T, std::optional> || is_std_array<T>) {
    return Kind::list;
  } else if constexpr (is_a<T, Layer>) {
    return Kind::layer;
  } else {
    static_assert(Members<T>::names.size() <= 64, "a struct in a file needs FIELDS, with at most 64 members");
    return Kind::record;
  }
}

template <class T>
inline constexpr Kind kind_of = find_kind<T>();

template <class T>
concept Scalar = kind_of<T> == Kind::number || kind_of<T> == Kind::name || kind_of<T> == Kind::flags;

/// The same on every machine. Names count from 1; 0 is an id of nothing.
template <Scalar T>
constexpr std::uint64_t number_of(const T& value) {
  if constexpr (is_a<T, Id>)
    return value ? value.index + 1U : 0U;
  else if constexpr (kind_of<T> == Kind::name)
    return static_cast<std::uint64_t>(value) + 1;
  else if constexpr (kind_of<T> == Kind::flags)
    return value.bits;
  else if constexpr (std::is_same_v<T, Rng>)
    return value.state();
  else if constexpr (std::is_same_v<T, char>)
    return static_cast<unsigned char>(value);
  else
    return static_cast<std::uint64_t>(value);
}

/// The reverse. A number that does not fit is cut short.
template <Scalar T>
constexpr void set_number(T& value, std::uint64_t number) {
  if constexpr (is_a<T, Id>)
    value.index = static_cast<decltype(value.index)>(number - 1);
  else if constexpr (kind_of<T> == Kind::name)
    value = static_cast<T>(number - 1);
  else if constexpr (kind_of<T> == Kind::flags)
    value.bits = number;
  else if constexpr (std::is_same_v<T, Rng>)
    value.state() = number;
  else
    value = static_cast<T>(number);
}

/// What a list or a layer holds. An optional is a list of at most one.
template <class T>
std::span<const typename T::value_type> elements(const T& value) {
  if constexpr (is_a<T, std::optional>)
    return {value ? &*value : nullptr, value ? 1U : 0U};
  else if constexpr (is_a<T, Layer>)
    return value.cells();
  else
    return value;
}

/// Calls `visit(mine, theirs)` for each member of two records.
template <class T, class Visit>
void for_each_pair(const T& one, const T& other, Visit&& visit) {
  Members<T>::visit(one, [&](const auto&... mine) {
    Members<T>::visit(other, [&](const auto&... theirs) { (visit(mine, theirs), ...); });
  });
}

template <class T>
bool same(const T& one, const T& other);

template <class T>
bool same_elements(std::span<const T> one, std::span<const T> other) {
  if (one.size() != other.size()) return false;
  if constexpr (Scalar<T>) return one.empty() || std::memcmp(one.data(), other.data(), one.size_bytes()) == 0;
  for (std::size_t i = 0; i < one.size(); ++i)
    if (!same(one[i], other[i])) return false;
  return true;
}

/// Whether two values would be written alike.
template <class T>
bool same(const T& one, const T& other) {
  if constexpr (Scalar<T> || kind_of<T> == Kind::text) {
    return one == other;
  } else if constexpr (kind_of<T> == Kind::list) {
    return same_elements(elements(one), elements(other));
  } else if constexpr (kind_of<T> == Kind::layer) {
    return one.size() == other.size() && same_elements(elements(one), elements(other));
  } else if constexpr (std::has_unique_object_representations_v<T>) {
    return std::memcmp(&one, &other, sizeof(T)) == 0;
  } else {
    bool alike = true;
    for_each_pair(one, other, [&](const auto& mine, const auto& theirs) { alike = alike && same(mine, theirs); });
    return alike;
  }
}

}  // namespace underweave::codec
