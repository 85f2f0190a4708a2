#include "game/bot/outlook.hpp"

namespace underweave {

Command random_command(const PlayerView& view, Rng& rng) {
  // By Verb. It never resigns, which would end most games at once.
  static constexpr std::array weights{4, 60, 2, 3, 1, 4, 12, 6, 4, 1, 0};
  static_assert(weights.size() == names_of_enum<Verb>.size());
  Command command;
  command.verb = static_cast<Verb>(rng.weighted(weights));
  command.direction = static_cast<Direction>(rng.below(8));
  command.slot = rng.between(-1, static_cast<int>(view.pack.size()) + 1);
  const int reach = rng.chance(5) ? 200 : 5;
  command.at.x = view.you.at.x + rng.between(-reach, reach);
  command.at.y = view.you.at.y + rng.between(-reach, reach);
  if (!view.actors.empty() && rng.chance(50)) command.at = rng.pick(view.actors).at;
  return command;
}

}  // namespace underweave
