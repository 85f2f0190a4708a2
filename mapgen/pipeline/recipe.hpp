#pragma once

#include <functional>
#include <string>
#include <vector>

#include "mapgen/core/draft.hpp"
#include "mapgen/core/options.hpp"

namespace mapgen {

struct Step {
  std::string name;
  std::function<void(Draft&)> apply;
};

/// A chain of steps that turns a seed into a map:
///
///     Recipe().then("caves", carve_caves, {.fill = 50}).then("river", lay_river).make(7)
///
/// Each step draws from a stream of its own, chosen by its name, so adding a step does not reshuffle the others.
/// Stairs, locks and keys are fixed from the step after the one that made them. In a dungeon with locks, a way that a
/// later step blocks is reopened where it ran, and mend_locks() has the last word.
struct Recipe {
  Topology topology{{80, 50}};
  /// Becomes Map::generator.
  std::string name = "recipe";
  /// Whether the map is joined into one piece, given an entrance and an exit, and checked.
  bool dungeon = true;
  /// Tiles of its own, which are in the legend before the first step.
  std::vector<TileKind> tiles;
  /// If set, makes the map that the steps begin with, in place of solid wall.
  std::function<Map(const Seed&, const Watcher&)> start;
  std::vector<Step> steps;
  /// Called after every step, with its name.
  std::vector<std::function<void(Draft&, const std::string&)>> hooks;

  /// "file:line", for a recipe that was read from a file: its errors start with this.
  std::string origin;

  Recipe& then(std::string step_name, std::function<void(Draft&)> step);

  /// A generator's kernel, or any other step that has settings. Throws BadInput if they are outside the ranges of their
  /// describe(), where they have one. The recipe's topology counts, not a size or a grid among them.
  template <class Settings>
  Recipe& then(std::string step_name, void (*step)(Draft&, const Settings&), Settings settings = {}) {
    if constexpr (requires { check_ranges(describe(settings)); }) {
      Settings checked = settings;
      check_ranges(describe(checked));
    }
    return then(std::move(step_name), [step, settings](Draft& draft) { step(draft, settings); });
  }

  /// Adds a hook that runs after each step of that name. Throws BadInput if there is none yet.
  Recipe& after(const std::string& step_name, std::function<void(Draft&)> hook);

  /// Runs the steps and hooks on a draft of your own.
  void apply(Draft& draft) const;

  /// Throws BadInput if a step cannot work on this map, and Failure rather than return a broken dungeon.
  Map make(const Seed& seed, const Watcher& watcher = {}) const;
};

/// Its size, grid, wrap, name and dungeon.
Options describe(Recipe& recipe);

/// Runs a step as if `area` were the whole map. On hexes the area must start on an even row.
void apply_within(Draft& draft, Rect area, const std::function<void(Draft&)>& step);

}  // namespace mapgen
