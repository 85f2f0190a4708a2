#include "mapgen/core/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapgen/core/error.hpp"
#include "mapgen/core/text.hpp"

namespace mapgen {

Option number_option(std::string name, int& field, int low, int high, std::string help) {
  const auto set = [&field, name, low, high](std::string_view typed) {
    const auto number = parse_number<int>(typed);
    if (!number || *number < low || *number > high)
      throw BadInput(fmt::format("{} takes a whole number from {} to {}, not '{}'", name, low, high, printable(typed)));
    field = *number;
  };
  return {std::move(name), std::move(help), fmt::format("{}..{}", low, high),
          [&field] { return std::to_string(field); }, set};
}

Option flag_option(std::string name, bool& field, std::string help) {
  Option flag = choice_option(std::move(name), field, {"false", "true"}, std::move(help));
  flag.takes.clear();
  return flag;
}

Option text_option(std::string name, std::string& field, std::string takes, std::string help) {
  return {std::move(name), std::move(help), std::move(takes), [&field] { return field; },
          [&field](std::string_view typed) { field = typed; }};
}

Option size_option(Size& field, Size least, Size most, std::string help) {
  const std::string range = fmt::format("{}x{}..{}x{}", least.width, least.height, most.width, most.height);
  const auto set = [&field, least, most](std::string_view typed) {
    const std::string lower = lowercase(typed);
    const auto sides = split_text(lower, 'x');
    const auto width = parse_number<std::int64_t>(sides.front());
    const auto height = parse_number<std::int64_t>(sides.back());
    if (sides.size() != 2 || !width || !height)
      throw BadInput(fmt::format("size takes a width and a height, as in 80x50, not '{}'", printable(typed)));
    if (*width < least.width || *height < least.height || *width > most.width || *height > most.height)
      throw BadInput(fmt::format("size takes {}x{} to {}x{}, not {}x{}", least.width, least.height, most.width,
                                 most.height, *width, *height));
    field = {static_cast<int>(*width), static_cast<int>(*height)};
  };
  return {"size", std::move(help), range, [&field] { return fmt::format("{}x{}", field.width, field.height); }, set};
}

Option choice_option(std::string name, std::vector<std::string> choices, std::function<int()> get,
                     std::function<void(int)> set, std::string help) {
  const auto read = [name, choices, set = std::move(set)](std::string_view typed) {
    const auto found = std::ranges::find(choices, lowercase(trimmed(typed)));
    if (found == choices.end())
      throw BadInput(fmt::format("{} cannot be '{}'; {}", name, printable(typed), suggestion(typed, choices)));
    set(static_cast<int>(found - choices.begin()));
  };
  std::string takes = fmt::format("{}", fmt::join(choices, "|"));
  const auto write = [choices = std::move(choices), get = std::move(get)] {
    const auto index = static_cast<std::size_t>(get());
    return index < choices.size() ? choices[index] : std::to_string(index);
  };
  return {std::move(name), std::move(help), std::move(takes), write, read};
}

void set_option(const Options& options, std::string_view name, std::string_view value) {
  std::string wanted = lowercase(trimmed(name));
  std::ranges::replace(wanted, '_', '-');
  std::vector<std::string> names;
  for (const Option& option : options) {
    if (option.name == wanted) return option.set(value);
    names.push_back(option.name);
  }
  throw BadInput(fmt::format("there is no option '{}'; {}", printable(name), suggestion(name, names)));
}

void check_ranges(const Options& options) {
  for (const Option& option : options) option.set(option.get());
}

}  // namespace mapgen
