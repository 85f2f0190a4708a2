#include "game/rules/claim/contest.hpp"

#include <fmt/format.h>

#include "game/content/wording.hpp"
#include "game/rules/narration.hpp"
#include "game/rules/perception.hpp"

namespace underweave::claiming {

Actor* Contest::body(int seat) const {
  if (seat == 0) return &game.player();
  for (Actor& monster : game.floor().monsters)
    if (monster.kind == def.rivals[seat - 1].monster && monster.side == Side::neutral && monster.alive())
      return &monster;
  return nullptr;
}

std::string Contest::name(int seat) const {
  return seat == 0 ? "you" : the(game.content[def.rivals[seat - 1].monster]);
}

int Contest::signal(int seat) const {
  const Actor* bearer = seat > 0 && claim.rivals[seat - 1].raised_on ? body(seat) : nullptr;
  return bearer == nullptr || claim.phase != ClaimPhase::racing ? no_region : region_at(bearer->at);
}

Plots Contest::known_plots() const {
  Plots known = claim.plots;
  for (int i = 0; claim.phase == ClaimPhase::racing && i < known.size().area(); ++i)
    if (known[i] != no_plot && !game.world.known_terrain[i]) known[i] = unseen_plot;
  return known;
}

void Contest::plant(int seat) const {
  const Point p = body(seat)->at;
  claim.seats[seat].region = region_at(p);
  claim.seats[seat].banner = p;
  learn(game, p);
  for (Rival& rival : claim.rivals) rival.seen[p] = claim.plots[p];
  // Claims after the player's are seen in the count.
  if (seat == 0 || !has_claimed(0))
    say(game, fmt::format("{} claim{} {}.", capitalised(name(seat)), seat == 0 ? "" : "s", claim.plots[p]));
}

}  // namespace underweave::claiming
