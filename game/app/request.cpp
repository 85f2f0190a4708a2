#include "game/app/request.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "game/floors/build.hpp"

namespace underweave {
namespace {

/// Its help names no default.
mapgen::Option optional_number(std::string name, int& field, int low, int high, std::string help) {
  mapgen::Option option = mapgen::number_option(std::move(name), field, low, high, std::move(help));
  option.get = [&field, low] { return field < low ? "" : std::to_string(field); };
  return option;
}

}  // namespace

mapgen::Option Request::difficulty_option(std::string_view fallback) {
  mapgen::Option option = mapgen::choice_option(
      "difficulty", choices_of<Difficulty>(),
      [this] { return static_cast<int>(difficulty.value_or(Difficulty::normal)); },
      [this](int index) { difficulty = static_cast<Difficulty>(index); },
      fmt::format("How hard the monsters hit; it never changes a floor (default: {})", fallback));
  option.get = [] { return ""; };
  return option;
}

mapgen::Option Request::depth_option(std::string help) {
  return optional_number("depth", depth, 1, last_depth, std::move(help));
}

mapgen::Option Request::turn_option(std::string help) {
  mapgen::Option option = optional_number("turn", turn, 0, 1'000'000'000, std::move(help));
  option.takes = std::string("N");
  return option;
}

mapgen::Option Request::data_option() {
  return mapgen::text_option("data", data, "DIR", "A folder of your own content, laid over the game's");
}

mapgen::Option Request::json_option(std::string help) { return mapgen::flag_option("json", json, std::move(help)); }

SharedContent Request::content() const {
  if (data.empty()) return content_with({});
  SharedContent modded = content_with(read_mod_folder(data));
  check_floors(*modded);
  return modded;
}

void tell_user(std::string_view sentence) {
  std::fflush(stdout);
  std::fputs(fmt::format("underweave: {}\n", sentence).c_str(), stderr);
}

}  // namespace underweave
