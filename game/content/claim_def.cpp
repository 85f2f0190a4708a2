#include "game/content/claim_def.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "game/content/content.hpp"

namespace underweave {
namespace {

std::optional<std::string> round_def_fault(const RoundDef& round) {
  const Range widths{4, host_hall.width};
  const Range heights{3, host_hall.height - 2};
  if (!widths.contains(round.width) || !heights.contains(round.height))
    return fmt::format("needs boards from {}x{} to {}x{}", widths.low, heights.low, widths.high, heights.high);
  const std::set<int> areas(round.areas.begin(), round.areas.end());
  const int plots = round.width * round.height;
  if (round.areas.size() != claim_seats || areas.size() != claim_seats || *areas.begin() < 1 ||
      std::accumulate(areas.begin(), areas.end(), 0) != plots)
    return fmt::format("needs four different 'areas' that sum to {} for its {}x{} board", plots, round.width,
                       round.height);
  if (!Range{3, 99}.contains(round.turns) || round.fog > 9 || round.swaps > 9)
    return "needs 3 to 99 'turns' in a round, and 'fog' and 'swaps' of at most 9";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> claim_def_fault(const Content& content, const ClaimDef& claim) {
  for (const TerrainId terrain : {claim.plot, claim.walkway, claim.hatch, claim.stairs})
    if (!terrain || !content[terrain].safe() || content[terrain].is(TerrainFlag::cloud))
      return "needs harmless ground for its Claim's 'plot', 'walkway', 'hatch' and 'stairs'";
  if (!content[claim.stairs].is(TerrainFlag::stairs)) return "needs 'stairs' that lead down";

  std::set<int> kinds;
  for (const RivalDef& rival : claim.rivals) {
    if (rival.monster) kinds.insert(rival.monster.index);
    if (rival.patience.high > 100 || rival.keenness > 9)
      return "needs a rival's 'patience' to be at most 100, and its 'keenness' at most 9";
  }
  if (claim.rivals.size() != claim_seats - 1 || kinds.size() != claim.rivals.size())
    return "needs three 'rivals', each a different 'monster'";

  if (claim.rounds.empty() || claim.rounds.size() > 9) return "needs 1 to 9 'rounds'";
  for (const RoundDef& round : claim.rounds)
    if (auto fault = round_def_fault(round)) return fault;

  const auto is_modest = [](const PrizeDef& prize) {
    return prize.choices <= 6 && prize.level <= 9 && std::ssize(prize.items) <= prize.choices;
  };
  if (claim.prizes.size() != claim_seats || !std::ranges::all_of(claim.prizes, is_modest))
    return "needs four 'prizes', each of at most 6 'choices' (its 'items' among them) and at most 'level' 9";
  return std::nullopt;
}

}  // namespace underweave
