#include "game/rules/claim/habits.hpp"

#include <algorithm>

namespace underweave::claiming {
namespace {

/// Percent chance of having the best free region, at which a rival stops looking.
constexpr int sure_enough = 60;
constexpr int bluff_chance = 30;

int free_region_at(const Outlook& outlook, Point p) {
  const int region = region_of(outlook.memory.seen[p]);
  return region != no_region && outlook.free[region] ? region : no_region;
}

Plan look_about(const Outlook& outlook, int along = no_region) {
  const auto lookout = best_lookout(outlook.memory.seen, outlook.at, outlook.radius, along);
  return lookout ? Plan{Plan::Kind::walk, *lookout} : Plan{};
}

Plan go_and_claim(const Outlook& outlook, int region) {
  if (free_region_at(outlook, outlook.at) == region) return {Plan::Kind::raise};
  const auto plot = nearest_plot(outlook.memory.seen, outlook.at, region, outlook.crowd);
  return plot ? Plan{Plan::Kind::walk, *plot} : look_about(outlook);
}

/// How much it likes each region. One that it has yet to find is a last resort.
PerRegion<int> liking(const Outlook& outlook, const PerRegion<Prospect>& odds) {
  const PerRegion<int> edges = open_edges(outlook.memory.seen);
  PerRegion<int> worth{};
  for (int region = 0; region < claim_seats; ++region) {
    const int least = outlook.memory.tallies[region].least;
    if (least == 0) continue;
    worth[region] = outlook.habit == Habit::hasty     ? least
                    : outlook.habit == Habit::gambler ? least + 3 * edges[region]
                                                      : odds[region].points;
  }
  return worth;
}

/// Towards where the player was last seen, or in search of them.
Plan tail_player(const Outlook& outlook) {
  const std::optional<Point> lead = outlook.memory.lead;
  return lead && *lead != outlook.at ? Plan{Plan::Kind::walk, *lead} : look_about(outlook);
}

bool is_beside_player(const Outlook& outlook) {
  const std::optional<Point> lead = outlook.memory.lead;
  return outlook.sees_player && lead && Topology{host_hall}.distance(outlook.at, *lead) == 1;
}

}  // namespace

Plan decide(const Outlook& outlook, Rng& rng) {
  const Rival& memory = outlook.memory;
  const PerRegion<Prospect> odds = prospects(memory.seen, memory.tallies, outlook.areas, outlook.free);
  const int favourite = pick_region(liking(outlook, odds), outlook.free);
  if (favourite == no_region) return {};
  const bool sure = odds[favourite].best >= sure_enough;

  switch (outlook.habit) {
    case Habit::hasty:
    case Habit::surveyor:
    case Habit::gambler: break;
    case Habit::copycat: {
      const int copied = memory.lead ? free_region_at(outlook, *memory.lead) : no_region;
      if (odds[favourite].best == 100) break;
      if (!outlook.late) return tail_player(outlook);
      return go_and_claim(outlook, copied != no_region ? copied : favourite);
    }
    case Habit::tracer:
      if (!sure && !outlook.late) return look_about(outlook, favourite);
      break;
    case Habit::vulture:
      return outlook.banner_planted || outlook.late ? go_and_claim(outlook, favourite) : look_about(outlook);
    case Habit::bluffer:
      if (const int here = free_region_at(outlook, outlook.at);
          !memory.trick_spent && !outlook.late && here != no_region && here != favourite && rng.chance(bluff_chance))
        return {Plan::Kind::bluff};
      break;
    case Habit::barger:
      if (!memory.trick_spent && is_beside_player(outlook)) return {Plan::Kind::barge};
      if (!memory.trick_spent && !outlook.late && !sure) return tail_player(outlook);
      break;
  }
  return sure || outlook.late ? go_and_claim(outlook, favourite) : look_about(outlook);
}

}  // namespace underweave::claiming
