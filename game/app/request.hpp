#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/bot/bot.hpp"
#include "game/run/recording.hpp"
#include "mapgen/commands/subcommand.hpp"
#include "mapgen/core/jobs.hpp"

namespace underweave {

/// What the command line says, for the options that several commands share. It outlives the commands.
struct Request {
  std::optional<mapgen::Seed> seed;
  std::optional<mapgen::SeedRange> seeds;
  std::optional<Difficulty> difficulty;
  /// 0 if not given.
  int depth = 0;
  /// -1 if not given.
  int turn = -1;
  std::string data;
  std::string file;
  bool json = false;
  int jobs = 1;

  mapgen::Option difficulty_option(std::string_view fallback = "as in the settings");
  mapgen::Option depth_option(std::string help);
  mapgen::Option turn_option(std::string help);
  mapgen::Option data_option();
  mapgen::Option json_option(std::string help);

  /// With the mods of --data, whose floors have all been tried. Throws BadInput.
  SharedContent content() const;
  /// Calls `make(Seed)` on --jobs threads for --seed or each of --seeds, and `deliver(result)` in order.
  template <class Make, class Deliver>
  void for_each_seed(const Make& make, const Deliver& deliver) const {
    if (seed.has_value() == seeds.has_value()) throw mapgen::BadInput("give either --seeds A..B or --seed S");
    if (seed) return deliver(make(*seed));
    mapgen::for_each_seed(
        *seeds, jobs, [&](std::uint64_t number) { return make(mapgen::Seed(number)); },
        [&](std::uint64_t, const auto& result) { deliver(result); });
  }
};

template <NamedEnum Enum>
std::vector<std::string> choices_of() {
  return {names_of_enum<Enum>.begin(), names_of_enum<Enum>.end()};
}

/// A line on standard error, under the program's name.
void tell_user(std::string_view sentence);

}  // namespace underweave
