#include "mapgen/pipeline/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "mapgen/core/document.hpp"
#include "mapgen/core/error.hpp"
#include "mapgen/core/repainting.hpp"
#include "mapgen/core/text.hpp"
#include "mapgen/pipeline/plan_steps.hpp"
#include "mapgen/pipeline/upkeep.hpp"
#include "mapgen/spatial/finish.hpp"
#include "mapgen/spatial/locks.hpp"

namespace mapgen {
namespace {

Draft draft_from(Map map) {
  Draft draft(map.topology, map.seed);
  draft.map = std::move(map);
  return draft;
}

}  // namespace

Recipe& Recipe::then(std::string step_name, std::function<void(Draft&)> step) {
  steps.push_back({std::move(step_name), std::move(step)});
  return *this;
}

Recipe& Recipe::after(const std::string& step_name, std::function<void(Draft&)> hook) {
  const std::vector names(std::from_range, std::views::transform(steps, &Step::name));
  if (!std::ranges::contains(names, step_name))
    throw BadInput(fmt::format("the recipe has no step '{}'; {}", printable(step_name), suggestion(step_name, names)));
  hooks.emplace_back([step_name, hook = std::move(hook)](Draft& draft, const std::string& done) {
    if (done == step_name) hook(draft);
  });
  return *this;
}

void Recipe::apply(Draft& draft) const {
  impose_tiles(draft.map, tiles);
  if (draft.map.marker("lock 1")) define_lock_tiles(draft.map.legend);
  const Rng source = draft.rng;
  std::map<std::string_view, std::uint64_t> uses;
  fix_stairs(draft, dungeon);
  for (const Step& step : steps) {
    Upkeep upkeep(draft, dungeon);
    draft.rng = source.stream(step.name, uses[step.name]++);
    step.apply(draft);
    for (const auto& hook : hooks) hook(draft, step.name);
    upkeep.after_step();
    draft.show(step.name);
  }
  for (Map& stratum : draft.map.strata) impose_tiles(stratum, tiles);
  draft.rng = source.stream("after the recipe");
}

Map Recipe::make(const Seed& seed, const Watcher& watcher) const try {
  Draft draft = start ? draft_from(start(seed, watcher)) : Draft(topology, seed);
  draft.map.generator = name;
  draft.watcher = watcher;
  apply(draft);
  if (!dungeon) return std::move(draft.map);
  unearth_things(draft);
  add_stairs(draft);
  require_things_in_reach(draft);
  mend_locks(draft);
  if (const auto fault = lock_fault(draft.map)) throw BadInput(fault->what + "; add the locks in a later step");
  return finish_dungeon(std::move(draft));
} catch (const BadDocument&) {
  throw;
} catch (const BadInput& error) {
  if (origin.empty()) throw;
  throw BadDocument(fmt::format("{}: {}", origin, error.what()));
}

Options describe(Recipe& recipe) {
  return {size_option(recipe.topology.size, {1, 1}, {max_side, max_side}, "In tiles"),
          choice_option("grid", recipe.topology.grid, {"square", "hex"}, "The shape of the tiles"),
          flag_option("wrap", recipe.topology.wrap, "Make the map a torus"),
          text_option("name", recipe.name, "NAME", "What the map says made it"),
          flag_option("dungeon", recipe.dungeon, "Join the map into one piece and give it stairs")};
}

}  // namespace mapgen
