#pragma once

#include <climits>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/error.hpp"
#include "mapgen/core/options.hpp"
#include "mapgen/core/text_file.hpp"

namespace mapgen {

/// A BadInput whose message already starts with "file:line: ".
struct BadDocument : BadInput {
  using BadInput::BadInput;
};

/// One value of a TOML file. It owns all that it holds, so a copy outlives the file's text.
/// Every accessor throws BadDocument, as "file:line: cause", for a value of the wrong type or range.
struct Node {
  enum class Type : std::uint8_t { table, array, string, integer, boolean };

  Type type = Type::table;
  /// The key that it stands under; an array's items carry the array's.
  std::string key;
  std::shared_ptr<const std::string> file;
  int line = 1;
  std::string text;
  /// An integer's value, or a boolean's.
  std::int64_t number = 0;
  /// A table's entries or an array's items, in file order.
  std::vector<Node> children;

  [[noreturn]] void fail(std::string_view cause) const;

  const std::string& string() const;
  int integer(int low = INT_MIN, int high = INT_MAX) const;
  bool boolean() const;
  std::span<const Node> array() const;
  std::span<const Node> table() const;
  /// An array's items, or else this one value: for keys that take one or many.
  std::span<const Node> one_or_many() const;
  /// The index of the name that this string is, in any letter case.
  int choice(std::span<const std::string> names) const;
  /// A string of one printable ASCII character.
  char character() const;
  /// The value as it would be typed after an option. An array's items are joined by commas.
  std::string typed() const;

  /// A table's entry, or null.
  const Node* find(std::string_view name) const;
  /// A table's entry, which must be there.
  const Node& at(std::string_view name) const;
  std::string string_or(std::string_view name, std::string_view fallback) const;
  int integer_or(std::string_view name, int fallback, int low = INT_MIN, int high = INT_MAX) const;
  bool boolean_or(std::string_view name, bool fallback) const;

  /// Refuses any other key of this table, naming the nearest.
  void allow_keys(std::span<const std::string_view> names) const;
  void allow_keys(std::initializer_list<std::string_view> names) const { allow_keys({names.begin(), names.size()}); }
  /// Sets an option from each entry of this table but those named in `except`.
  void set_options(const Options& options, std::initializer_list<std::string_view> except = {}) const;

  /// Returns `action()`, giving this node's file and line to a BadInput that has none.
  template <class Action>
  decltype(auto) blame(Action&& action) const {
    try {
      return action();
    } catch (const BadDocument&) {
      throw;
    } catch (const BadInput& error) {
      fail(error.what());
    }
  }
};

inline constexpr std::size_t max_document_bytes = 4 << 20;

/// The file's top table. Fractions and dates are refused: nothing in the project uses them.
Node parse_document(const TextFile& file);

/// Reads the file and parses it.
Node read_document(const std::string& path);

}  // namespace mapgen
