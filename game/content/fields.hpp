#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>

/// Lists a struct's members once. Reading content, saving, loading and hashing all walk this list, and files refer
/// to a member by its name, so renaming one changes a format.
#define FIELDS(...)                                             \
  static constexpr std::string_view field_names = #__VA_ARGS__; \
  template <class Visit>                                        \
  void fields(Visit&& visit) {                                  \
    visit(__VA_ARGS__);                                         \
  }                                                             \
  template <class Visit>                                        \
  void fields(Visit&& visit) const {                            \
    visit(__VA_ARGS__);                                         \
  }

/// An enumeration whose enumerators are written by name in files.
#define NAMED_ENUM(Name, ...)                     \
  enum class Name : std::uint8_t { __VA_ARGS__ }; \
  constexpr std::string_view enumerator_list(Name) { return #__VA_ARGS__; }

namespace underweave {

template <class T>
concept HasFields = requires { T::field_names; };

template <class T>
concept NamedEnum = requires(T value) { enumerator_list(value); };

template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names(std::string_view list) {
  std::array<std::string_view, Count> names;
  for (std::string_view& name : names) {
    list.remove_prefix(list.find_first_not_of(' '));
    name = list.substr(0, list.find_first_of(", "));
    list.remove_prefix(std::min(list.size(), list.find(',') + 1));
  }
  return names;
}

constexpr std::size_t count_names(std::string_view list) { return std::count(list.begin(), list.end(), ',') + 1; }

template <HasFields T>
inline constexpr auto names_of_fields = split_names<count_names(T::field_names)>(T::field_names);

template <NamedEnum Enum>
inline constexpr auto names_of_enum = split_names<count_names(enumerator_list(Enum{}))>(enumerator_list(Enum{}));

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of_enum<Enum>[static_cast<std::size_t>(value)];
}

/// Calls `visit(name, member)` for each listed member, in order.
template <class T, class Visit>
void for_each_field(T& object, Visit&& visit) {
  object.fields([&](auto&... members) {
    std::size_t index = 0;
    (visit(names_of_fields<std::remove_const_t<T>>[index++], members), ...);
  });
}

/// A set of up to 64 enumerators.
template <class Enum>
struct Flags {
  std::uint64_t bits = 0;

  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  constexpr bool has(Enum value) const { return (bits >> static_cast<unsigned>(value) & 1U) != 0; }
  constexpr bool has_any(Flags others) const { return (bits & others.bits) != 0; }
  constexpr bool empty() const { return bits == 0; }
  constexpr void add(Enum value) { bits |= std::uint64_t{1} << static_cast<unsigned>(value); }
  constexpr void add(Flags others) { bits |= others.bits; }

  template <class Visit>
  void for_each(Visit&& visit) const {
    for (unsigned bit = 0; bit < 64 && bits >> bit != 0; ++bit)
      if (has(static_cast<Enum>(bit))) visit(static_cast<Enum>(bit));
  }

  friend constexpr bool operator==(Flags, Flags) = default;
};

}  // namespace underweave
