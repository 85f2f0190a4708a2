#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "mapgen/core/geometry.hpp"

namespace mapgen {

/// One setting, bound to a field of an options struct. A struct lists its fields once, in a function
/// `Options describe(XOptions&)`; the command line, its help, recipe files and range checks all work from that list.
struct Option {
  /// In lower case with hyphens, as it is typed after "--".
  std::string name;
  std::string help;
  /// What it takes, for help: "0..100", "square|hex", "WxH". Empty for a flag.
  std::string takes;
  /// The field's value, as it would be typed.
  std::function<std::string()> get;
  /// Reads typed text into the field. Throws BadInput with the reason.
  std::function<void(std::string_view)> set;
};

using Options = std::vector<Option>;

Option number_option(std::string name, int& field, int low, int high, std::string help);
Option flag_option(std::string name, bool& field, std::string help);
/// Any text. `takes` says what kind: "FILE", "NAME".
Option text_option(std::string name, std::string& field, std::string takes, std::string help);
/// The option "size", as WxH.
Option size_option(Size& field, Size least, Size most, std::string help);
/// One of `choices`, in any letter case, passed on as its index.
Option choice_option(std::string name, std::vector<std::string> choices, std::function<int()> get,
                     std::function<void(int)> set, std::string help);

/// `choices` name the enumerators in order.
template <class Enum>
Option choice_option(std::string name, Enum& field, std::vector<std::string> choices, std::string help) {
  return choice_option(
      std::move(name), std::move(choices), [&field] { return static_cast<int>(field); },
      [&field](int index) { field = static_cast<Enum>(index); }, std::move(help));
}

/// Sets the option of that name. Throws BadInput, with the nearest name if there is no such option.
void set_option(const Options& options, std::string_view name, std::string_view value);

/// Throws BadInput for the first field that is out of its range.
void check_ranges(const Options& options);

/// Holds options that were filled in from C++ to the ranges of describe(). Asking again about the same values
/// costs one comparison, so a generator can ask for every map.
template <class Struct>
void check_options(const Struct& options) {
  thread_local Struct accepted;
  if (options == accepted) return;
  Struct copy = options;
  check_ranges(describe(copy));
  accepted = options;
}

}  // namespace mapgen
