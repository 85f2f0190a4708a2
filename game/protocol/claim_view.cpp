#include "game/protocol/claim_view.hpp"

#include <algorithm>
#include <array>

namespace underweave {

int points_for(int area, std::span<const int> areas) {
  const auto larger = std::ranges::count_if(areas, [area](int other) { return other > area; });
  return larger < claim_seats ? points_by_rank[larger] : 0;
}

int points_for(const Plots& plots, int region) {
  if (region == no_region) return 0;
  std::array<int, claim_seats> areas{};
  for (const char plot : plots)
    if (region_of(plot) != no_region) ++areas[region_of(plot)];
  return points_for(areas[region], areas);
}

void score_round(const Plots& plots, std::span<Seat> seats) {
  for (Seat& seat : seats) {
    seat.points += points_for(plots, seat.region);
    seat.signal = no_region;
  }
}

int place_of(std::span<const Seat> seats, int seat) {
  return static_cast<int>(
      std::ranges::count_if(seats, [&](const Seat& other) { return other.points > seats[seat].points; }));
}

std::string_view place_name(int place) {
  constexpr std::array<std::string_view, claim_seats> names{"first", "second", "third", "fourth"};
  return names[place];
}

std::optional<int> owner_of(std::span<const Seat> seats, int region) {
  const auto owner = std::ranges::find(seats, region, &Seat::region);
  if (region == no_region || owner == seats.end()) return std::nullopt;
  return static_cast<int>(owner - seats.begin());
}

}  // namespace underweave
