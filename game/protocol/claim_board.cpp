#include "game/protocol/claim_board.hpp"

#include "mapgen/generators/split.hpp"

namespace underweave {

mapgen::Map deal_board(const RoundDef& round, int seed) {
  mapgen::SplitOptions options{
      {round.width, round.height}, round.areas, round.compact ? mapgen::SplitShape::compact : mapgen::SplitShape::fair};
  Rng(seed).stream("letters").shuffle(options.areas);
  return mapgen::split(seed, options);
}

}  // namespace underweave
