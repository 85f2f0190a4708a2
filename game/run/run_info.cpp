#include "game/run/run_info.hpp"

#include "game/rules/play.hpp"

namespace underweave {

void RunInfo::note(const World& world) {
  seed = world.seed;
  difficulty = world.difficulty;
  depth = world.floor.depth;
  turn = world.turn;
  outcome = world.outcome;
  cause = world.cause;
  score = score_of(world);
}

}  // namespace underweave
