#pragma once

#include <optional>
#include <string>

#include "mapgen/core/seed.hpp"
#include "mapgen/pipeline/registry.hpp"

namespace mapgen::cli {

/// Where a command's maps come from: a generator with its settings, or a recipe.
struct Source {
  /// The words after "mapgen" that ask for it, ready for a shell: "caves --fill 50".
  std::string words;
  Operation operation;
  /// Whether it has the option "size", and the user has left the size open.
  bool resizable = false;
};

/// As a shell would need it typed.
std::string shell_word(const std::string& text);

/// The seed that was given, or else a fresh one, which is shown on standard error.
Seed given_or_drawn(const std::optional<Seed>& seed);

/// The options that differ from their defaults, as they would be typed, each after a space.
std::string changed_options(const Options& options, const Options& defaults);

/// Throws BadInput if both are given.
void refuse_seed_with_seeds(const std::optional<Seed>& seed, const std::optional<SeedRange>& seeds);

}  // namespace mapgen::cli
